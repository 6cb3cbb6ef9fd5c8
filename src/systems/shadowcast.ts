import type { EightWayGrid } from './topology/eight-way-grid.ts';
import type { Tile } from './topology/topology.ts';

/** Beyond it, the slopes in `cast` are too coarse. */
const MAX_RADIUS = 256;

/**
 * A field of view by symmetric shadowcasting: a clear tile is seen when its centre is, so whoever
 * sees is seen, and an opaque one when any of it is. The map must have an opaque rim.
 */
export class Shadowcaster {
  /** The first `count` are the tiles in view. One on a diagonal may be listed twice. */
  readonly seen: Int32Array;
  count = 0;
  /** The beams still to follow: for each, its next row and its two slopes. Recursion is slower. */
  private readonly beams: Int32Array;

  constructor(private readonly grid: EightWayGrid) {
    this.seen = new Int32Array(grid.size * 2);
    this.beams = new Int32Array(grid.size * 3);
  }

  /** `isOpaque` has a 0 or a 1 for each kind of ground. The field is square, as distance is. */
  cast(origin: Tile, radius: number, ground: Int16Array, isOpaque: Uint8Array): this {
    // Slopes are whole numbers of 2^-20 columns a row, so a row is found without dividing. The
    // slack is more than their rounding and, up to a radius of 256, less than any true gap, so ties
    // come out exactly. These are local because a bundle's top-level names are not folded.
    const PLACES = 20;
    const WHOLE = 1 << PLACES;
    const HALF = WHOLE >> 1;
    const SLACK = 512;
    const { seen, beams } = this;
    const { width, height } = this.grid;
    if (Math.min(radius, Math.max(width, height)) > MAX_RADIUS)
      throw new Error(`Sight reaches at most ${MAX_RADIUS} tiles, not ${radius}`);
    let count = 0;
    seen[count++] = origin;
    for (let quadrant = 0; quadrant < 4 && radius > 0; quadrant++) {
      const sideways = quadrant < 2 ? 1 : width;
      const outward = (quadrant < 2 ? width : 1) * (quadrant % 2 === 0 ? -1 : 1);
      let stackSize = 0;
      let row = 1;
      let slope = -WHOLE;
      let endSlope = WHOLE;
      for (;;) {
        const start = Math.imul(row, slope);
        const end = Math.imul(row, endSlope);
        const first = (start + HALF + SLACK) >> PLACES;
        const last = (end + HALF - SLACK) >> PLACES;
        let tile = (origin + Math.imul(row, outward) + Math.imul(first, sideways)) | 0;
        let blocks = isOpaque[ground[tile]];
        // Only at the two ends of a row can a tile's centre lie outside the beam.
        if (blocks === 1 || first << PLACES >= start - SLACK) seen[count++] = tile;
        for (let column = first + 1; column <= last; column++) {
          tile = (tile + sideways) | 0;
          seen[count++] = tile;
          if (isOpaque[ground[tile]] === blocks) continue;
          blocks ^= 1;
          const edge = (((column << PLACES) - HALF) / row) | 0;
          if (blocks === 0) slope = edge;
          else if (row < radius) {
            beams[stackSize++] = row + 1;
            beams[stackSize++] = slope;
            beams[stackSize++] = edge;
          }
        }
        if (blocks === 0 && last << PLACES > end + SLACK) count--;
        if (blocks === 0 && row < radius) row++;
        else if (stackSize === 0) break;
        else {
          endSlope = beams[--stackSize];
          slope = beams[--stackSize];
          row = beams[--stackSize];
        }
      }
    }
    this.count = count;
    return this;
  }
}
