import { Sprite } from 'pixi.js';
import { textureOf } from './atlas.ts';
import { type Pen, painted } from './canvas.ts';
import type { Bounds, PixiStage } from './stage.ts';

const MAX_TEXTURE_SIZE = 4096;
/** It is painted again when the zoom has changed by this much. */
const REPAINT_RATIO = 1.1;

/** A picture of `bounds`, painted in world units. */
export function picture(
  { x, y, width, height }: Bounds,
  scale: number,
  paint: (pen: Pen) => void,
): HTMLCanvasElement {
  return painted(width, height, scale, (pen) => {
    pen.translate(-x, -y);
    paint(pen);
  });
}

/** A board's painted ground, kept as sharp as the zoom needs. */
export class Backdrop extends Sprite {
  private sharpness = 0;

  constructor(
    stage: PixiStage,
    private readonly area: Bounds,
    private readonly paint: (pen: Pen) => void,
  ) {
    super({ x: area.x, y: area.y });
    stage.onZoom = () => {
      const wanted = Math.min(
        stage.sharpness,
        MAX_TEXTURE_SIZE / Math.max(area.width, area.height),
      );
      const ratio = wanted / this.sharpness;
      if (ratio > REPAINT_RATIO || ratio < 1 / REPAINT_RATIO) this.repaint(wanted);
    };
  }

  repaint(sharpness = this.sharpness): void {
    const old = this.texture;
    this.texture = textureOf(picture(this.area, sharpness, this.paint));
    this.scale.set(1 / sharpness);
    if (this.sharpness > 0) old.destroy(true);
    this.sharpness = sharpness;
  }

  override destroy(): void {
    super.destroy({ texture: this.sharpness > 0, textureSource: true });
  }
}
