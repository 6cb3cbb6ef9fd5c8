// The battlefield, painted once: patches of ground first, then the things that stand on them.
import {
  fillOval,
  fillRoundedRect,
  noise,
  type Pen,
  paintCanvas,
  paintFrame,
  paintWall,
  SQUARE_SIZE,
  Squares,
} from 'turnwright/kit';
import type { Look, SkirmishView } from '../../view.ts';
import { groundAt, squaresOf } from '../lookup.ts';
import { paintBrush, paintMoss, paintPebbles, paintRipples, paintTufts } from './scenery.ts';

const CLIFF = 13;

class Painter {
  constructor(
    private readonly pen: Pen,
    private readonly squares: Squares,
    private readonly looks: readonly Look[],
  ) {}

  paint(): void {
    const { pen, squares } = this;
    paintFrame(pen, squares, String, String);
    pen.save();
    pen.beginPath();
    pen.rect(0, 0, squares.width * SQUARE_SIZE, squares.height * SQUARE_SIZE);
    pen.clip();
    this.meadow();
    this.water();
    this.roads();
    this.chasms();
    this.hills();
    this.gridLines();
    this.each('brush', (tile) => paintBrush(pen, tile));
    this.each('wall', (tile) => {
      paintWall(pen, tile, (across, down) => this.lookBeside(tile, across, down) === 'wall');
      paintMoss(pen, tile);
    });
    pen.restore();
  }

  private lookBeside(tile: number, across: number, down: number): Look | undefined {
    const other = this.squares.beside(tile, across, down);
    return other === undefined ? undefined : this.looks[other];
  }

  /** Whether the square beside this one has the look. Ground runs on past the edge of the map. */
  private continues(look: Look, tile: number, across: number, down: number): boolean {
    return (this.lookBeside(tile, across, down) ?? look) === look;
  }

  /** Paints each square of one look, with the pen's origin at its corner. */
  private each(look: Look, paint: (tile: number) => void): void {
    for (const [tile, each] of this.looks.entries()) {
      if (each !== look) continue;
      const { x, y } = this.squares.corner(tile);
      this.pen.save();
      this.pen.translate(x, y);
      paint(tile);
      this.pen.restore();
    }
  }

  /** Fills all squares of one look as a single rounded shape, drawn in from its edge by `inset`. */
  private patch(look: Look, inset: number, fill: string, south = inset, north = inset): void {
    const path = new Path2D();
    for (const [tile, each] of this.looks.entries()) {
      if (each !== look) continue;
      const { x, y } = this.squares.corner(tile);
      const joins = (across: number, down: number): boolean =>
        this.continues(look, tile, across, down);
      const [left, right, top, bottom] = [joins(-1, 0), joins(1, 0), joins(0, -1), joins(0, 1)];
      const round = (one: boolean, other: boolean): number => (one || other ? 0 : 15 - inset);
      path.roundRect(x + inset, y + north, SQUARE_SIZE - 2 * inset, SQUARE_SIZE - north - south, [
        round(left, top),
        round(right, top),
        round(right, bottom),
        round(left, bottom),
      ]);
      // Bridges to joined neighbours, and the corner that four joined squares share.
      for (const across of [-1, 0, 1]) {
        for (const down of [-1, 0, 1]) {
          if (
            (across === 0 && down === 0) ||
            !joins(across, 0) ||
            !joins(0, down) ||
            !joins(across, down)
          )
            continue;
          const [x0, x1] = [
            [-1, inset + 1],
            [inset, SQUARE_SIZE - inset],
            [SQUARE_SIZE - inset - 1, SQUARE_SIZE + 1],
          ][across + 1];
          const [y0, y1] = [
            [-1, north + 1],
            [north, SQUARE_SIZE - south],
            [SQUARE_SIZE - south - 1, SQUARE_SIZE + 1],
          ][down + 1];
          if (x1 > x0 && y1 > y0) path.rect(x + x0, y + y0, x1 - x0, y1 - y0);
        }
      }
    }
    this.pen.fillStyle = fill;
    this.pen.fill(path);
  }

  private meadow(): void {
    const { pen, squares } = this;
    pen.fillStyle = '#5f8446';
    pen.fillRect(0, 0, squares.width * SQUARE_SIZE, squares.height * SQUARE_SIZE);
    for (const tile of this.looks.keys()) {
      const { x, y } = squares.corner(tile);
      pen.fillStyle =
        (squares.column(tile) + squares.row(tile)) % 2 === 0 ? '#ffffff08' : '#00000008';
      pen.fillRect(x, y, SQUARE_SIZE, SQUARE_SIZE);
      for (let blot = 0; blot < 4; blot++) {
        const size = 10 + noise(tile, blot) * 22;
        const tint = blot % 2 === 0 ? '#c9d66a12' : '#1c4a2812';
        fillOval(
          pen,
          x + noise(tile, blot + 4) * SQUARE_SIZE,
          y + noise(tile, blot + 8) * SQUARE_SIZE,
          size,
          size * 0.6,
          tint,
        );
      }
    }
    this.each('grass', (tile) => paintTufts(pen, tile, '#456b35', '#86ab5c'));
  }

  private water(): void {
    this.patch('water', -1, '#b3a672');
    this.patch('water', 3, '#3c6f78');
    this.patch('water', 3, '#6fb3b8', 3, 6);
    this.patch('water', 8, '#5aa3b3', 8, 11);
    this.patch('water', 14, '#4c95ad', 14, 17);
    this.each('water', (tile) => paintRipples(this.pen, tile));
  }

  private roads(): void {
    this.patch('road', 2, '#6f6a3d');
    this.patch('road', 4, '#a68d5e');
    this.patch('road', 10, '#b79f6e');
    this.each('road', (tile) => paintPebbles(this.pen, tile));
  }

  private chasms(): void {
    this.patch('chasm', -1, '#47552f');
    this.patch('chasm', 2, '#75593d');
    this.patch('chasm', 4, '#4d3a2b', 2, 11);
    this.patch('chasm', 7, '#2c221e', 2, 19);
    this.patch('chasm', 11, '#120f14', 3, 28);
  }

  private hills(): void {
    const { pen } = this;
    pen.translate(3, 5);
    this.patch('hill', 0, '#0000003d');
    pen.translate(-3, -5);
    this.patch('hill', 0, '#4a3824');
    this.patch('hill', 1.5, '#876742', 2.5);
    this.each('hill', (tile) => {
      if (this.continues('hill', tile, 0, 1)) return;
      for (let crack = 0; crack < 5; crack++) {
        fillRoundedRect(
          pen,
          [
            10 + crack * 10 + noise(tile, crack) * 5,
            SQUARE_SIZE - CLIFF,
            2,
            6 + noise(tile, crack + 5) * 5,
          ],
          1,
          '#5d452b',
        );
      }
    });
    this.patch('hill', 1.5, '#c3d184', CLIFF);
    this.patch('hill', 3.5, '#9ab760', CLIFF + 2);
    this.each('hill', (tile) => paintTufts(pen, tile, '#7c9c4a', '#c3d888'));
  }

  private gridLines(): void {
    const { pen, squares } = this;
    pen.fillStyle = '#10200a24';
    for (let x = 1; x < squares.width; x++)
      pen.fillRect(x * SQUARE_SIZE - 0.6, 0, 1.2, squares.height * SQUARE_SIZE);
    for (let y = 1; y < squares.height; y++)
      pen.fillRect(0, y * SQUARE_SIZE - 0.6, squares.width * SQUARE_SIZE, 1.2);
  }
}

export function paintGround(pen: Pen, view: SkirmishView): void {
  const looks = Array.from(view.terrain, (_, tile) => groundAt(view, tile).look);
  new Painter(pen, squaresOf(view), looks).paint();
}

/** A picture of one square of ground, cut from the middle of a meadow. */
export function swatchOf(look: Look): HTMLCanvasElement {
  const looks = new Array<Look>(9).fill('grass').with(4, look);
  return paintCanvas(
    { x: SQUARE_SIZE, y: SQUARE_SIZE, width: SQUARE_SIZE, height: SQUARE_SIZE },
    devicePixelRatio,
    (pen) => new Painter(pen, new Squares(3, 3), looks).paint(),
  );
}
