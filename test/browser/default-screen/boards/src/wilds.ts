// A map too large to fit, over which one walker goes until dusk.
import { among, declare, defineGame, endMatch, flag, grid, oneOf, tile } from 'turnwright';
import { endTurn, placeOnTile, positionSystem, SquareGrid, turnSystem } from 'turnwright/systems';

const SIDE = 512;
const board = new SquareGrid(SIDE, SIDE);

const declaration = declare({
  board,
  systems: [turnSystem()],
  pools: { walkers: { size: 'seats', systems: [positionSystem('everyone')] } },
  grids: {
    terrain: grid('tiles', oneOf('grass', 'forest', 'mountain', 'water', 'sand'), 'everyone'),
    isWall: grid('tiles', flag(), 'everyone'),
  },
});

const walk = {
  name: 'walk',
  params: [among(tile(), ({ position, walkers }) => board.neighbours(position.tile[walkers[0]]))],
  check: ({ isWall }, to) => (isWall[to] ? 'That is a wall.' : undefined),
  apply(state, to) {
    placeOnTile(state, state.walkers[0], to);
    return state.turn.number < 500 ? endTurn(state) : endMatch(state, [0]);
  },
};

export default defineGame({
  id: 'wilds',
  seats: 1,
  declaration,
  verbs: [walk],
  setUp(state) {
    for (let square = 0; square < board.size; square++) {
      const [x, y] = [board.x[square], board.y[square]];
      state.terrain[square] = Math.max(0, ((((x + y) >> 2) * 7 + ((y + 1) >> 2) * 3) % 9) - 4);
      state.isWall[square] = Number(x % 8 === 3 && y % 8 < 4);
    }
    placeOnTile(state, state.walkers[0], board.at(256, 260));
  },
});
