import { begin, play, verdict } from 'turnwright/testing';
import { expect, test } from 'vitest';
import game from '../src/game.ts';

// `rolls` says how the dice fall, in order. A shark is not thrown again.
function diving(...rolls: number[]) {
  return begin(game, { seats: 3, sets: ['rules.dice=5', 'rules.sharks=3'], rolls });
}

test('divers who grab the same die split it, rounding down', () => {
  const history = diving(5, 4, 2, 2, 2, ...[2, 2, 2, 2, 2]);
  play(history, 'grab oysters[0]', 'grab oysters[0]', 'grab oysters[1]');
  expect([...history.match.state.bag]).toEqual([2, 2, 4]);
});

test('a shark cannot be grabbed', () => {
  expect(verdict(diving(1, 4, 2, 2, 2), 'grab oysters[0]')).toBe('That is a shark.');
});

test('the last shark takes the bags of those who are still down', () => {
  const history = diving(1, 1, 6, 5, 4, ...[3, 3, 3], ...[1, 2, 2]);
  play(history, 'grab oysters[2]', 'grab oysters[3]', 'grab oysters[4]');
  play(history, 'surface', 'grab oysters[3]', 'grab oysters[4]');
  const { points, bag } = history.match.state;
  expect([...points]).toEqual([6, 0, 0]);
  expect([...bag]).toEqual([0, 0, 0]);
});
