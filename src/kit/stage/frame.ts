// The wooden frame round a board of squares, which carries the names of its columns and rows.
import { type Bounds, fillRoundedRect, type Pen, verticalGradient } from './canvas.ts';
import { fontOf } from './labels.ts';
import { SQUARE_SIZE } from './tiles.ts';

const FRAME = 20;

/** In squares. */
interface Size {
  readonly width: number;
  readonly height: number;
}

/** What a board of squares covers with its frame. */
export function frameBounds({ width, height }: Size): Bounds {
  return {
    x: -FRAME,
    y: -FRAME,
    width: width * SQUARE_SIZE + 2 * FRAME,
    height: height * SQUARE_SIZE + 2 * FRAME,
  };
}

/** Paints a wooden frame for a board of squares, with a name for each column and row. */
export function paintFrame(
  pen: Pen,
  squares: Size,
  columnName: (x: number) => string,
  rowName: (y: number) => string,
  textSize = 14,
): void {
  const [width, height] = [squares.width * SQUARE_SIZE, squares.height * SQUARE_SIZE];
  fillRoundedRect(pen, [-FRAME, -FRAME, width + 2 * FRAME, height + 2 * FRAME], 10, '#8a6a3c');
  fillRoundedRect(
    pen,
    [1.5 - FRAME, 1.5 - FRAME, width + 2 * FRAME - 3, height + 2 * FRAME - 3],
    9,
    verticalGradient(pen, 0, height, '#4d3722', '#332416'),
  );
  fillRoundedRect(pen, [-2, -2, width + 4, height + 4], 2, '#17100a');
  pen.fillStyle = '#dcc594';
  pen.font = fontOf(textSize);
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  for (let x = 0; x < squares.width; x++)
    pen.fillText(columnName(x), (x + 0.5) * SQUARE_SIZE, -FRAME / 2);
  for (let y = 0; y < squares.height; y++)
    pen.fillText(rowName(y), -FRAME / 2, (y + 0.5) * SQUARE_SIZE);
}
