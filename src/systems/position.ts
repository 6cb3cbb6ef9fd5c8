import { type Component, type Grid, grid } from '../engine/state/declaration.ts';
import { type Entity, entity, member, NOBODY, NONE } from '../engine/state/fields.ts';
import type { Tile } from './topology.ts';

/** The tile is `NONE` while the entity is off the board. The game declares the table `tiles`. */
export const POSITION = { tile: member('tiles') };

export function occupancy(viewers: string): Grid {
  return grid('tiles', entity(), viewers);
}

interface Positioned {
  readonly position: Component<typeof POSITION>;
  readonly occupant: Int16Array;
  readonly enrolled: { readonly position: readonly Entity[] };
}

export function lift(state: Positioned, mover: Entity): void {
  const tile = state.position.tile[mover];
  if (tile !== NONE) state.occupant[tile] = NOBODY;
  state.position.tile[mover] = NONE;
}

/** The tile must be free. */
export function place(state: Positioned, mover: Entity, tile: Tile): void {
  lift(state, mover);
  state.position.tile[mover] = tile;
  state.occupant[tile] = mover;
}

/** Makes the occupancy grid agree with positions that were written by name. */
export function rebuildOccupancy(state: Positioned): void {
  state.occupant.fill(NOBODY);
  for (const each of state.enrolled.position) {
    if (state.position.tile[each] !== NONE) state.occupant[state.position.tile[each]] = each;
  }
}

export function positionFlaw({ position, occupant, enrolled }: Positioned): string | undefined {
  const placed = enrolled.position.filter((each) => position.tile[each] !== NONE);
  if (placed.some((each) => occupant[position.tile[each]] !== each)) return 'two share a tile';
  const occupied = occupant.reduce((count, each) => count + Number(each !== NOBODY), 0);
  return occupied === placed.length ? undefined : 'a tile is held by one who is elsewhere';
}
