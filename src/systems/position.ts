import { type Component, type Grid, grid } from '../engine/state/declaration.ts';
import { type Entity, entity, int, member, NOBODY, NONE } from '../engine/state/fields.ts';
import { sumOf } from '../engine/util/lists.ts';
import type { Tile } from './topology/topology.ts';

const MAX_CROWD = 999;

/** The tile is `NONE` while the entity is off the board. The game declares the table `tiles`. */
export const POSITION = { tile: member('tiles') };

export function occupancy(viewers: string): Grid {
  return grid('tiles', entity(), viewers);
}

interface WithOccupancy {
  readonly position: Component<typeof POSITION>;
  readonly occupant: Int16Array;
  readonly enrolled: { readonly position: readonly Entity[] };
}

export function lift(state: WithOccupancy, mover: Entity): void {
  const tile = state.position.tile[mover];
  if (tile !== NONE) state.occupant[tile] = NOBODY;
  state.position.tile[mover] = NONE;
}

/** The tile must be free. */
export function place(state: WithOccupancy, mover: Entity, tile: Tile): void {
  lift(state, mover);
  state.position.tile[mover] = tile;
  state.occupant[tile] = mover;
}

/** Makes the occupancy grid agree with positions that were written by name. */
export function rebuildOccupancy(state: WithOccupancy): void {
  state.occupant.fill(NOBODY);
  for (const each of state.enrolled.position) {
    if (state.position.tile[each] !== NONE) state.occupant[state.position.tile[each]] = each;
  }
}

export function positionViolation({
  position,
  occupant,
  enrolled,
}: WithOccupancy): string | undefined {
  const placed = enrolled.position.filter((each) => position.tile[each] !== NONE);
  if (placed.some((each) => occupant[position.tile[each]] !== each)) return 'two share a tile';
  const occupied = sumOf(occupant, (each) => Number(each !== NOBODY));
  return occupied === placed.length ? undefined : 'a tile is held by one who is elsewhere';
}

/** For boards on which several share a tile, this takes the place of `occupancy`. */
export function headcount(viewers: string): Grid {
  return grid('tiles', int(0, MAX_CROWD), viewers);
}

type WithHeadcount = Omit<WithOccupancy, 'occupant'> & { readonly headcount: Int16Array };

export function placeAmong(
  { position, headcount }: WithHeadcount,
  mover: Entity,
  tile: Tile,
): void {
  if (position.tile[mover] !== NONE) headcount[position.tile[mover]]--;
  position.tile[mover] = tile;
  headcount[tile]++;
}

function countHeads({ position, enrolled }: WithHeadcount, into: Int16Array): Int16Array {
  for (const each of enrolled.position)
    if (position.tile[each] !== NONE) into[position.tile[each]]++;
  return into;
}

export function recountHeads(state: WithHeadcount): void {
  countHeads(state, state.headcount.fill(0));
}

export function headcountViolation(state: WithHeadcount): string | undefined {
  const counted = countHeads(state, new Int16Array(state.headcount.length));
  return counted.every((count, tile) => count === state.headcount[tile])
    ? undefined
    : 'a tile has lost count of who is on it';
}
