import { CanvasSource, Rectangle, Sprite, Texture } from 'pixi.js';
import { ICON_BOX, iconOutline } from '../icons.ts';
import type { Pen } from './canvas.ts';

const CELL = 192;
const GUTTER = 8;
/** A new picture sends its whole page to the graphics card again, so pages are small. */
const CELLS_ACROSS = 4;
/** Pixels to a board unit in a decal, before the atlas is magnified. */
const DECAL_PIXELS_PER_UNIT = 4;
/** A cell is sharp up to this many pixels to a board unit, on a piece as large as a square. */
const CELL_PIXELS_PER_UNIT = 3;
const MAX_MAGNIFICATION = 3;

/** A Pixi texture of a painted canvas, with mipmaps. Its maker must destroy it. */
export function textureOf(canvas: HTMLCanvasElement): Texture {
  return new Texture({ source: new CanvasSource({ resource: canvas, autoGenerateMipmaps: true }) });
}

/** A texture that remembers what is on it, and so can change its resolution under its sprites. */
class Sheet {
  readonly texture: Texture;
  private readonly paints: ((pen: Pen) => void)[] = [];

  constructor(
    width: number,
    height: number,
    /** Its pixels to a unit, unmagnified. */
    private readonly density: number,
    magnification: number,
  ) {
    const source = new CanvasSource({
      width: Math.ceil(width * density) / density,
      height: Math.ceil(height * density) / density,
      resolution: density * magnification,
      autoGenerateMipmaps: true,
    });
    this.texture = new Texture({ source });
  }

  add(paint: (pen: Pen) => void): void {
    this.paints.push(paint);
    this.draw([paint]);
  }

  magnify(magnification: number): void {
    const { source } = this.texture;
    source.resize(source.width, source.height, this.density * magnification);
    this.draw(this.paints);
  }

  private draw(paints: readonly ((pen: Pen) => void)[]): void {
    const { source } = this.texture;
    const pen = (source.resource as HTMLCanvasElement).getContext('2d') as Pen;
    for (const paint of paints) {
      pen.save();
      pen.scale(source.resolution, source.resolution);
      paint(pen);
      pen.restore();
    }
    source.update();
  }
}

/** Icons and token shapes, drawn on first use into shared pages and tinted by their sprites. */
export class Atlas {
  private readonly textures = new Map<string, Texture>();
  private readonly pages: Sheet[] = [];
  private readonly decals = new Map<string, Sheet>();
  private magnification = 1;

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
    let sheet = this.decals.get(key);
    if (sheet === undefined) {
      sheet = new Sheet(width, height, DECAL_PIXELS_PER_UNIT, this.magnification);
      sheet.add((pen) => {
        pen.translate(width / 2, height / 2);
        paint(pen);
      });
      this.decals.set(key, sheet);
    }
    return new Sprite({ texture: sheet.texture, anchor: 0.5 });
  }

  /** A centred sprite of an icon. */
  icon(name: string, size: number, tint: string): Sprite {
    const sprite = this.sprite(`icon ${name}`, size, (pen) => {
      pen.scale(1 / ICON_BOX, 1 / ICON_BOX);
      pen.fillStyle = '#fff';
      pen.fill(new Path2D(iconOutline(name)));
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

  /** @internal Paints everything again if this zoom needs another resolution, and says whether it did. */
  sharpen(pixelsPerUnit: number): boolean {
    const wanted = Math.min(MAX_MAGNIFICATION, Math.ceil(pixelsPerUnit / CELL_PIXELS_PER_UNIT));
    if (wanted === this.magnification) return false;
    this.magnification = wanted;
    for (const sheet of this.sheets) sheet.magnify(wanted);
    return true;
  }

  /** @internal */
  destroy(): void {
    for (const { texture } of this.sheets) texture.destroy(true);
  }

  private get sheets(): Sheet[] {
    return [...this.pages, ...this.decals.values()];
  }

  private add(key: string, paint: (pen: Pen) => void): Texture {
    const cell = this.textures.size % (CELLS_ACROSS * CELLS_ACROSS);
    const side = CELL * CELLS_ACROSS;
    if (cell === 0) this.pages.push(new Sheet(side, side, 1, this.magnification));
    const page = this.pages[this.pages.length - 1];
    const x = (cell % CELLS_ACROSS) * CELL + GUTTER;
    const y = Math.floor(cell / CELLS_ACROSS) * CELL + GUTTER;
    const size = CELL - 2 * GUTTER;
    page.add((pen) => {
      pen.transform(size, 0, 0, size, x, y);
      paint(pen);
    });
    const { source } = page.texture;
    const texture = new Texture({ source, frame: new Rectangle(x, y, size, size) });
    this.textures.set(key, texture);
    return texture;
  }
}
