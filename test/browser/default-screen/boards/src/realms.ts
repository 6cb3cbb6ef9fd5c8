// Hexes, with terrain that has no looks: scouts claim the land that they walk on, and strike each other.
import {
  declare,
  defineGame,
  endMatch,
  grid,
  int,
  NOBODY,
  oneOf,
  open,
  seat,
  tile,
} from 'turnwright';
import {
  endTurn,
  HexGrid,
  hexesWithin,
  placeOnTile,
  positionSystem,
  takeOffBoard,
  turnSystem,
} from 'turnwright/systems';

const board = new HexGrid(hexesWithin(3));
const TERRAIN = ['grass', 'forest', 'hills', 'water', 'desert', 'wall', 'ruins'];
const HEALTH = 3;

const declaration = declare({
  board,
  systems: [turnSystem()],
  components: { scout: open({ health: int(0, HEALTH), coins: int(0, 99) }) },
  pools: {
    scouts: { size: 'seats', components: ['scout'], systems: [positionSystem('everyone')] },
  },
  grids: {
    terrain: grid('tiles', oneOf(...TERRAIN), 'everyone'),
    claims: grid('tiles', seat(), 'everyone'),
    coins: grid('tiles', int(0, 9), 'everyone'),
  },
});

const step = {
  name: 'step',
  params: [tile()],
  check({ position, scouts, turn, terrain }, to) {
    if (board.distance(position.tile[scouts[turn.seat]], to) !== 1) return 'That is too far.';
    return TERRAIN[terrain[to]] === 'wall' ? 'That is a wall.' : undefined;
  },
  apply(state, to) {
    const { scout, scouts, turn, occupant, coins, claims } = state;
    const [own, rival] = [scouts[turn.seat], occupant[to]];
    if (rival === NOBODY) {
      placeOnTile(state, own, to);
      claims[to] = turn.seat;
      scout.coins[own] += coins[to];
      coins[to] = 0;
    } else if (--scout.health[rival] === 0) {
      takeOffBoard(state, rival);
      return endMatch(state, [turn.seat]);
    }
    return turn.number < 200 ? endTurn(state) : endMatch(state, []);
  },
};

export default defineGame({
  id: 'realms',
  seats: { min: 2, max: 16 },
  declaration,
  verbs: [step],
  looks: { health: { outOf: HEALTH }, coins: { icon: 'two-coins' } },
  setUp(state) {
    for (let hex = 19; hex < board.size; hex++) state.terrain[hex] = hex % TERRAIN.length;
    for (const hex of [8, 12, 21, 28]) state.coins[hex] = 1 + (hex % 3);
    for (const [place, scout] of state.scouts.entries()) {
      state.scout.health[scout] = HEALTH;
      placeOnTile(state, scout, place);
    }
  },
});
