import type { StateOf, Verb } from 'turnwright';
import { declare, defineGame, endMatch, grid, NONE, seat, tile } from 'turnwright';
import { endTurn, SquareGrid, turnSystem } from 'turnwright/systems';

const board = new SquareGrid(3, 3);
const lines = board.lines(3);
const declaration = declare({
  board,
  systems: [turnSystem()],
  grids: { marks: grid('tiles', seat(), 'everyone') },
});

const mark: Verb<StateOf<typeof declaration>> = {
  name: 'mark',
  params: [tile()],
  check: ({ marks }, square) => (marks[square] === NONE ? undefined : 'That square is taken.'),
  apply(state, square) {
    const { marks, turn } = state;
    marks[square] = turn.seat;
    const hasLine = lines.some((line) => line.every((each) => marks[each] === turn.seat));
    if (hasLine) return endMatch(state, [turn.seat]);
    return marks.includes(NONE) ? endTurn(state) : endMatch(state, []);
  },
};

export default defineGame({ id: 'noughts', seats: 2, declaration, verbs: [mark] });
