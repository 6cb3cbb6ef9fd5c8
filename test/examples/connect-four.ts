// The smallest whole game: a declaration, one verb, one step and a view.

import {
  call,
  declare,
  endMatch,
  type Game,
  grid,
  int,
  LEGAL,
  open,
  type Procedure,
  reasons,
  type Seat,
  type StateOf,
  step,
  type Verb,
} from 'turnwright';
import { randomBot, treeSearchBot } from 'turnwright/bots';

export const COLUMNS = 7;
export const ROWS = 6;
const IN_A_ROW = 4;
const EMPTY = 0;
const STRIDE = COLUMNS + 2;
/** Across, up, and the two diagonals. */
const WAYS = [1, STRIDE, STRIDE + 1, STRIDE - 1];
export const CELLS = STRIDE * (ROWS + 2);

const declaration = declare({
  steps: { play: step(['drop'], open({ mover: int(0, 1), discs: int(0, COLUMNS * ROWS) })) },
  grids: {
    board: grid(CELLS, int(EMPTY, 2), 'everyone'),
    heights: grid(COLUMNS, int(0, ROWS), 'everyone'),
  },
});

type Dropped = { type: 'dropped'; seat: Seat; column: number; row: number };
type State = StateOf<typeof declaration, unknown, Dropped>;

const Refused = reasons({ columnFull: 'That column is full.' });

const discOf = (seat: Seat): number => seat + 1;
/** An empty rim runs round the board, so that a line of discs always ends inside it. */
export const cellAt = (column: number, row: number): number => (row + 1) * STRIDE + column + 1;

/** How many more discs of the same colour follow on from a cell in one direction. */
function runFrom(board: Int16Array, cell: number, step: number): number {
  let length = 0;
  for (let next = cell + step; board[next] === board[cell]; next += step) length++;
  return length;
}

function isLine(board: Int16Array, cell: number, step: number): boolean {
  return runFrom(board, cell, step) + 1 + runFrom(board, cell, -step) >= IN_A_ROW;
}

export function completesLine(board: Int16Array, cell: number): boolean {
  for (let way = 0; way < WAYS.length; way++) if (isLine(board, cell, WAYS[way])) return true;
  return false;
}

const drop: Verb<State> = {
  name: 'drop',
  params: [int(0, COLUMNS - 1)],
  check: ({ heights }, column) => (heights[column] === ROWS ? Refused.columnFull : LEGAL),
  apply(state, column) {
    const { board, heights, play } = state;
    const seat = play.mover;
    const row = heights[column]++;
    board[cellAt(column, row)] = discOf(seat);
    state.report?.({ type: 'dropped', seat, column, row });
    if (completesLine(board, cellAt(column, row))) return endMatch(state, [seat]);
    if (++play.discs === COLUMNS * ROWS) return endMatch(state, []);
    play.mover = 1 - seat;
  },
};

const play: Procedure<State, 'play'> = {
  drop: { seat: (state) => state.play.mover, verbs: [drop] },
};

export const connectFour: Game<State> = {
  id: 'connect-four',
  seats: { min: 2, max: 2, default: 2 },
  declaration,
  steps: { play },
  bots: {
    random: randomBot,
    easy: treeSearchBot(30),
    normal: treeSearchBot(200),
    hard: treeSearchBot(5000),
  },
  measures: { stallLimit: () => COLUMNS * ROWS },
  setUp: (state) => call(state.play),
  view: ({ board }) => ({ board: board.slice() }),
  findViolation({ board, heights }) {
    const discsIn = (column: number): number =>
      Array.from({ length: ROWS }, (_, row) => board[cellAt(column, row)]).findLastIndex(
        (disc) => disc !== EMPTY,
      ) + 1;
    const discs = board.filter((disc) => disc !== EMPTY).length;
    const isStacked =
      heights.every((height, column) => height === discsIn(column)) &&
      discs === heights.reduce((sum, height) => sum + height);
    return isStacked ? undefined : 'the discs do not match the heights of the columns';
  },
};
