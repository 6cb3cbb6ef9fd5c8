import { NONE } from '../engine/state/fields.ts';
import { type EightWayGrid, STRAIGHT_DIRECTIONS } from './topology/eight-way-grid.ts';
import type { Tile } from './topology/topology.ts';

/** What a kind of ground means to a walker. */
export const Passability = {
  blocked: 0,
  open: 1,
  /** It is entered and left by straight steps only. */
  narrow: 2,
  /** It can be entered, and the search ends there. */
  goal: 3,
} as const;

/** Whether a walker may step between two neighbours. `passability` is indexed by kind of ground. */
export function canCross(
  grid: EightWayGrid,
  ground: Int16Array,
  passability: Uint8Array,
  from: Tile,
  to: Tile,
): boolean {
  const entered = passability[ground[to]];
  if (entered === Passability.blocked) return false;
  const isNarrow =
    entered === Passability.narrow || passability[ground[from]] === Passability.narrow;
  return !isNarrow || !grid.isDiagonal(from, to);
}

/** Searches are numbered in twos, and start again well before their numbers outgrow a cell. */
const LAST_SEARCH = 1 << 29;

function isNew(closed: Int32Array, tile: Tile, search: number): number {
  return (closed[tile] - search) >>> 31;
}

/**
 * Shortest paths where every step costs the same, breadth first: `flood.from(a).toward(b).find(…)`.
 * It needs no heap and no callbacks, so it is several times faster than the `Pathfinder`. The map
 * must have an impassable rim. Its arrays are reused.
 */
export class Flood {
  /** The number of the search that last reached a tile, or 1 more if it found the tile impassable. */
  private readonly closed: Int32Array;
  /** The number of the search that last had it as a goal. */
  private readonly goals: Int32Array;
  private readonly previous: Int32Array;
  private readonly queue: Int32Array;
  private search = 0;
  private start: Tile = NONE;

  constructor(private readonly grid: EightWayGrid) {
    const { size } = grid;
    this.closed = new Int32Array(size);
    this.goals = new Int32Array(size);
    this.previous = new Int32Array(size);
    this.queue = new Int32Array(size);
  }

  /** Forgets the last search, with its goals and blocked tiles. */
  from(start: Tile): this {
    this.start = start;
    if (this.search === LAST_SEARCH) {
      this.closed.fill(0);
      this.goals.fill(0);
      this.search = 0;
    }
    this.search += 2;
    this.closed[start] = this.search;
    return this;
  }

  /** Adds a goal. */
  toward(goal: Tile): this {
    this.goals[goal] = this.search;
    return this;
  }

  /** Keeps the search off a tile, even if it is a goal. */
  block(tile: Tile): this {
    this.closed[tile] = this.search + 1;
    return this;
  }

  /** The nearest goal other than the start within `limit` steps, or `NONE`. */
  find(ground: Int16Array, passability: Uint8Array, limit = ground.length): Tile {
    const { closed, goals, previous, queue, search } = this;
    const { steps, width } = this.grid;
    queue[0] = this.start;
    let head = 0;
    let tail = 1;
    for (let distance = 0; distance < limit && head < tail; distance++) {
      for (const end = tail; head < end; head++) {
        const tile = queue[head];
        // A bit for each of the `DIRECTIONS` that leads to a tile not yet met, found without branching.
        let directions =
          isNew(closed, tile - width, search) |
          (isNew(closed, tile - 1, search) << 1) |
          (isNew(closed, tile + 1, search) << 2) |
          (isNew(closed, tile + width, search) << 3);
        if (passability[ground[tile]] !== Passability.narrow) {
          directions |=
            (isNew(closed, tile - width - 1, search) << 4) |
            (isNew(closed, tile - width + 1, search) << 5) |
            (isNew(closed, tile + width - 1, search) << 6) |
            (isNew(closed, tile + width + 1, search) << 7);
        }
        for (; directions !== 0; directions &= directions - 1) {
          const direction = 31 - Math.clz32(directions & -directions);
          const next = tile + steps[direction];
          const entered = passability[ground[next]];
          if (entered === Passability.blocked) {
            closed[next] = search + 1;
            continue;
          }
          if (entered === Passability.narrow && direction >= STRAIGHT_DIRECTIONS) continue;
          closed[next] = search;
          previous[next] = tile;
          if (entered === Passability.goal || goals[next] === search) return next;
          queue[tail++] = next;
        }
      }
    }
    return NONE;
  }

  hasReached(tile: Tile): boolean {
    return this.closed[tile] === this.search;
  }

  /** The first tile on the way to one that was reached. `NONE` leads to `NONE`. */
  firstStep(goal: Tile): Tile {
    let tile = goal;
    while (tile !== NONE && this.previous[tile] !== this.start) tile = this.previous[tile];
    return tile;
  }

  /** For each tile that was reached, the one before it on the way there. For all others, `NONE`. */
  routes(): Int32Array {
    const routes = this.previous.slice();
    for (let tile = 0; tile < routes.length; tile++)
      if (!this.hasReached(tile) || tile === this.start) routes[tile] = NONE;
    return routes;
  }

  /** The tiles stepped on, in order, on the way to one that was reached. */
  pathTo(goal: Tile): Tile[] {
    const path: Tile[] = [];
    for (let tile = goal; tile !== this.start; tile = this.previous[tile]) path.push(tile);
    return path.reverse();
  }
}
