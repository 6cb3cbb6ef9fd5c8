import { declare, defineGame, grid, int, tile } from 'turnwright';
import {
  fogSystem,
  lightUp,
  placeOnTile,
  positionSystem,
  SquareGrid,
  turnSystem,
} from 'turnwright/systems';
import { begin, play, viewOf } from 'turnwright/testing';
import { expect, test } from 'vitest';
import { UNSEEN } from '../../src/defaults/tabletop.ts';

const board = new SquareGrid(7, 1);
const [WALL, LURKER] = [4, 5];
const look = (state, from) => lightUp(state, board, from, 2, (_, at) => at === WALL);
const game = defineGame({
  id: 'corridor',
  seats: 1,
  declaration: declare({
    board,
    systems: [turnSystem()],
    pools: { lurkers: { size: 1, systems: [fogSystem(), positionSystem('lit')] } },
    grids: { ground: grid('tiles', int(0, 1), 'explored') },
  }),
  setUp: (state) => placeOnTile(state, state.lurkers[0], LURKER),
  verbs: [{ name: 'look', params: [tile()], apply: look }],
});

test('ground is remembered once lit, and a piece is seen only while it is lit', () => {
  const history = begin(game);
  const seenAfter = (command) => {
    play(history, command);
    const { legend, tabletop } = viewOf(history, 0);
    const ground = tabletop.layers[legend.board.layers.findIndex(({ key }) => key === 'ground')];
    const known = Array.from(ground, (cell) => (cell === UNSEEN ? '?' : '.')).join('');
    return [known, tabletop.pieces.map((piece) => piece.tile)];
  };
  expect(seenAfter('look 3,0')).toEqual(['?....??', []]);
  expect(seenAfter('look 6,0')).toEqual(['?......', [LURKER]]);
  expect(seenAfter('look 0,0')).toEqual(['.......', []]);
});

test("a corridor's walls are lit along with it", () => {
  const squares = new SquareGrid(5, 2);
  const [isLit, isExplored] = [new Int16Array(10), new Int16Array(10)];
  lightUp({ isLit, isExplored, enrolled: { fog: [] } }, squares, 0, 4, (_, at) => at >= 5);
  expect(isLit.join('')).toBe('1111111110');
});
