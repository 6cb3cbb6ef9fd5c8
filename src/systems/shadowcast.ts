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

  /** One row, between the slopes `firstRise / firstRun` and `endRise / endRun`. */
  private scan(
    row: number,
    firstRise: number,
    firstRun: number,
    endRise: number,
    endRun: number,
  ): void {
    const { ground, isOpaque, seen, sideways } = this;
    const middle = this.origin + row * this.outward;
    const first = Math.floor((2 * row * firstRise + firstRun) / (2 * firstRun)) | 0;
    const last = Math.ceil((2 * row * endRise - endRun) / (2 * endRun)) | 0;
    const goesOn = row < this.radius;
    let rise = firstRise;
    let run = firstRun;
    let wasClear = false;
    for (let column = first; column <= last; column++) {
      const tile = middle + column * sideways;
      const isClear = isOpaque[ground[tile]] === 0;
      if (!isClear || (column * run >= row * rise && column * endRun <= row * endRise)) {
        seen[this.count++] = tile;
      }
      if (isClear && !wasClear && column > first) {
        rise = 2 * column - 1;
        run = 2 * row;
      }
      if (!isClear && wasClear && goesOn) this.scan(row + 1, rise, run, 2 * column - 1, 2 * row);
      wasClear = isClear;
    }
    if (wasClear && goesOn) this.scan(row + 1, rise, run, endRise, endRun);
  }
}
