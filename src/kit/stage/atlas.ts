import { CanvasSource, Rectangle, Sprite, Texture } from 'pixi.js';
import { ICON_BOX, outlineOf } from '../icons.ts';
import { type Pen, paintCanvas } from './canvas.ts';

const CELL = 192;
const GUTTER = 8;
/** A new picture sends its whole page to the graphics card again, so pages are small. */
const CELLS_ACROSS = 4;
/** Pixels to a board unit, enough to stay sharp at 4K. */
const DECAL_PIXELS_PER_UNIT = 4;

export function textureOf(canvas: HTMLCanvasElement, resolution = 1): Texture {
  return new Texture({
    source: new CanvasSource({ resource: canvas, resolution, autoGenerateMipmaps: true }),
  });
}

/** Icons and token shapes, drawn on first use into shared pages and tinted by their sprites. */
export class Atlas {
  private readonly textures = new Map<string, Texture>();
  private readonly pages: Texture[] = [];
  private readonly decals = new Map<string, Texture>();

  /** A centred sprite of the picture that `paint` draws in a unit square. */
  sprite(key: string, size: number, paint: (pen: Pen) => void): Sprite {
    const sprite = new Sprite({
      texture: this.textures.get(key) ?? this.add(key, paint),
      anchor: 0.5,
    });
    sprite.setSize(size);
    return sprite;
  }

  /** A centred sprite too wide or too fine for a cell, which `paint` draws round the origin. */
  decal(key: string, width: number, height: number, paint: (pen: Pen) => void): Sprite {
    const texture =
      this.decals.get(key) ??
      textureOf(
        paintCanvas(width, height, DECAL_PIXELS_PER_UNIT, (pen) => {
          pen.translate(width / 2, height / 2);
          paint(pen);
        }),
        DECAL_PIXELS_PER_UNIT,
      );
    this.decals.set(key, texture);
    return new Sprite({ texture, anchor: 0.5 });
  }

  icon(name: string, size: number, tint: string): Sprite {
    const sprite = this.sprite(`icon ${name}`, size, (pen) => {
      pen.scale(1 / ICON_BOX, 1 / ICON_BOX);
      pen.fillStyle = '#fff';
      pen.fill(new Path2D(outlineOf(name)));
    });
    sprite.tint = tint;
    return sprite;
  }

  /** A soft round light, for glows, sparks and smoke. */
  glow(size: number, tint: string): Sprite {
    const sprite = this.sprite('glow', size, (pen) => {
      const fill = pen.createRadialGradient(0.5, 0.5, 0, 0.5, 0.5, 0.5);
      fill.addColorStop(0.15, '#fff');
      fill.addColorStop(1, '#fff0');
      pen.fillStyle = fill;
      pen.fillRect(0, 0, 1, 1);
    });
    sprite.tint = tint;
    return sprite;
  }

  destroy(): void {
    for (const texture of [...this.pages, ...this.decals.values()]) texture.destroy(true);
  }

  private add(key: string, paint: (pen: Pen) => void): Texture {
    const cell = this.textures.size % (CELLS_ACROSS * CELLS_ACROSS);
    const side = CELL * CELLS_ACROSS;
    if (cell === 0) this.pages.push(textureOf(paintCanvas(side, side, 1, () => undefined)));
    const { source } = this.pages[this.pages.length - 1];
    const x = (cell % CELLS_ACROSS) * CELL + GUTTER;
    const y = Math.floor(cell / CELLS_ACROSS) * CELL + GUTTER;
    const size = CELL - 2 * GUTTER;
    const pen = (source.resource as HTMLCanvasElement).getContext('2d') as Pen;
    pen.save();
    pen.setTransform(size, 0, 0, size, x, y);
    paint(pen);
    pen.restore();
    source.update();
    const texture = new Texture({ source, frame: new Rectangle(x, y, size, size) });
    this.textures.set(key, texture);
    return texture;
  }
}
