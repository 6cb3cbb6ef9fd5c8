// Words and emblems for a board. Each is painted once, so showing it again costs only a sprite.
import { Container, type Sprite } from 'pixi.js';
import { colour } from '../palette.ts';
import type { Atlas } from './atlas.ts';
import { fillOval, fillRoundedRect, type Pen } from './canvas.ts';

let measuringPen: OffscreenCanvasRenderingContext2D | undefined;

/** The board's bold lettering at a size, for `pen.font`. */
export function fontOf(size: number): string {
  return `700 ${size}px "Source Sans 3"`;
}

function widthOf(text: string, size: number): number {
  measuringPen ??= new OffscreenCanvas(1, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  measuringPen.font = fontOf(size);
  return measuringPen.measureText(text).width;
}

function write(pen: Pen, text: string, size: number, fill: string, outline = 0): void {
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
