import type { EightWayGrid } from './eight-way-grid.ts';
import type { Tile } from './topology.ts';

/**
 * Symmetric shadowcasting: a clear tile is seen when its centre is, so whoever sees is seen, and
 * an opaque one when any of it is. Slopes are fractions of whole numbers, so nothing is rounded.
 */
export class Shadowcaster {
  /** The first `count` are the tiles in view. One on a diagonal may be listed twice. */
  readonly seen: Int16Array;
  count = 0;
  private ground: Int16Array = new Int16Array();
  private isOpaque: Uint8Array = new Uint8Array();
  private origin: Tile = 0;
  private radius = 0;
  private outward = 0;
  private sideways = 0;

  constructor(private readonly grid: EightWayGrid) {
    this.seen = new Int16Array(grid.squares.size * 2);
  }

  /** `isOpaque` is indexed by kind of ground. The field is square, as distance is. */
  cast(origin: Tile, radius: number, ground: Int16Array, isOpaque: Uint8Array): this {
    const { width } = this.grid;
    this.ground = ground;
    this.isOpaque = isOpaque;
    this.origin = origin;
    this.radius = radius;
    this.seen[0] = origin;
    this.count = 1;
    if (radius === 0) return this;
    this.scanQuarter(-width, 1);
    this.scanQuarter(width, 1);
    this.scanQuarter(-1, width);
    this.scanQuarter(1, width);
    return this;
  }

  private scanQuarter(outward: number, sideways: number): void {
    this.outward = outward;
    this.sideways = sideways;
    this.scan(1, -1, 1, 1, 1);
  }

  /** From a row outward, between the slopes `firstRise / firstRun` and `endRise / endRun`. */
  private scan(
    firstRow: number,
    firstRise: number,
    firstRun: number,
    endRise: number,
    endRun: number,
  ): void {
    const { ground, isOpaque, seen, sideways, outward, origin, radius } = this;
    let rise = firstRise;
    let run = firstRun;
    let wasClear = true;
    for (let row = firstRow; wasClear && row <= radius; row++) {
      const first = Math.floor((2 * row * rise + run) / (2 * run)) | 0;
      const last = Math.ceil((2 * row * endRise - endRun) / (2 * endRun)) | 0;
      // Only at the two ends of a row can a tile's centre lie outside the slopes.
      const firstCentre = first * run >= row * rise ? first : first + 1;
      const lastCentre = last * endRun <= row * endRise ? last : last - 1;
      let tile = origin + row * outward + first * sideways;
      let { count } = this;
      wasClear = false;
      for (let column = first; column <= last; column++, tile += sideways) {
        if (isOpaque[ground[tile]] === 0) {
          if (column >= firstCentre && column <= lastCentre) seen[count++] = tile;
          if (!wasClear && column > first) {
            rise = 2 * column - 1;
            run = 2 * row;
          }
          wasClear = true;
        } else {
          seen[count++] = tile;
          if (wasClear && row < radius) {
            this.count = count;
            this.scan(row + 1, rise, run, 2 * column - 1, 2 * row);
            count = this.count;
          }
          wasClear = false;
        }
      }
      this.count = count;
    }
  }
}
