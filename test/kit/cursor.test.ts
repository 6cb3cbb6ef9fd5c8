import { expect, test } from 'vitest';
import { BoardCursor } from '../../src/kit/input/cursor.ts';
import { arrowKeys } from '../../src/kit/input/keys.ts';
import { Squares } from '../../src/kit/stage/tiles.ts';

const on = (...tiles) => tiles.map((tile) => ({ tile }));
const stateOf = ({ tile, steered }) => [tile.value, steered.value];

/** Where the cursor is after each action. */
function trace(cursor, actions) {
  return actions.map((action) => {
    action();
    return cursor.tile.value;
  });
}

test('the pointer moves the cursor, but only the keys give the camera a tile to follow', () => {
  const cursor = new BoardCursor();
  cursor.hover(3);
  expect(stateOf(cursor)).toEqual([3, undefined]);
  cursor.steer(0);
  expect(stateOf(cursor)).toEqual([0, 0]);
  cursor.hover(5);
  expect(stateOf(cursor)).toEqual([5, 0]);
  cursor.reset(7);
  expect(stateOf(cursor)).toEqual([7, undefined]);
  cursor.reset();
  expect(stateOf(cursor)).toEqual([undefined, undefined]);
});

test('the arrows set out from the origin, go on from the cursor, and stop at an edge', () => {
  const [cursor, squares] = [new BoardCursor(), new Squares(3, 3)];
  const keys = arrowKeys((across, down) =>
    cursor.step(4, (tile) => squares.beside(tile, across, down)),
  );
  const presses = ['Up', 'Up', 'Left', 'Left', 'Down', 'Right'].map((way) => keys[`Arrow${way}`]);
  expect(trace(cursor, presses)).toEqual([1, 1, 0, 0, 3, 4]);
  cursor.hover(7);
  expect(trace(cursor, [keys.ArrowRight])).toEqual([8]);
});

test('cycling visits each tile once, in order, and wraps round', () => {
  const cursor = new BoardCursor();
  const next = () => cursor.cycle(on(7, 0, 7, 2));
  expect(trace(cursor, [next, next, next, next])).toEqual([7, 0, 2, 7]);
  expect(cursor.steered.value).toBe(7);
});

test('cycling starts again from a tile that is no target, and can go on from another', () => {
  const cursor = new BoardCursor();
  cursor.hover(5);
  const actions = [() => cursor.cycle(on(7, 0, 2)), () => cursor.cycle(on(7, 0, 2), 0)];
  expect(trace(cursor, actions)).toEqual([7, 2]);
});

test('with no targets, cycling takes the cursor off the board', () => {
  const cursor = new BoardCursor();
  cursor.steer(5);
  cursor.cycle([]);
  expect(stateOf(cursor)).toEqual([undefined, undefined]);
});
