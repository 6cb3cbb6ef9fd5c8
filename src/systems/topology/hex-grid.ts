import { listOf, must, refuse, whole } from '../../engine/checks/values.ts';
import { NONE } from '../../engine/state/fields.ts';
import { type Chart, type Tile, Topology } from './topology.ts';

/** A hex's axial coordinates. */
export type Axial = readonly [q: number, r: number];

/** The six steps from a hex, in order round it. */
export const HEX_STEPS: readonly Axial[] = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
];

/** The largest that a board has tiles for. */
const MAX_RADIUS = 295;
const MAX_COORDINATE = 500_000;

const isCoordinate = (each: number): boolean =>
  Number.isInteger(each) && Math.abs(each) <= MAX_COORDINATE;

const checkHexes = listOf(
  must(
    'a pair of whole numbers, [q, r]',
    (hex) => Array.isArray(hex) && hex.length === 2 && hex.every(isCoordinate),
  ),
  'hexesWithin(3)',
  1,
);

function keyOf(q: number, r: number): number {
  return q * 4 * MAX_COORDINATE + r;
}

function lengthOf(q: number, r: number): number {
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

/** Every hex within `radius` steps of the origin, the nearest first. */
export function hexesWithin(radius: number): Axial[] {
  whole(0, MAX_RADIUS)(radius, 'The radius of hexesWithin');
  const span = Array.from({ length: 2 * radius + 1 }, (_, place) => place - radius);
  return span
    .flatMap((r) => span.map((q): Axial => [q, r]))
    .filter(([q, r]) => lengthOf(q, r) <= radius)
    .sort((a, b) => lengthOf(a[0], a[1]) - lengthOf(b[0], b[1]));
}

/** Any set of hexes in axial coordinates, each joined to those of its six neighbours that are in it. */
export class HexGrid extends Topology {
  readonly q: Int32Array;
  readonly r: Int32Array;
  readonly chart: Chart;
  private readonly tiles: ReadonlyMap<number, Tile>;
  private readonly knownRays: (readonly Tile[])[][] = [];
  private spelt: readonly string[] | undefined = undefined;

  constructor(hexes: readonly Axial[]) {
    checkHexes(hexes, "HexGrid's hexes");
    super(hexes.length, (tile) =>
      HEX_STEPS.map(([q, r]) => this.at(this.q[tile] + q, this.r[tile] + r)).filter(
        (next) => next !== NONE,
      ),
    );
    const tiles = new Map<number, Tile>();
    for (const [tile, [q, r]] of hexes.entries())
      if (tiles.set(keyOf(q, r), tile).size === tile) refuse(`HexGrid has the hex ${q},${r} twice`);
    this.tiles = tiles;
    this.chart = { kind: 'hexes', points: hexes };
    this.q = new Int32Array(hexes.length).map((_, tile) => hexes[tile][0]);
    this.r = this.q.map((_, tile) => hexes[tile][1]);
  }

  /** As commands and files spell them: `q,r`. */
  get names(): readonly string[] {
    this.spelt ??= Array.from(this.q, (q, tile) => `${q},${this.r[tile]}`);
    return this.spelt;
  }

  /** `NONE` off the edge. */
  at(q: number, r: number): Tile {
    return this.tiles.get(keyOf(q, r)) ?? NONE;
  }

  /** For each of the `HEX_STEPS`, the tiles in a straight line from this one to the edge, the nearest first. */
  rays(from: Tile): readonly (readonly Tile[])[] {
    this.knownRays[from] ??= HEX_STEPS.map((step) => this.ray(from, step));
    return this.knownRays[from];
  }

  private ray(from: Tile, [across, down]: Axial): Tile[] {
    const onward = (tile: Tile): Tile => this.at(this.q[tile] + across, this.r[tile] + down);
    const tiles: Tile[] = [];
    for (let next = onward(from); next !== NONE; next = onward(next)) tiles.push(next);
    return tiles;
  }

  distance(from: Tile, to: Tile): number {
    return lengthOf(this.q[from] - this.q[to], this.r[from] - this.r[to]);
  }
}
