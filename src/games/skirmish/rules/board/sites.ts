import type { Seat } from '../../../../engine/state/fields.ts';
import type { Tile } from '../../../../systems/topology/topology.ts';
import type { State } from '../state.ts';
import { squadOf, terrainAt, tileOf } from '../units.ts';
import { OVER_GROUND } from './movement.ts';

/** How many points of walking cost it is worth to have a beacon one square nearer the middle. */
const PULL_OF_THE_MIDDLE = 8;

/** Where a side deploys: its own edge first, from the middle outwards. Side 1 is side 0 turned. */
export function deploymentSquares(state: State, side: Seat, count: number): Tile[] {
  const { board } = state;
  const squares: Tile[] = [];
  const middle = Math.floor((board.height - 1) / 2);
  for (let x = 0; squares.length < count && x < board.width; x++) {
    for (let rank = 0; rank < board.height; rank++) {
      const western = board.at(x, rank % 2 === 0 ? middle - rank / 2 : middle + (rank + 1) / 2);
      const tile = side === 0 ? western : board.opposite(western);
      if (terrainAt(state, tile).passable) squares.push(tile);
    }
  }
  return squares.slice(0, count);
}

/** The passable squares, other than those taken, that `badness` rates lowest. */
function best(state: State, taken: readonly Tile[], badness: (tile: Tile) => number): Tile[] {
  let found: Tile[] = [];
  let lowest = Number.POSITIVE_INFINITY;
  for (let tile = 0; tile < state.board.size; tile++) {
    if (!terrainAt(state, tile).passable || taken.includes(tile)) continue;
    const rating = badness(tile);
    if (rating < lowest) found = [];
    lowest = Math.min(lowest, rating);
    if (rating === lowest) found.push(tile);
  }
  return found;
}

function marchCosts(state: State, side: Seat): Int32Array {
  state.routes.clear();
  for (const unit of squadOf(state, side)) state.routes.from(tileOf(state, unit));
  return state.routes.search(OVER_GROUND, state).cost.slice();
}

/** One beacon that both squads can reach as cheaply, and an opposite pair on the flanks. */
export function beaconSquares(state: State): Tile[] {
  const { board } = state;
  const [west, east] = [marchCosts(state, 0), marchCosts(state, 1)];
  const fairest = best(
    state,
    [],
    (tile) =>
      Math.abs(west[tile] - east[tile]) +
      (PULL_OF_THE_MIDDLE * board.distance(tile, board.opposite(tile))) / 2,
  );
  // A map of even width has no true middle, so the seed decides which side it leans to.
  const middle = state.dice.map.pick(fairest);
  const corner = board.at(Math.floor(board.width / 3), Math.floor(board.height / 8));
  const [north] = best(state, [middle, board.opposite(middle)], (tile) =>
    board.distance(tile, corner),
  );
  const [south] = best(state, [middle, north], (tile) =>
    board.distance(tile, board.opposite(north)),
  );
  return [north, middle, south];
}

/** Just in front of the defenders' line. */
export function flagSquare(state: State): Tile {
  const { board } = state;
  const wanted = board.at(1, Math.floor((board.height - 1) / 2));
  return best(state, [], (tile) => board.distance(tile, wanted))[0];
}
