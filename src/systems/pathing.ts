import { NONE } from '../engine/state/fields.ts';
import type { TileMark } from '../engine/workshop.ts';
import type { Tile, Topology } from './topology/topology.ts';

/** The cost of a step that cannot be taken, and of a tile that was not reached. */
export const UNREACHABLE = 0x3fffffff;

/** Beyond it, a place in the queue is found by halving, and room is made in one move. */
const LONG_QUEUE = 128;

/** Tells `paths.step` of each step that it can take from a tile to one of the neighbours. */
export type Walker<Context> = (
  paths: Pathfinder,
  neighbours: readonly Tile[],
  context: Context,
  from: Tile,
) => void;

interface Bounds {
  /** Tiles that cost more are not reached. */
  readonly limit?: number;
  /** The search stops once it has reached this tile. */
  readonly goal?: Tile;
  /** No step costs less. Most tiles of a limited search lie on its rim, and this spares going on from them. */
  readonly cheapest?: number;
}

/**
 * Cheapest paths by Dijkstra's method: `paths.clear().from(tile).search(walker, context)`. Its
 * arrays hold the last search and are reused, so keep one among the game's `caches`.
 */
export class Pathfinder {
  /** By tile: what the way there costs, or `UNREACHABLE`. */
  readonly cost: Int32Array;
  /**
   * The first `count` are the tiles reached, cheapest first. The queue follows them, kept in order:
   * a new tile nearly always belongs at its end, so a heap would only be slower.
   */
  readonly reached: Int32Array;
  count = 0;
  private end = 0;
  private limit = 0;
  private readonly previous: Int32Array;
  private readonly risk: Int32Array;

  constructor(private readonly topology: Topology) {
    const { size } = topology;
    this.cost = new Int32Array(size).fill(UNREACHABLE);
    this.reached = new Int32Array(size);
    this.previous = new Int32Array(size);
    this.risk = new Int32Array(size);
  }

  /** Forgets the last search. Only the tiles that it touched are visited. */
  clear(): this {
    const { cost, reached, end } = this;
    for (let index = 0; index < end; index++) cost[reached[index]] = UNREACHABLE;
    this.count = 0;
    this.end = 0;
    return this;
  }

  /**
   * Adds a starting tile. With several, the costs form a map of the distance to the nearest; one
   * with a `handicap` counts as that much further away.
   */
  from(tile: Tile, handicap = 0): this {
    if (this.cost[tile] <= handicap) return this;
    this.enqueue(tile, handicap);
    this.previous[tile] = NONE;
    this.risk[tile] = 0;
    return this;
  }

  /** Spreads from the starting tiles, by the steps that the walker offers. */
  search<Context>(walker: Walker<Context>, context: Context, bounds: Bounds = {}): this {
    const { limit = UNREACHABLE - 1, goal = NONE, cheapest = 1 } = bounds;
    const { cost, reached, topology } = this;
    this.limit = limit;
    while (this.count < this.end) {
      const tile = reached[this.count++];
      if (tile === goal) break;
      if (cost[tile] + cheapest <= limit) walker(this, topology.neighbours(tile), context, tile);
    }
    return this;
  }

  /**
   * For a walker. A step costs at least 1. Among equally cheap paths, the one whose steps add up to
   * the least `danger` wins.
   */
  step(to: Tile, price: number, danger = 0): void {
    const { cost, risk } = this;
    const from = this.reached[this.count - 1];
    const total = cost[from] + Math.max(1, price);
    if (total > cost[to] || total > this.limit) return;
    const risked = risk[from] + danger;
    if (total < cost[to]) this.enqueue(to, total);
    else if (risked >= risk[to]) return;
    this.previous[to] = from;
    risk[to] = risked;
  }

  /** For a walker whose steps take long to price: whether no step could make this tile cheaper. */
  isBehind(tile: Tile): boolean {
    return this.cost[tile] <= this.cost[this.reached[this.count - 1]];
  }

  /** The tiles stepped on, in order, on the way to a tile that was reached. */
  pathTo(goal: Tile): Tile[] {
    const path: Tile[] = [];
    for (let tile = goal; this.previous[tile] !== NONE; tile = this.previous[tile]) path.push(tile);
    return path.reverse();
  }

  /** The danger along the path to a tile that was reached. */
  riskTo(goal: Tile): number {
    return this.risk[goal];
  }

  /** The first place in the queue, up to `end`, whose tile costs more than this. */
  private placeAfter(total: number, end = this.end): number {
    const { cost, reached } = this;
    let [low, high] = [this.count, end];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (cost[reached[middle]] > total) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  /** Adds the tile to the queue, or moves it up now that it is cheaper. */
  private enqueue(tile: Tile, total: number): void {
    const { cost, reached, count } = this;
    let at = this.end;
    const isLong = at - count > LONG_QUEUE;
    if (cost[tile] === UNREACHABLE) this.end++;
    else if (isLong) at = reached.indexOf(tile, this.placeAfter(cost[tile] - 1));
    else while (reached[--at] !== tile);
    if (isLong && at > count && cost[reached[at - 1]] > total) {
      const place = this.placeAfter(total, at);
      reached.copyWithin(place + 1, place, at);
      at = place;
    }
    for (; at > count && cost[reached[at - 1]] > total; at--) reached[at] = reached[at - 1];
    reached[at] = tile;
    cost[tile] = total;
  }
}

/** The walker whose steps all cost 1, through the tiles that its context allows. */
export const STEP_BY_STEP: Walker<(tile: Tile) => boolean> = (paths, neighbours, isOpen) => {
  for (const to of neighbours) if (isOpen(to)) paths.step(to, 1);
};

/** The open tiles to which no path over open tiles leads from `start`. */
export function tilesCutOff(
  paths: Pathfinder,
  start: Tile,
  isOpen: (tile: Tile) => boolean,
): Tile[] {
  const { cost } = paths.clear().from(start).search(STEP_BY_STEP, isOpen);
  const tiles: Tile[] = [];
  for (let tile = 0; tile < cost.length; tile++)
    if (cost[tile] === UNREACHABLE && isOpen(tile)) tiles.push(tile);
  return tiles;
}

/** For an overlay layer: the cost of each tile that the last search reached. */
export function costMarks(
  { reached, count, cost }: Pathfinder,
  tone?: TileMark['tone'],
): TileMark[] {
  return Array.from(reached.subarray(0, count), (tile) => ({ tile, text: cost[tile], tone }));
}
