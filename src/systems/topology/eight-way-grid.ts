import { NONE } from '../../engine/state/fields.ts';
import { SquareGrid } from './square-grid.ts';
import { type Chart, type Tile, Topology } from './topology.ts';

/** The names of an `EightWayGrid`'s steps. The straight ones come first, so that searches prefer them. */
export const DIRECTIONS = ['n', 'w', 'e', 's', 'nw', 'ne', 'sw', 'se'] as const;
const OFFSETS = [
  [0, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];
export const STRAIGHT_DIRECTIONS = 4;

/** Squares joined to their eight neighbours. */
export class EightWayGrid extends Topology {
  /** The same squares, joined to four. */
  readonly squares: SquareGrid;
  readonly x: Int32Array;
  readonly y: Int32Array;
  /** What a step in each of the `DIRECTIONS` adds to a tile. Whoever uses these needs a solid rim. */
  readonly steps: readonly number[];

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    const squares = new SquareGrid(width, height);
    const { x, y } = squares;
    super(squares.size, (tile) =>
      OFFSETS.map(([across, down]) => squares.at(x[tile] + across, y[tile] + down)).filter(
        (next) => next !== NONE,
      ),
    );
    this.squares = squares;
    this.x = x;
    this.y = y;
    this.steps = OFFSETS.map(([across, down]) => down * width + across);
  }

  /** As commands and files spell them: `x,y`. */
  get names(): readonly string[] {
    return this.squares.names;
  }

  get chart(): Chart {
    return this.squares.chart;
  }

  /** The larger of the two axis gaps. */
  distance(from: Tile, to: Tile): number {
    return Math.max(Math.abs(this.x[from] - this.x[to]), Math.abs(this.y[from] - this.y[to]));
  }

  /** The index in `DIRECTIONS` of the step to a neighbour. */
  direction(from: Tile, to: Tile): number {
    return this.steps.indexOf(to - from);
  }

  isDiagonal(from: Tile, to: Tile): boolean {
    return !this.squares.inLine(from, to);
  }

  /** Whether they share a row, a column or a diagonal. */
  inLine(from: Tile, to: Tile): boolean {
    const { x, y, squares } = this;
    return squares.inLine(from, to) || Math.abs(x[from] - x[to]) === Math.abs(y[from] - y[to]);
  }

  /**
   * The first `length` tiles of the line that leaves `from` and passes through `through`. Where it
   * runs exactly between two tiles, `lean` says whether it takes the one nearer its main axis.
   */
  ray(from: Tile, through: Tile, length: number, lean: 'in' | 'out'): Tile[] {
    const { x, y } = this;
    const span = this.distance(from, through);
    const along = (gap: number, step: number): number =>
      Math.sign(gap) *
      Math.floor((2 * Math.abs(gap) * step + span - (lean === 'out' ? 0 : 1)) / (2 * span));
    return Array.from({ length }, (_, passed) =>
      this.squares.at(
        x[from] + along(x[through] - x[from], passed + 1),
        y[from] + along(y[through] - y[from], passed + 1),
      ),
    ).filter((tile) => tile !== NONE);
  }
}
