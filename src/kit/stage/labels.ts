import { Container, Graphics, Text, TextStyle } from 'pixi.js';
import { colour } from '../palette.ts';

/** Text is drawn this much larger than it is shown, to stay sharp at 4K. */
const TEXT_RESOLUTION = 4;

/** Labels with the same text and the very same style share one texture. */
const styles = new Map<string, TextStyle>();

export function label(text: string, size: number, fill: string, outline = size / 5): Text {
  const key = `${size} ${fill} ${outline}`;
  const stroke =
    outline > 0 ? { color: colour('night'), width: outline, join: 'round' as const } : undefined;
  const style =
    styles.get(key) ??
    new TextStyle({ fontFamily: 'Source Sans 3', fontWeight: '700', fontSize: size, fill, stroke });
  styles.set(key, style);
  return new Text({
    text,
    style,
    anchor: 0.5,
    resolution: TEXT_RESOLUTION,
    autoGenerateMipmaps: true,
  });
}

/** A few characters on a rounded plate. */
export function chip(text: string, size: number, plate: string, ink = colour('cream')): Container {
  const words = label(text, size, ink, 0);
  const width = Math.max(words.width + size * 0.7, size * 1.25);
  const height = size * 1.25;
  const back = new Graphics()
    .roundRect(-width / 2, -height / 2, width, height, height / 2)
    .fill(plate)
    .stroke({ color: colour('night'), width: 1.5 });
  return new Container({ children: [back, words] });
}

/** Removes and destroys everything in a layer. */
export function empty(layer: Container): void {
  for (const child of layer.removeChildren()) child.destroy({ children: true });
}
