import { NONE } from '../engine/state/fields.ts';
import type { Tile, Topology } from './topology.ts';

/** The cost of a step that cannot be taken, and of a tile that was not reached. */
export const UNREACHABLE = 0x3fffffff;

/** What steps cost whoever is walking. A step costs the sum of both parts, and at least 1. */
export interface Walker<Context> {
  /** The part that is the same for every step out of a tile. */
  leave(context: Context, tile: Tile): number;
  /** The rest, or `UNREACHABLE`. */
  enter(context: Context, from: Tile, to: Tile): number;
  /** Among equally cheap paths, the one through the fewest shunned tiles wins. */
  shuns(context: Context, tile: Tile): boolean;
  /** No step costs less. Most tiles of a limited search lie on its rim, and this spares going on from them. */
  cheapest?(context: Context): number;
}

/** Cheapest paths by Dijkstra's method. Its arrays hold the last search and are reused. */
export class Pathfinder {
  readonly cost: Int32Array;
  /** The first `count` are the tiles reached, cheapest first. */
  readonly reached: Int16Array;
  count = 0;
  private readonly previous: Int16Array;
  private readonly risk: Int16Array;
  private readonly heapTiles: Int16Array;
  private readonly heapCosts: Int32Array;
  private heapSize = 0;

  constructor(private readonly topology: Topology) {
    const { size, edges } = topology;
    this.cost = new Int32Array(size).fill(UNREACHABLE);
    this.reached = new Int16Array(size);
    this.previous = new Int16Array(size);
    this.risk = new Int16Array(size);
    this.heapTiles = new Int16Array(size + edges.length + 1);
    this.heapCosts = new Int32Array(size + edges.length + 1);
  }

  /** Forgets the last search. Only the tiles that it touched are visited. */
  clear(): this {
    const { cost, reached, heapTiles } = this;
    for (let index = 0; index < this.count; index++) cost[reached[index]] = UNREACHABLE;
    for (let index = 1; index <= this.heapSize; index++) cost[heapTiles[index]] = UNREACHABLE;
    this.count = 0;
    this.heapSize = 0;
    return this;
  }

  /**
   * Adds a starting tile. With several, the costs form a map of the distance to the nearest; one
   * with a `handicap` counts as that much further away.
   */
  from(tile: Tile, handicap = 0): this {
    if (this.cost[tile] <= handicap) return this;
    this.cost[tile] = handicap;
    this.previous[tile] = NONE;
    this.risk[tile] = 0;
    this.push(tile, handicap);
    return this;
  }

  /** Finds every tile that costs at most `limit`, but stops early once it has reached `goal`. */
  search<Context>(walker: Walker<Context>, context: Context, limit: number, goal = NONE): this {
    const { cost, previous, risk, reached } = this;
    const { firstEdge, edges } = this.topology;
    const farthest = limit - (walker.cheapest?.(context) ?? 1);
    while (this.heapSize > 0) {
      const tile = this.heapTiles[1];
      const spent = this.heapCosts[1];
      this.pop();
      if (spent > cost[tile]) continue;
      reached[this.count++] = tile;
      if (tile === goal) break;
      if (spent > farthest) continue;
      const leaving = walker.leave(context, tile);
      for (let edge = firstEdge[tile]; edge < firstEdge[tile + 1]; edge++) {
        const next = edges[edge];
        if (cost[next] <= spent) continue;
        const entering = walker.enter(context, tile, next);
        if (entering === UNREACHABLE) continue;
        const total = spent + Math.max(1, leaving + entering);
        if (total > limit || total > cost[next]) continue;
        const risked = risk[tile] + (walker.shuns(context, next) ? 1 : 0);
        if (total < cost[next]) this.push(next, total);
        else if (risked >= risk[next]) continue;
        cost[next] = total;
        previous[next] = tile;
        risk[next] = risked;
      }
    }
    return this;
  }

  /** The tiles stepped on, in order, on the way to a tile that was reached. */
  pathTo(goal: Tile): Tile[] {
    const path: Tile[] = [];
    for (let tile = goal; this.previous[tile] !== NONE; tile = this.previous[tile]) path.push(tile);
    return path.reverse();
  }

  /** How many shunned tiles lie on the path to a tile that was reached. */
  riskTo(goal: Tile): number {
    return this.risk[goal];
  }

  private push(tile: Tile, cost: number): void {
    const { heapTiles, heapCosts } = this;
    let at = ++this.heapSize;
    for (; at > 1 && heapCosts[at >> 1] > cost; at >>= 1) {
      heapTiles[at] = heapTiles[at >> 1];
      heapCosts[at] = heapCosts[at >> 1];
    }
    heapTiles[at] = tile;
    heapCosts[at] = cost;
  }

  private pop(): void {
    const { heapTiles, heapCosts } = this;
    const tile = heapTiles[this.heapSize];
    const cost = heapCosts[this.heapSize];
    const size = --this.heapSize;
    let at = 1;
    for (let child = 2; child <= size; child = at << 1) {
      if (child < size && heapCosts[child + 1] < heapCosts[child]) child++;
      if (heapCosts[child] >= cost) break;
      heapTiles[at] = heapTiles[child];
      heapCosts[at] = heapCosts[child];
      at = child;
    }
    heapTiles[at] = tile;
    heapCosts[at] = cost;
  }
}

const OPEN_TILES: Walker<(tile: Tile) => boolean> = {
  leave: () => 0,
  enter: (isOpen, _from, to) => (isOpen(to) ? 1 : UNREACHABLE),
  shuns: () => false,
};

/** The open tiles to which no path over open tiles leads from `start`. */
export function cutOff(paths: Pathfinder, start: Tile, isOpen: (tile: Tile) => boolean): Tile[] {
  const { cost } = paths.clear().from(start).search(OPEN_TILES, isOpen, UNREACHABLE);
  return [...cost.keys()].filter((tile) => cost[tile] === UNREACHABLE && isOpen(tile));
}
