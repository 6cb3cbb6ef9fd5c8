import { describe, expect, test } from 'vitest';
import { randomBot } from '../../src/package/bots.ts';
import {
  call,
  declare,
  endMatch,
  int,
  LEGAL,
  NONE,
  open,
  reasons,
  step,
} from '../../src/package/index.ts';
import {
  begin,
  countGames,
  eventsOf,
  play,
  playOut,
  soak,
  viewOf,
} from '../../src/package/testing.ts';
import { connectFour } from '../examples/connect-four.ts';

const Refused = reasons({ tooMany: 'There are not that many.' });

/** Two seats take one or two stones, and whoever takes the last wins. Only the taker is told how many. */
function stones(count, afterTaking = () => {}) {
  const take = {
    name: 'take',
    params: [int(1, 2)],
    check: ({ turn }, taken) => (turn.gone + taken > count ? Refused.tooMany : LEGAL),
    apply(state, taken) {
      const { turn } = state;
      const seat = turn.mover;
      turn.gone += taken;
      turn.mover = 1 - seat;
      state.report?.({ type: 'took' }, { seat, event: { type: 'took', taken } });
      afterTaking(state);
      if (turn.gone === count) return endMatch(state, [seat]);
    },
  };
  return {
    id: 'stones',
    seats: { min: 2, max: 2, default: 2 },
    declaration: declare({
      steps: { turn: step(['take'], open({ mover: int(0, 1), gone: int(0, count) })) },
      dice: ['luck'],
    }),
    steps: { turn: { take: { seat: ({ turn }) => turn.mover, verbs: [take] } } },
    bots: { random: randomBot },
    measures: { stallLimit: () => count },
    setUp: (state) => call(state.turn),
    view: ({ turn }, seat) => ({ isMine: turn.mover === seat }),
  };
}

describe('countGames', () => {
  test.each([
    [1, 1],
    [2, 2],
    [10, 89],
    [20, 10946],
  ])('the ways to take %i stones are the Fibonacci number %i', (count, games) => {
    expect(countGames(stones(count))).toBe(games);
  });

  test('it counts from a position', () => {
    expect(countGames(stones(20), { position: { 'turn.gone': 10 } })).toBe(89);
  });

  test('it refuses a game that rolls, however late', () => {
    const game = stones(9, ({ turn, dice }) => turn.gone === 9 && dice.luck.below(2));
    expect(() => countGames(game)).toThrow('stones cannot be counted: it uses the dice "luck"');
  });

  test('it refuses a game that can go on for ever', () => {
    const game = stones(9, ({ turn }) => Object.assign(turn, { gone: 0 }));
    expect(() => countGames(game)).toThrow('goes on for over 1000 commands');
  });
});

test('each seat has its own view and events, and play gives the events in full', () => {
  const history = begin(stones(9));
  expect(play(history, 'take 2', 'take 1').map(({ taken }) => taken)).toEqual([2, 1]);
  const hash = history.match.hash();
  expect([0, 1, NONE].map((seat) => eventsOf(history, seat).map(({ taken }) => taken))).toEqual([
    [2, undefined],
    [undefined, 1],
    [undefined, undefined],
  ]);
  expect([0, 1].map((seat) => viewOf(history, seat).isMine)).toEqual([true, false]);
  expect(history.match.hash()).toBe(hash);
});

test('a mistyped bot or figure is answered with the nearest', () => {
  expect(() => playOut(begin(connectFour), 'easyy')).toThrow('did you mean "easy"');
  const report = soak(connectFour, 2, { bots: ['random', 'random'] });
  expect(() => report.figure('metrics.comands')).toThrow('did you mean "metrics.commands"');
});
