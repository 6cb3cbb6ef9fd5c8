import { declare, defineGame, endMatch, grid, int, NONE, open, seenBy, tile } from 'turnwright';
import { randomBot } from 'turnwright/bots';
import { endTurn, SquareGrid, turnSystem } from 'turnwright/systems';
import { begin, eventsOf, play, soak, viewOf } from 'turnwright/testing';
import { expect, test } from 'vitest';

const content = {
  rules: { goal: 5, isHard: false },
  foes: { 'cave-bat': { hp: 2, text: 'It has {hp} HP.' }, ogre: { hp: 9, loot: [1, 2] } },
};

/** Each seat hides a bid, and rolls a die that only it should know of. */
function auction(parts = {}) {
  return defineGame({
    id: 'auction',
    seats: 2,
    declaration: declare({
      content,
      seatNames: ['Old Fox', 'Goose'],
      systems: [turnSystem()],
      records: {
        pot: { ...open({ coins: int(0, 99) }), ...seenBy('nobody', { luck: int(0, 6) }) },
      },
      grids: { bids: grid('seats', int(0, 9), 'owner') },
      dice: ['luck'],
    }),
    verbs: [
      {
        name: 'bid',
        params: [int(0, 9)],
        apply(state, amount) {
          state.bids[state.turn.seat] = amount;
          state.pot.luck = state.dice.luck.roll(6, 'luck');
          state.say?.('Psst.', [state.turn.seat]);
          return ++state.pot.coins === 2 ? endMatch(state, [0]) : endTurn(state);
        },
      },
    ],
    ...parts,
  });
}

function linesAfter(game, command, seat) {
  const history = begin(game);
  play(history, command);
  return eventsOf(history, seat).flatMap(({ text }) => text ?? []);
}

test.each(['bid 0', 'bid 7'])(
  'in a game with private fields, "%s" tells the others neither its number nor its roll',
  (command) => {
    for (const seat of [NONE, 1])
      expect(linesAfter(auction(), command, seat)).toEqual([
        'Old Fox bids.',
        'Coins: 1.',
        "Goose's turn",
      ]);
  },
);

test('its own seat is told, and a line of the game makes a parameter public', () => {
  expect(linesAfter(auction(), 'bid 7', 0).slice(0, 3)).toEqual([
    'Old Fox bids 7.',
    'Old Fox gains 7 bids, and has 7.',
    'Psst.',
  ]);
  const looks = { bid: { log: '{seat} offers {1}!' }, coins: { isQuiet: true } };
  expect(linesAfter(auction({ looks }), 'bid 7', 1)).toEqual(['Old Fox offers 7!', "Goose's turn"]);
});

test('the view has what each seat may see, with the looks and the numbers in force', () => {
  const looks = { coins: { icon: 'two-coins', outOf: 'rules.goal' } };
  const history = begin(auction({ looks, help: ['Get {rules.goal}.'] }), {
    sets: ['rules.goal=8', 'foes.cave-bat.hp=3'],
  });
  play(history, 'bid 4');
  const { legend, tabletop } = viewOf(history, 0);
  expect(tabletop.stats).toMatchObject([{ label: 'Coins', icon: 'two-coins', value: 1, outOf: 8 }]);
  expect(legend.help).toEqual(['Get 8.']);
  expect(legend.tables[0].entries[0]).toMatchObject({ label: 'Cave bat', text: 'It has 3 HP.' });
  const bidsOf = (seat) =>
    viewOf(history, seat).tabletop.seatStats.map(
      (stats) => stats.find(({ key }) => key === 'bids').value,
    );
  expect([bidsOf(0), bidsOf(1)]).toEqual([
    [4, undefined],
    [undefined, 0],
  ]);
});

test('each default can be replaced alone', () => {
  const game = auction({
    view: ({ pot }) => ({ double: pot.coins * 2 }),
    bots: { hard: randomBot },
    measures: { metrics: { first: ({ bids }) => bids[0] } },
  });
  expect(Object.keys(viewOf(begin(game), 0))).toEqual(['legend', 'tabletop', 'prompt', 'double']);
  expect([Object.keys(game.bots), game.bots.hard]).toEqual([
    ['random', 'easy', 'normal', 'hard'],
    randomBot,
  ]);
  const report = soak(game, 10, { check: true });
  expect(report.failures).toEqual([]);
  expect(['potCoins', 'rounds'].map((name) => report.figure(`metrics.${name}`))).toEqual([2, 1]);
  expect(report.figure('metrics.first')).toBeLessThanOrEqual(report.figure('metrics.mostBids'));
  expect(soak(auction({ measures: { stallLimit: () => 1 } }), 1).failures[0].kind).toBe('stall');
});

test.each([
  ['rules.goal=2.5', 'rules.goal'],
  ['rules.isHard=3', 'rules.isHard'],
  ['rules.goals=3', 'did you mean "goal"'],
  ['foes.ogre.loot=[big]', 'foes.ogre.loot'],
  ['foes.troll.icon=troll', 'foes.troll.hp'],
])('plain content refuses %s', (set, message) => {
  expect(() => begin(auction(), { sets: [set] })).toThrow(message);
});

test('plain content takes a new entry like the others', () => {
  const { state } = begin(auction(), { sets: ['foes.troll={hp: 4}'] }).match;
  expect(state.content.foes.at(-1)).toMatchObject({ id: 'troll', name: 'Troll', index: 2, hp: 4 });
});

test('a guess at a secret number is a leak, and could be undone, until its verb says that it learns secrets', () => {
  const guessing = (learnsSecrets) =>
    defineGame({
      id: 'guess',
      seats: 1,
      declaration: declare({
        systems: [turnSystem()],
        records: { code: { digit: int(1, 9) } },
        dice: ['code'],
      }),
      setUp({ code, dice }) {
        code.digit = dice.code.roll(9, 'the digit');
      },
      verbs: [
        {
          name: 'guess',
          params: [int(1, 9)],
          learnsSecrets,
          apply(state, digit) {
            if (digit === state.code.digit) return endMatch(state, [0]);
            state.say?.(digit < state.code.digit ? 'Higher.' : 'Lower.');
          },
        },
      ],
    });
  const [failure] = soak(guessing(false), 10, { check: true, bots: ['random'] }).failures;
  expect(failure.message).toContain('gives away code.digit; if "guess" is meant to tell that');
  expect(soak(guessing(true), 10, { check: true, bots: ['random'] }).failures).toEqual([]);
  const history = begin(guessing(true), { rolls: [5] });
  play(history, 'guess 2');
  expect(history.undoTarget(0)).toBe(NONE);
});

test('the log words a walk and a roll as people would', () => {
  const game = defineGame({
    id: 'stroll',
    seats: 1,
    declaration: declare({ board: new SquareGrid(2, 2), systems: [turnSystem()], dice: ['luck'] }),
    verbs: [
      { name: 'walk', params: [tile()], apply() {} },
      { name: 'roll', apply: (state) => void state.dice.luck.roll(6, 'luck') },
    ],
  });
  const events = play(begin(game, { rolls: [4] }), 'walk 1,0', 'roll');
  expect(events.flatMap(({ text }) => text ?? [])).toEqual(['Blue walks to b1.', 'Blue rolls 4.']);
});

test('a seat is named in one place', () => {
  expect(() => auction({ looks: { goose: { label: 'Duck' } } })).toThrow('seatNames');
});
