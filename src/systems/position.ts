// Which tile each entity is on. The game has the table `tiles`.
import { query } from 'bitecs';
import { InputError } from '../engine/errors.ts';
import { type Component, type Grid, grid } from '../engine/state/declaration.ts';
import {
  type Entity,
  entity,
  type Field,
  int,
  member,
  NOBODY,
  NONE,
  seenBy,
  TILES,
} from '../engine/state/fields.ts';
import type { OverlayNames, System, SystemOverlay } from '../engine/system.ts';
import { sumOf } from '../engine/util/lists.ts';
import { entityWith, shortcut } from '../engine/workshop.ts';
import type { Tile } from './topology/topology.ts';

const MAX_HEADCOUNT = 999;

/** The tile is `NONE` while the entity is off the board. */
const POSITION = { tile: member(TILES) };

export interface WithPosition {
  readonly position: Component<typeof POSITION>;
  readonly enrolled: { readonly position: readonly Entity[] };
}

interface WithOccupancy extends WithPosition {
  readonly occupant: Int16Array;
}

interface WithHeadcount extends WithPosition {
  readonly headcount: Int16Array;
}

/** For a board with one entity to a tile, which the grid `occupant` names. */
export function positionSystem(viewers: string): System<WithOccupancy> {
  return {
    ...positions(viewers),
    grids: { occupant: byTile(entity(), viewers) },
    findViolation: occupancyViolation,
    afterEdit: rebuildOccupancy,
  };
}

/** For a board on which several share a tile, which the grid `headcount` counts. */
export function sharedPositionSystem(viewers: string): System<WithHeadcount> {
  return {
    ...positions(viewers),
    grids: { headcount: byTile(int(0, MAX_HEADCOUNT), viewers) },
    findViolation: headcountViolation,
    afterEdit: (state) => void countHeads(state, state.headcount.fill(0)),
  };
}

function positions(viewers: string): Omit<System<WithPosition>, '$parts'> {
  return {
    name: 'position',
    components: { position: seenBy(viewers, POSITION) },
    queries: (ecs, { position }) => ({ position: query(ecs, [position]) }),
    overlay,
  };
}

/** A grid that mirrors the positions would give away any that is a secret. */
function byTile(cell: Field, viewers: string): Grid {
  return grid(TILES, cell, viewers === 'everyone' ? viewers : 'nobody');
}

function onBoard({ position, enrolled }: WithPosition): Entity[] {
  return enrolled.position.filter((each) => position.tile[each] !== NONE);
}

/** With `positionSystem`: frees an entity's tile, and leaves it on none. */
export function takeOffBoard(state: WithOccupancy, mover: Entity): void {
  const tile = state.position.tile[mover];
  if (tile !== NONE) state.occupant[tile] = NOBODY;
  state.position.tile[mover] = NONE;
}

/** With `positionSystem`: moves an entity to a tile, which must be free. */
export function placeOnTile(state: WithOccupancy, mover: Entity, tile: Tile): void {
  takeOffBoard(state, mover);
  state.position.tile[mover] = tile;
  state.occupant[tile] = mover;
}

/** Makes the grid agree with positions that were written some other way, as by fetching a page. */
export function rebuildOccupancy(state: WithOccupancy): void {
  state.occupant.fill(NOBODY);
  for (const each of state.enrolled.position) {
    if (state.position.tile[each] !== NONE) state.occupant[state.position.tile[each]] = each;
  }
}

function occupancyViolation(state: WithOccupancy): string | undefined {
  const { position, occupant } = state;
  const placed = onBoard(state);
  if (placed.some((each) => occupant[position.tile[each]] !== each)) return 'two share a tile';
  const occupied = sumOf(occupant, (each) => Number(each !== NOBODY));
  return occupied === placed.length ? undefined : 'a tile is held by one who is elsewhere';
}

/** With `sharedPositionSystem`: moves an entity to a tile. */
export function placeOnSharedTile(
  { position, headcount }: WithHeadcount,
  mover: Entity,
  tile: Tile,
): void {
  if (position.tile[mover] !== NONE) headcount[position.tile[mover]]--;
  position.tile[mover] = tile;
  headcount[tile]++;
}

function countHeads(state: WithHeadcount, into: Int16Array): Int16Array {
  for (const each of onBoard(state)) into[state.position.tile[each]]++;
  return into;
}

function headcountViolation(state: WithHeadcount): string | undefined {
  const counted = countHeads(state, new Int16Array(state.headcount.length));
  return counted.every((count, tile) => count === state.headcount[tile])
    ? undefined
    : 'a tile has lost count of who is on it';
}

/** For a shortcut that makes no sense for one who has fallen, or has not come yet. */
export function checkNotOffBoard(names: OverlayNames, who: Entity): void {
  if (names.tileOf(who) === NONE) throw new InputError('it is not on the board');
}

function overlay(names: OverlayNames): SystemOverlay<WithPosition> {
  return {
    layers: [
      {
        label: 'Tile ids',
        note: 'Each tile as commands and scenarios name it.',
        draw: () => names.members(TILES).map((text, tile) => ({ tile, text })),
      },
      {
        label: 'Occupancy',
        note: 'Who is on each tile.',
        draw: (state) =>
          onBoard(state).map((each) => ({
            tile: state.position.tile[each],
            tone: 'note',
            text: names.keyOf(each),
          })),
      },
    ],
    shortcuts: [
      shortcut(
        'Move',
        { who: entityWith('position'), to: member(TILES) },
        (state: WithPosition, { who, to }) => {
          checkNotOffBoard(names, who);
          state.position.tile[who] = to;
        },
      ),
    ],
    sections: [
      {
        title: 'On the board',
        style: { kind: 'links' },
        rows: (state) => onBoard(state).map((entity) => ({ entity, field: 'position.tile' })),
      },
    ],
  };
}
