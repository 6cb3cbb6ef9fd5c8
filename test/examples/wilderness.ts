// A board of the greatest size: scouts explore 512 by 512 tiles.
import type { Next, StateOf, Verb } from 'turnwright';
import * as tw from 'turnwright';
import * as sys from 'turnwright/systems';

const SIDE = 512;
const SIGHT = 8;
const TURNS = 130;
const ROCK = 1;
const IS_OPAQUE = Uint8Array.of(0, 1);
const PASSABILITY = Uint8Array.of(sys.Passability.open, sys.Passability.blocked);

const board = new sys.EightWayGrid(SIDE, SIDE);
const declaration = tw.declare({
  board,
  systems: [sys.turnSystem()],
  pools: { scouts: { size: 'seats', systems: [sys.positionSystem('everyone')] } },
  grids: {
    ground: tw.grid('tiles', tw.oneOf('grass', 'rock'), 'everyone'),
    isExplored: tw.grid('tiles', tw.flag(), 'everyone'),
    hasGold: tw.grid('tiles', tw.flag()),
    camps: tw.grid('seats', tw.tile(), 'everyone'),
  },
  dice: ['land'],
  caches: () => ({ eyes: new sys.Shadowcaster(board), flood: new sys.Flood(board) }),
});
type State = StateOf<typeof declaration>;

const here = (state: State): number => state.position.tile[state.scouts[state.turn.seat]];
const isFree = (state: State, tile: number): boolean =>
  state.ground[tile] !== ROCK && state.occupant[tile] === tw.NOBODY;

function arrive(state: State, tile: number): Next {
  sys.placeOnTile(state, state.scouts[state.turn.seat], tile);
  const { seen, count } = state.eyes.cast(tile, SIGHT, state.ground, IS_OPAQUE);
  for (const each of seen.subarray(0, count)) state.isExplored[each] = 1;
  return state.turn.number === TURNS ? tw.endMatch(state, []) : sys.endTurn(state);
}

const nearby = (state: State): number[] =>
  board.neighbours(here(state)).filter((tile) => isFree(state, tile));

/** One step towards any tile at all. */
const head: Verb<State> = {
  name: 'head',
  params: [tw.tile()],
  check: (state, goal) => (isFree(state, goal) ? undefined : 'Nobody can stand there.'),
  apply(state, goal) {
    const flood = state.flood.from(here(state)).toward(goal);
    const next = flood.firstStep(flood.find(state.ground, PASSABILITY));
    return arrive(state, next !== tw.NONE && isFree(state, next) ? next : here(state));
  },
};

const camp: Verb<State> = {
  name: 'camp',
  params: [tw.among(tw.tile(), nearby), tw.among(tw.tile(), nearby)],
  apply(state, tent, step) {
    state.camps[state.turn.seat] = tent;
    return arrive(state, step);
  },
};

function setUp(state: State): void {
  const { x, y, size, squares } = board;
  for (let tile = 0; tile < size; tile++) {
    const isRim = x[tile] % (SIDE - 1) === 0 || y[tile] % (SIDE - 1) === 0;
    state.ground[tile] = isRim || state.dice.land.below(8) === 0 ? ROCK : 0;
    state.hasGold[tile] = Number(state.dice.land.below(100) === 0);
  }
  for (const [seat, scout] of state.scouts.entries()) {
    const start = squares.at(SIDE - 3 - 4 * seat, SIDE - 3);
    for (const tile of [start, ...board.neighbours(start)]) state.ground[tile] = 0;
    sys.placeOnTile(state, scout, start);
  }
}

const seats = { min: 2, max: 4 };
export default tw.defineGame({ id: 'wilderness', seats, declaration, setUp, verbs: [head, camp] });
