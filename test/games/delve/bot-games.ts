import delve from '../../../src/games/delve/game.ts';
import { begin } from '../../../src/testing/play.ts';

const STURDY = ['rules.hero.hp=60', 'deal.itemsPerLevel=10'];
/** So that the `random` bot, which gets nowhere, soon starves. */
const FAMISHED = [
  'rules.hunger.start=160',
  'rules.hero.kit=[mace, leather-armor, plate-mail]',
  'rules.hero.carriesPerStrength=5',
];

export const WHOLE = { games: 1, bot: 'normal', options: {}, sets: STURDY };
export const STARVING = { games: 90, bot: 'random', options: { amuletDepth: '3' }, sets: FAMISHED };

/** Mostly short dungeons, since a whole game is some 13,000 commands long. */
export const TABLES = [
  WHOLE,
  { games: 1, bot: 'normal', options: { amuletDepth: '5' } },
  { games: 3, bot: 'easy', options: {} },
  { games: 71, bot: 'easy', options: { amuletDepth: '1' } },
  { games: 30, bot: 'normal', options: { amuletDepth: '1', wanderers: '20' } },
  { games: 4, bot: 'hard', options: { amuletDepth: '2', light: 'lantern' } },
  STARVING,
  // Overloaded from the first step.
  { ...STARVING, games: 4, sets: [...FAMISHED, 'rules.hero.carriesPerStrength=1'] },
];

export function* gamesOf(tables) {
  for (const [table, { games, bot, options, sets }] of tables.entries()) {
    for (let game = 0; game < games; game++) {
      const seed = `${bot}-${table}-${game}`;
      yield { seed, bot, match: begin(delve, { seed, options, sets }).match };
    }
  }
}
