/** What still pictures are painted with. */
export type Pen = CanvasRenderingContext2D;

/** A rectangle, in board units. */
export interface Bounds {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A picture of a rectangle, painted in board units at `scale` pixels to the unit. */
export function paintCanvas(
  { x, y, width, height }: Bounds,
  scale: number,
  paint: (pen: Pen) => void,
): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(width * scale);
  canvas.height = Math.ceil(height * scale);
  const pen = canvas.getContext('2d') as Pen;
  pen.scale(scale, scale);
  pen.translate(-x, -y);
  paint(pen);
  return canvas;
}

/** A number from 0 to 1 that depends only on its arguments, so that ground always looks the same. */
export function noise(place: number, salt: number): number {
  let word = Math.imul(place + 1, 0x9e3779b1) ^ Math.imul(salt + 1, 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 15), 0x2c1b3c6d);
  return (Math.imul(word ^ (word >>> 13), 0x297a2d39) >>> 0) / 0x100000000;
}

/** A fill that runs through evenly spaced colours from `top` to `bottom`. */
export function verticalGradient(
  pen: Pen,
  top: number,
  bottom: number,
  ...colours: string[]
): CanvasGradient {
  const fill = pen.createLinearGradient(0, top, 0, bottom);
  for (const [index, each] of colours.entries())
    fill.addColorStop(index / (colours.length - 1), each);
  return fill;
}

/** Fills an ellipse round a centre; `wide` and `tall` are its radii. Its path stays, for a stroke. */
export function fillOval(
  pen: Pen,
  x: number,
  y: number,
  wide: number,
  tall: number,
  fill: string | CanvasGradient,
): void {
  pen.fillStyle = fill;
  pen.beginPath();
  pen.ellipse(x, y, wide, tall, 0, 0, 2 * Math.PI);
  pen.fill();
}

/** Fills a box with round corners. Its path stays, for a stroke. */
export function fillRoundedRect(
  pen: Pen,
  box: readonly [x: number, y: number, wide: number, tall: number],
  radius: number | number[],
  fill: string | CanvasGradient,
): void {
  pen.fillStyle = fill;
  pen.beginPath();
  pen.roundRect(...box, radius);
  pen.fill();
}
