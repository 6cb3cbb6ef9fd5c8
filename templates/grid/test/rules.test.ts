import { begin, play, verdict } from 'turnwright/testing';
import { expect, test } from 'vitest';
import game from '../src/game.ts';

// A hex is `q,r`, and the top is `0,0`. Goats 0 to 2 are Blue's, and 3 to 5 Red's.
function withGoats(hexes: Record<number, string>) {
  const fields = Object.entries(hexes).map(([goat, hex]) => [`goats[${goat}].position.tile`, hex]);
  return begin(game, { sets: ['rules.clovers=0'], position: Object.fromEntries(fields) });
}

test('a butted goat falls back as far as the run-up was long', () => {
  const history = withGoats({ 0: '-3,0', 3: '0,0' });
  play(history, 'run goats[0] 0,0');
  const { board, position, goats } = history.match.state;
  expect(position.tile[goats[0]]).toBe(board.at(0, 0));
  expect(position.tile[goats[3]]).toBe(board.at(2, 0));
});

test('a goat with another behind it cannot be butted', () => {
  const history = withGoats({ 0: '-3,0', 3: '0,0', 4: '1,0' });
  expect(verdict(history, 'run goats[0] 0,0')).toBe('That goat has no room to fall back.');
});

test("a goat grazes only after the rival's turn", () => {
  const history = withGoats({ 0: '-3,0' });
  const { points, content } = history.match.state;
  play(history, 'run goats[0] 0,0');
  expect(points[0]).toBe(0);
  play(history, 'run goats[3] 3,0');
  expect(points[0]).toBe(content.grounds[0].grass);
});

test('clover that is eaten grows again somewhere else', () => {
  const history = withGoats({ 3: '3,0' });
  const { board, clover, points, content } = history.match.state;
  clover[board.at(3, 0)] = 1;
  play(history, 'run goats[0] -2,1');
  expect(points[1]).toBe(content.rules.headStart + content.rules.cloverPoints);
  expect(clover[board.at(3, 0)]).toBe(0);
  expect(clover).toContain(1);
});
