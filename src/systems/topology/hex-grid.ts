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

function lengthOf(q: number, r: number): number {
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

/** Every hex within `radius` steps of the origin, the nearest first. */
export function hexesWithin(radius: number): Axial[] {
  const span = Array.from({ length: 2 * radius + 1 }, (_, place) => place - radius);
  return span
    .flatMap((r) => span.map((q): Axial => [q, r]))
    .filter(([q, r]) => lengthOf(q, r) <= radius)
    .sort((a, b) => lengthOf(...a) - lengthOf(...b));
}

/** Any set of hexes in axial coordinates, each joined to those of its six neighbours that are in it. */
export class HexGrid extends Topology {
  readonly q: Int32Array;
  readonly r: Int32Array;
  /** As commands and files spell them: `q,r`. */
  readonly names: readonly string[];
  readonly chart: Chart;
  private readonly knownRays: (readonly Tile[])[][] = [];

  constructor(hexes: readonly Axial[]) {
    const names = hexes.map((hex) => hex.join());
    const tiles = new Map(names.map((name, tile) => [name, tile]));
    super(hexes.length, (tile) =>
      HEX_STEPS.flatMap(([q, r]) => tiles.get(`${hexes[tile][0] + q},${hexes[tile][1] + r}`) ?? []),
    );
    this.names = names;
    this.chart = { kind: 'hexes', points: hexes };
    this.q = Int32Array.from(hexes, ([q]) => q);
    this.r = Int32Array.from(hexes, ([, r]) => r);
  }

  /** `NONE` off the edge. */
  at(q: number, r: number): Tile {
    const tile = this.names.indexOf(`${q},${r}`);
    return tile < 0 ? NONE : tile;
  }

  /** For each of the `HEX_STEPS`, the tiles in a straight line from this one to the edge, the nearest first. */
  rays(from: Tile): readonly (readonly Tile[])[] {
    this.knownRays[from] ??= HEX_STEPS.map((step) => this.ray(from, step));
    return this.knownRays[from];
  }

  private ray(from: Tile, step: Axial): Tile[] {
    const next = this.at(this.q[from] + step[0], this.r[from] + step[1]);
    return next === NONE ? [] : [next, ...this.ray(next, step)];
  }

  distance(from: Tile, to: Tile): number {
    return lengthOf(this.q[from] - this.q[to], this.r[from] - this.r[to]);
  }
}
