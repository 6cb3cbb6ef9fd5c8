// Every change has its cause in the log.
import { expect, test } from 'vitest';
import { caption, narrate } from '../../../src/games/race/ui/narration.ts';
import { promptsOfRaces, race, WIN } from './helpers.ts';

const FAR = 44;
const linesOf = (events, view) => events.flatMap((event) => narrate(event, view) ?? []);

/** What a player's panel shows, and words that a line about a change to it must have. */
const PANEL = {
  tile: [({ tile }) => tile, / (climbs|goes back|jumps) to /],
  hp: [({ hp }) => hp, / HP[.,]/],
  isDown: [({ isDown }) => isDown, / (is down|sleeps)/],
  statuses: [({ statuses }) => JSON.stringify(statuses), / (is now|is no longer|misses the turn)/],
  kept: [({ kept }) => kept.join(), / (keeps|plays|lays) /],
  pending: [({ hasPendingTile }) => hasPendingTile, /resolves| is down/],
  items: [
    ({ items }) => items.map(({ slot, tier }) => slot + tier).join(),
    / (draws|moves|gets|discards|uses|(un)?equips|places|drops|picks up|prevented) /,
  ],
};

test('in bot games, whatever a command changes is told in sound words', () => {
  const met = new Set();
  const faults = [];
  for (const { match, observer, view, play } of promptsOfRaces(20)) {
    const played = play([match.write(observer.randomLegal())]);
    const after = played.view();
    const lines = linesOf(played.events, after).map(({ text, detail = '' }) => `${text} ${detail}`);
    const tell = (what, told) => {
      met.add(what);
      if (!told) faults.push({ what, lines });
    };
    for (const [place, player] of view.players.entries()) {
      const { name } = view.glossary.classes[player.class];
      const own = lines.filter((line) => line.includes(name) || line.includes('prevented'));
      for (const [what, [read, words]] of Object.entries(PANEL))
        if (read(player) !== read(after.players[place]))
          tell(
            what,
            own.some((line) => words.test(line)),
          );
    }
    for (const [what, words] of Object.entries({
      traps: /Trap/,
      ambushes: /Ambush/,
      survivors: /wait|faces/,
    }))
      if (view[what].length !== after[what].length)
        tell(
          what,
          lines.some((line) => words.test(line)),
        );
    tell(
      'wording',
      !lines.some((line) => /undefined|NaN|[a-z][A-Z]|\b1 (tile|step)s|heals 0/.test(line)),
    );
  }
  expect(faults.slice(0, 3)).toEqual([]);
  expect(met.size).toBe(Object.keys(PANEL).length + 4);
}, 120_000);

test.each([
  [
    'one plays Instinct, for one step.',
    [{ at: 2, kept: ['instinct'] }, FAR],
    {},
    [1, 'step ahead'],
  ],
  ['two springs the Ambush on 4.', [3, FAR], { ambushes: { 4: 1 } }, [1, 'roll', 'spring']],
  [
    'two was moved to 7 (Chance), which resolves now.',
    [6, 4],
    { chances: ['mystic-wave'] },
    [1, 'roll'],
  ],
  ['one has no item to give up.', [6, FAR], { chances: ['jinn-thief'] }, [1, 'roll']],
  [
    'one has nobody within range to duel.',
    [6, FAR],
    { chances: ['nefarious-spirit'] },
    [1, 'roll'],
  ],
  [
    'two goes no further, because of a Sanctuary.',
    [6, 17],
    { chances: ['earthquake'] },
    [1, 3, 2, 'roll'],
  ],
  [
    'Goblin falls, and leaves no loot.',
    [1, FAR],
    { enemies: ['goblin'] },
    [1, 'roll', WIN, 100, 'attack 1'],
  ],
  ['one wins the fight.', [1, FAR], { enemies: ['goblin'] }, [1, 'roll', WIN, 100, 'attack 1']],
  ['one wins the duel.', [4, { at: 4, hp: 1 }], {}, ['duel 1', 'fight', 6, 6, 1, 1, 'fight']],
  ['one takes the shortcut.', [10, FAR], {}, [1, 'roll', 'branch 54']],
  ['one is at full HP already.', [{ at: 4, items: ['beer'] }, FAR], {}, ['play beer']],
])('the log says "%s"', (line, players, table, script) => {
  const game = race(players, table);
  const events = game.do(...script);
  expect(linesOf(events, game.view()).map(({ text }) => text)).toContain(line);
});

test('a caption names the board and the climbers, and who leads or has won', () => {
  const game = race([52, FAR]);
  expect(caption(game.view())).toEqual({
    setting: 'Main Board v1: one, two',
    standing: 'Round 1: one ahead, 1 to go',
  });
  game.do(1, 'roll');
  expect(caption(game.view()).standing).toBe('one took the summit in round 1');
});
