import { Sprite } from 'pixi.js';
import { textureOf } from './atlas.ts';
import { type Pen, paintCanvas } from './canvas.ts';
import type { Bounds, PixiStage } from './stage.ts';

const MAX_TEXTURE_SIZE = 4096;
/** It is painted again when the zoom has changed by this much. */
const REPAINT_RATIO = 1.1;

/** A picture of `bounds`, painted in board units. */
export function paintArea(
  { x, y, width, height }: Bounds,
  scale: number,
  paint: (pen: Pen) => void,
): HTMLCanvasElement {
  return paintCanvas(width, height, scale, (pen) => {
    pen.translate(-x, -y);
    paint(pen);
  });
}

/** A board's painted ground, kept as sharp as the zoom needs. */
export class Backdrop extends Sprite {
  private pixelsPerUnit = 0;

  constructor(
    stage: PixiStage,
    private readonly area: Bounds,
    private readonly paint: (pen: Pen) => void,
  ) {
    super({ x: area.x, y: area.y });
    stage.onZoom = () => {
      const wanted = Math.min(
        stage.pixelsPerUnit,
        MAX_TEXTURE_SIZE / Math.max(area.width, area.height),
      );
      const ratio = wanted / this.pixelsPerUnit;
      if (ratio > REPAINT_RATIO || ratio < 1 / REPAINT_RATIO) this.repaint(wanted);
    };
  }

  repaint(pixelsPerUnit = this.pixelsPerUnit): void {
    const old = this.texture;
    this.texture = textureOf(paintArea(this.area, pixelsPerUnit, this.paint));
    this.scale.set(1 / pixelsPerUnit);
    if (this.pixelsPerUnit > 0) old.destroy(true);
    this.pixelsPerUnit = pixelsPerUnit;
  }

  override destroy(): void {
    super.destroy({ texture: this.pixelsPerUnit > 0, textureSource: true });
  }
}
