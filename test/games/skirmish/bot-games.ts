import skirmish from '../../../src/games/skirmish/game.ts';
import { promptsOf } from '../../../src/package/testing.ts';
import { begin } from '../../../src/testing/play.ts';

const TABLES = [
  { bots: ['normal', 'normal'] },
  { bots: ['easy', 'normal'], options: { units: '3' } },
  { bots: ['normal', 'random'], options: { units: '2', map: 'generated', width: '20' } },
  { bots: ['normal', 'easy'], options: { units: '2', duskAfterTick: '20' } },
  { bots: ['normal', 'normal'], options: { blue: 'archer,breaker', red: 'breaker,firecaller' } },
  {
    bots: ['random', 'normal'],
    options: { blue: 'firecaller,pikeman', units: '2', waitCt: 'unspent' },
  },
  {
    bots: ['normal', 'normal'],
    options: { units: '3', preset: 'plain-ct', turnsPerTick: 'unlimited' },
  },
];

/** Every prompt of some mixed bot games, with the game's seed and the events since its last prompt. */
export function* botPrompts(games) {
  for (let game = 0; game < games; game++) {
    const { bots, options } =
      game === 0 ? { bots: ['hard', 'normal'] } : TABLES[game % TABLES.length];
    const seed = `game-${game}`;
    const { match } = begin(skirmish, { seed, options: { objective: 'random', ...options } });
    const events = [];
    match.state.report = (event) => events.push(event);
    for (const prompt of promptsOf(match, bots))
      yield { ...prompt, seed, events: events.splice(0) };
  }
}
