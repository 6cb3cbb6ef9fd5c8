import { MAX_CELLS } from '../../engine/checks/limits.ts';
import { whole } from '../../engine/checks/values.ts';
import { NONE } from '../../engine/state/fields.ts';
import { type Chart, type Tile, Topology } from './topology.ts';

const ORTHOGONAL = [
  [0, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
];

const LINE_DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [-1, 1],
];

function tileAt(width: number, height: number, x: number, y: number): Tile {
  return x < 0 || y < 0 || x >= width || y >= height ? NONE : y * width + x;
}

/** Tiles as commands and files spell them: `x,y`, counted from the top left. */
export function tileNames(width: number, height: number): string[] {
  return Array.from(
    { length: width * height },
    (_, tile) => `${tile % width},${Math.floor(tile / width)}`,
  );
}

/** Squares in rows, joined to their four orthogonal neighbours. */
export class SquareGrid extends Topology {
  readonly x: Int32Array;
  readonly y: Int32Array;
  private spelt: readonly string[] | undefined = undefined;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    whole(1, MAX_CELLS)(width, 'The width of a board');
    whole(1, MAX_CELLS)(height, 'The height of a board');
    super(width * height, (tile) =>
      ORTHOGONAL.map(([across, down]) =>
        tileAt(width, height, (tile % width) + across, Math.floor(tile / width) + down),
      ).filter((next) => next !== NONE),
    );
    this.x = new Int32Array(this.size).map((_, tile) => tile % width);
    this.y = this.x.map((_, tile) => tile / width);
  }

  /** As commands and files spell them: `x,y`. */
  get names(): readonly string[] {
    this.spelt ??= tileNames(this.width, this.height);
    return this.spelt;
  }

  get chart(): Chart {
    return { kind: 'squares', width: this.width, height: this.height };
  }

  /** Every run of so many squares: across, down and along both diagonals. */
  lines(length: number): Tile[][] {
    const { x, y, size, width } = this;
    const lines: Tile[][] = [];
    for (const [across, down] of LINE_DIRECTIONS) {
      for (let start = 0; start < size; start++) {
        if (this.at(x[start] + across * (length - 1), y[start] + down * (length - 1)) === NONE)
          continue;
        const line = new Array<Tile>(length);
        for (let step = 0; step < length; step++)
          line[step] = start + step * (down * width + across);
        lines.push(line);
      }
    }
    return lines;
  }

  /** `NONE` off the edge. */
  at(x: number, y: number): Tile {
    return tileAt(this.width, this.height, x, y);
  }

  /** Manhattan distance. */
  distance(from: Tile, to: Tile): number {
    return Math.abs(this.x[from] - this.x[to]) + Math.abs(this.y[from] - this.y[to]);
  }

  inLine(from: Tile, to: Tile): boolean {
    return this.x[from] === this.x[to] || this.y[from] === this.y[to];
  }

  /** The square beside `tile` in the direction that leads from `from` to `to`, or `NONE`. */
  onward(tile: Tile, from: Tile, to: Tile): Tile {
    const { x, y } = this;
    return this.at(x[tile] + Math.sign(x[to] - x[from]), y[tile] + Math.sign(y[to] - y[from]));
  }

  /** Where the tile lands when the grid is given a half turn. */
  opposite(tile: Tile): Tile {
    return this.size - 1 - tile;
  }

  /** The tiles from `nearest` to `farthest` steps from the centre, row by row. */
  around(centre: Tile, nearest: number, farthest: number): Tile[] {
    const tiles: Tile[] = [];
    const x = this.x[centre];
    const y = this.y[centre];
    const bottom = Math.min(this.height - 1, y + farthest);
    for (let row = Math.max(0, y - farthest); row <= bottom; row++) {
      const down = Math.abs(row - y);
      const right = Math.min(this.width - 1, x + farthest - down);
      for (let column = Math.max(0, x - farthest + down); column <= right; column++) {
        if (down + Math.abs(column - x) >= nearest) tiles.push(row * this.width + column);
      }
    }
    return tiles;
  }
}
