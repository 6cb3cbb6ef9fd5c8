// Where squads deploy, and where the beacons and the flag go if the map does not say.

import { allMinBy, minBy, NONE, type Seat } from 'turnwright';
import type { Tile } from 'turnwright/systems';
import { GROUND_WALKER } from '../paths.ts';
import type { State } from '../state.ts';
import { squadOf, terrainAt, tileOf } from '../units.ts';

/** In walking cost, for each square between the middle beacon and the map's centre. */
const OFF_CENTRE_PENALTY = 8;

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

function walkingCosts(state: State, side: Seat): Int32Array {
  state.scratchPaths.clear();
  for (const unit of squadOf(state, side)) state.scratchPaths.from(tileOf(state, unit));
  return state.scratchPaths.search(GROUND_WALKER, state).cost.slice();
}

function passableSquares(state: State): Tile[] {
  const squares: Tile[] = [];
  for (let tile = 0; tile < state.board.size; tile++) {
    if (terrainAt(state, tile).passable) squares.push(tile);
  }
  return squares;
}

/** The passable square nearest to `wanted`, other than those taken. */
function nearestSquare(state: State, wanted: Tile, taken: readonly Tile[] = []): Tile {
  const free = passableSquares(state).filter((tile) => !taken.includes(tile));
  return minBy(free, (tile) => state.board.distance(tile, wanted)) ?? NONE;
}

/** One beacon that both squads can reach as cheaply, and an opposite pair on the flanks. */
export function beaconSquares(state: State): Tile[] {
  const { board } = state;
  const [west, east] = [walkingCosts(state, 0), walkingCosts(state, 1)];
  const fairest = allMinBy(
    passableSquares(state),
    (tile) =>
      Math.abs(west[tile] - east[tile]) +
      (OFF_CENTRE_PENALTY * board.distance(tile, board.opposite(tile))) / 2,
  );
  // A map of even width has no true middle, so the seed decides which side it leans to.
  const middle = state.dice.map.pick(fairest);
  const corner = board.at(Math.floor(board.width / 3), Math.floor(board.height / 8));
  const north = nearestSquare(state, corner, [middle, board.opposite(middle)]);
  const south = nearestSquare(state, board.opposite(north), [middle, north]);
  return [north, middle, south];
}

/** Just in front of the defenders' line. */
export function flagSquare(state: State): Tile {
  const { board } = state;
  return nearestSquare(state, board.at(1, Math.floor((board.height - 1) / 2)));
}
