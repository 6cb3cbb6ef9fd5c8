import { declare, defineGame, endMatch, member } from 'turnwright';
import * as sys from 'turnwright/systems';
import { soak } from 'turnwright/testing';
import { expect, test } from 'vitest';
import { terminalTextOf } from '../../src/lab/report/terminal.ts';
import { htmlOf } from '../../src/lab/report/views/html.tsx';
import { intervalWords } from '../../src/lab/report/wording.ts';
import ohHell from '../examples/oh-hell.ts';
import { coinToss } from './coin-toss.ts';

/** Two seats take three cards between them. With each they build, and call a card. Both win. */
const game = defineGame({
  id: 'draft',
  seats: 2,
  declaration: declare({
    content: {
      cards: { gold: { copies: 1 }, silver: { copies: 1 }, tin: { copies: 1 } },
      buildings: { inn: {}, dock: {}, tower: {} },
    },
    systems: [sys.turnSystem(), sys.deckSystem('cards', { deck: 'deck', market: 'row' })],
  }),
  setUp(state) {
    for (const card of sys.itemsIn(state, state.deck)) sys.moveCard(state, card, state.market);
  },
  verbs: [
    {
      name: 'take',
      params: [sys.cardIn('market'), member('buildings'), member('cards')],
      check: (_state, _card, building) => (building === 2 ? 'Too dear.' : undefined),
      apply(state, card) {
        sys.moveCard(state, card, state.deck);
        return sys.countIn(state, state.market) > 0 ? sys.endTurn(state) : endMatch(state, [0, 1]);
      },
    },
  ],
  bots: {
    greedy: {
      choose: (context) =>
        ['gold', 'silver', 'tin']
          .map((card) => context.liveMatch().read(`take ${card} inn tin`))
          .find((command) => typeof command === 'number'),
    },
  },
});

const report = soak(game, 4, { bots: ['greedy', 'greedy'] });
const countsOf = (table) =>
  Object.fromEntries(
    report.tables
      .find(({ id }) => id === table)
      .rows.map((row) => [row.label, [row.count, row.of]]),
  );

test('an entry is chosen out of the prompts at which a seat could choose it or not', () => {
  expect(countsOf('chosen')).toEqual({
    'cards.gold': [4, 4],
    'cards.silver': [4, 8],
    'cards.tin': [0, 8],
    'buildings.inn': [12, 12],
    'buildings.dock': [0, 12],
  });
});

test('a member that a command names is used, but a card that is only called is not', () => {
  expect(['buildings.inn', 'cards.tin'].map((path) => report.figure(`uses.${path}`))).toEqual([
    3, 1,
  ]);
  expect(report.unused).toEqual(['buildings.dock', 'buildings.tower']);
});

test('the terminal lists the most chosen first, and both ends of a long list', () => {
  expect(terminalTextOf(report)).toMatch(
    /Use of cards.*\n.*\n +gold +100.0%.*\n +silver +50.0%.*\n +tin +0.0%/,
  );
  expect(htmlOf(report)).toContain('Chosen when it could be');
  const tricks = soak(ohHell, 40, { bots: ['random', 'random', 'random'] });
  expect(terminalTextOf(tricks)).toContain('and 40 more between these');
});

test('wins that add up to over 100% say why, and no others do', () => {
  for (const textOf of [terminalTextOf, htmlOf]) {
    expect(textOf(report)).toContain('A shared win counts for each winner');
    expect(textOf(soak(coinToss, 20))).not.toContain('A shared win');
  }
});

test.each([
  [0, '0 to 0.326'],
  [-1, '-0.126 to 0.326'],
])('a mean whose lowest game had %i is shown as %s', (lowest, words) => {
  const figure = { low: -0.126, high: 0.326, of: 10, least: { value: lowest }, most: { value: 1 } };
  expect(intervalWords(figure, 'mean')).toBe(words);
});
