import { declare, defineGame } from 'turnwright';
import {
  addPoints,
  dieSystem,
  endTurn,
  Graph,
  knockOut,
  leaders,
  rollDice,
  SquareGrid,
  scoreSystem,
  seatsLeft,
  startRound,
  turnSystem,
} from 'turnwright/systems';
import { begin, play } from 'turnwright/testing';
import { expect, test } from 'vitest';

const game = defineGame({
  id: 'turns',
  seats: 4,
  declaration: declare({
    systems: [turnSystem(), scoreSystem()],
    pools: { cup: { size: 3, systems: [dieSystem(8)] } },
  }),
  verbs: [{ name: 'pass', apply: endTurn }],
});

test('turns skip a seat that is out, and a new round brings it back and begins one seat on', () => {
  const { state } = begin(game).match;
  const turnsOf = (count) => Array.from({ length: count }, () => endTurn(state) && state.turn.seat);
  startRound(state);
  knockOut(state, 1);
  expect([turnsOf(4), seatsLeft(state), state.turn.number]).toEqual([[2, 3, 0, 2], [0, 2, 3], 5]);
  startRound(state);
  expect([state.turn.round, state.turn.seat, turnsOf(4)]).toEqual([2, 1, [2, 3, 0, 1]]);
});

test('a verb can be endTurn itself', () => {
  const history = begin(game);
  play(history, 'pass', 'pass');
  expect(history.match.seat).toBe(2);
});

test('the leaders share the most points, which never wrap round', () => {
  const { state } = begin(game).match;
  for (const seat of [1, 3, 3]) addPoints(state, seat, 30_000);
  addPoints(state, 0, -2);
  expect([[...state.points], leaders(state)]).toEqual([[-2, 30_000, 0, 32_767], [3]]);
  addPoints(state, 1, 5000);
  expect(leaders(state)).toEqual([1, 3]);
});

test('a die that is kept is not thrown again', () => {
  const { state } = begin(game, { rolls: [8, 2, 3, 4, 5] }).match;
  expect(rollDice(state, state.cup)).toEqual([8, 2, 3]);
  state.die.isKept[state.cup[1]] = 1;
  expect(rollDice(state, state.cup)).toEqual([4, 5]);
  expect(state.cup.map((die) => state.die.face[die])).toEqual([4, 2, 5]);
});

test('a board of seven by six has 69 lines of four', () => {
  expect(new SquareGrid(7, 6).lines(4)).toHaveLength(69);
});

test("a graph's links lead both ways, and a mistyped place is named", () => {
  const roads = new Graph({ inn: { at: [0, 0], to: ['mill'] }, mill: { at: [1, 0] } });
  expect(roads.neighbours(roads.at('mill'))).toEqual([roads.at('inn')]);
  expect(() => new Graph({ mill: { at: [0, 0], to: ['mil'] } })).toThrow('did you mean "mill"?');
});
