import { declare, defineGame, endMatch, grid, int, step } from 'turnwright';
import { endTurn, turnSystem, whoseTurn } from 'turnwright/systems';
import { begin, play } from 'turnwright/testing';
import { expect, test } from 'vitest';

/** Seats spend their coins in turn, and it ends after so many turns. */
function spending(coins, turns) {
  const pass = { name: 'pass', apply: () => 'next' };
  const spend = {
    name: 'spend',
    check: (state) => (state.coins[state.turn.seat] > 0 ? undefined : 'You have no coins.'),
    apply(state) {
      state.coins[state.turn.seat]--;
      return 'next';
    },
  };
  return defineGame({
    id: 'spending',
    seats: 2,
    declaration: declare({
      systems: [turnSystem()],
      grids: { coins: grid('seats', int(0, 9), 'everyone') },
      steps: { round: step(['ask', 'next']) },
    }),
    setUp: (state) => state.coins.set(coins),
    measures: { stallLimit: () => 20 },
    steps: {
      round: {
        ask: { seat: whoseTurn, verbs: [spend, pass], pass },
        next(state) {
          if (state.turn.number === turns) return endMatch(state, [0]);
          endTurn(state);
          return 'ask';
        },
      },
    },
  });
}

test('begin and play pass for a seat that can do nothing else', () => {
  const history = begin(spending([0, 2], 6));
  expect(history.match.seat).toBe(1);
  play(history, 'spend', 'spend');
  expect(history.log).toEqual(['pass', 'spend', 'pass', 'spend', 'pass', 'pass']);
  expect(history.match.over).toBe(true);
});

test('passes that never end are refused', () => {
  const history = begin(spending([1, 0], 1000));
  expect(() => play(history, 'spend')).toThrow('After 20 passes in a row no seat has a choice');
});
