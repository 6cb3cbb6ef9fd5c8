// Words and emblems for a board. Each is painted once, so showing it again costs only a sprite.
import { Container, type PointData, type Sprite } from 'pixi.js';
import { ICON_BOX, iconOutline } from '../icons.ts';
import { colour } from '../palette.ts';
import type { Atlas } from './atlas.ts';
import { fillOval, fillRoundedRect, type Pen, verticalGradient } from './canvas.ts';

let measuringPen: OffscreenCanvasRenderingContext2D | undefined;

/** The board's bold lettering at a size, for `pen.font`. */
export function fontOf(size: number): string {
  return `700 ${size}px "Source Sans 3"`;
}

/** @internal */
export function widthOf(text: string, size: number): number {
  measuringPen ??= new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  measuringPen.font = fontOf(size);
  return measuringPen.measureText(text).width;
}

/** @internal Centred on the origin. */
export function write(pen: Pen, text: string, size: number, fill: string, outline = 0): void {
  const baseline = size / 3;
  pen.font = fontOf(size);
  pen.textAlign = 'center';
  pen.lineJoin = 'round';
  pen.lineWidth = outline;
  pen.strokeStyle = colour('night');
  if (outline > 0) pen.strokeText(text, 0, baseline);
  pen.fillStyle = fill;
  pen.fillText(text, 0, baseline);
}

/** Paints an icon standing on the ground, shaded through the colours of `face` and inked round its edge. */
export function paintIcon(
  pen: Pen,
  icon: string,
  { x, y }: PointData,
  size: number,
  face: readonly string[],
  edge: string,
): void {
  const path = new Path2D(iconOutline(icon));
  pen.save();
  pen.translate(x - size / 2, y - size / 2);
  pen.scale(size / ICON_BOX, size / ICON_BOX);
  pen.lineJoin = 'round';
  pen.lineWidth = 46;
  pen.strokeStyle = edge;
  pen.stroke(path);
  pen.fillStyle = verticalGradient(pen, 0, ICON_BOX, ...face);
  pen.fill(path);
  pen.restore();
}

/** A few words with a dark outline, centred. Each is painted once, so showing it again is cheap. */
export function textSprite(
  atlas: Atlas,
  text: string,
  size: number,
  fill: string,
  outline = size / 5,
): Sprite {
  const key = `label ${size} ${fill} ${outline} ${text}`;
  return atlas.decal(key, widthOf(text, size) + outline + 2, size * 1.2 + outline, (pen) =>
    write(pen, text, size, fill, outline),
  );
}

/** A few characters on a rounded plate. */
export function chipSprite(
  atlas: Atlas,
  text: string,
  size: number,
  fill: string,
  ink = colour('cream'),
): Sprite {
  const height = size * 1.25;
  const width = Math.max(widthOf(text, size) + size * 0.7, height);
  return atlas.decal(`chip ${size} ${fill} ${ink} ${text}`, width + 3, height + 3, (pen) => {
    fillRoundedRect(pen, [-width / 2, -height / 2, width, height], height / 2, fill);
    pen.lineWidth = 1.5;
    pen.strokeStyle = colour('night');
    pen.stroke();
    write(pen, text, size, ink);
  });
}

/** An icon on a disc with a light rim. */
export function plateSprite(atlas: Atlas, icon: string, size: number, fill: string): Container {
  const disc = atlas.decal(`plate ${size} ${fill}`, size + 2, size + 2, (pen) => {
    fillOval(pen, 0, 0, size / 2, size / 2, colour('cream'));
    fillOval(pen, 0, 0, size * 0.435, size * 0.435, fill);
  });
  return new Container({ children: [disc, atlas.icon(icon, size * 0.66, colour('cream'))] });
}

/** Removes and destroys everything in a layer. */
export function clearLayer(layer: Container): void {
  for (const child of layer.removeChildren()) child.destroy({ children: true });
}
