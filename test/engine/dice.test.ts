import fc from 'fast-check';
import tychei from 'seedrandom/lib/tychei.js';
import { expect, test } from 'vitest';
import { Dice } from '../../src/engine/dice.ts';
import { begin } from '../../src/testing/play.ts';
import { highway } from '../examples/highway.ts';

const draws = (dice, count) => Array.from({ length: count }, () => dice.int32());

function chiSquared(counts, expected) {
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

test("a stream in the arena is seedrandom's tychei over a million draws", () => {
  const library = tychei('seed');
  const dice = new Dice().seed('seed');
  let agreed = 0;
  while (agreed < 1_000_000 && dice.int32() === library.int32()) agreed++;
  expect(agreed).toBe(1_000_000);
});

test('rolls are audited, and a scripted one shifts no later roll', () => {
  const audit = (rolls) => {
    const { state } = begin(highway, { rolls }).match;
    state.diceControl.audit = [];
    for (let count = 0; count < 5; count++) state.dice.moves[1].roll(20, 'test');
    return state.diceControl.audit;
  };
  const [forced, ...later] = audit([17]);
  expect(forced).toEqual({
    stream: 'moves.1',
    purpose: 'test',
    sides: 20,
    value: 17,
    scripted: true,
  });
  expect(later).toEqual(audit([]).slice(1));
});

test('a scripted roll that the die does not have is refused, and the match stays as it was', () => {
  const history = begin(highway, { rolls: [5] });
  const before = history.match.hash();
  expect(() => history.submit('roll')).toThrow(
    'the scripted roll 5 does not fit the d4 for movement',
  );
  expect([history.match.hash(), history.log]).toEqual([before, []]);
});

test('streams are separate', () => {
  const [one, other] = [begin(highway), begin(highway)].map(({ match }) => match.state.dice.moves);
  draws(one[0], 3);
  expect(draws(one[1], 5)).toEqual(draws(other[1], 5));
  expect(draws(other[0], 5)).not.toEqual(draws(begin(highway).match.state.dice.moves[1], 5));
});

test('the first draws of neighbouring branches are independent', () => {
  const trunk = new Dice().seed('trunk');
  const dice = new Dice();
  const pairs = Array(100).fill(0);
  for (let command = 0; command < 40_000; command += 2) {
    pairs[
      10 * dice.branch(trunk, 0, command).below(10) + dice.branch(trunk, 0, command + 1).below(10)
    ]++;
  }
  // 99 degrees of freedom: one honest run in a thousand is above 149.
  expect(chiSquared(pairs, 200)).toBeLessThan(149);
});

test('a shuffle keeps every item, and makes every order as likely', () => {
  const dice = new Dice().seed('shuffle');
  const keepsItems = (items) => expect(dice.shuffle([...items]).sort()).toEqual([...items].sort());
  fc.assert(
    fc.property(fc.array(fc.integer()), (items) => void keepsItems(items)),
    { seed: 1 },
  );
  const orders = new Map();
  for (let count = 0; count < 6000; count++) {
    const order = dice.shuffle([1, 2, 3]).join();
    orders.set(order, (orders.get(order) ?? 0) + 1);
  }
  expect(orders.size).toBe(6);
  expect(chiSquared([...orders.values()], 1000)).toBeLessThan(20.5);
});

test("the first draws of a bot's dice are even, and tell nothing of those at the next command or seat", () => {
  const dice = new Dice();
  const chiSquared = (drawPair) => {
    const counts = new Array(100).fill(0);
    for (let trial = 0; trial < 50_000; trial++) counts[drawPair(trial)]++;
    return counts.reduce((sum, count) => sum + ((count - 500) * (count - 500)) / 500, 0);
  };
  const first = (...key) => dice.key(...key).below(10);
  for (const drawPair of [
    (trial) => 10 * first(7, 0, 2 * trial) + first(7, 0, 2 * trial + 1),
    (trial) => 10 * first(7, 0, trial) + first(7, 1, trial),
    (trial) => 10 * first(2 * trial, 0, 0) + first(2 * trial + 1, 0, 0),
    (trial) => 10 * first(7, 0, trial) + dice.below(10),
  ])
    expect(chiSquared(drawPair)).toBeLessThan(150);
});
