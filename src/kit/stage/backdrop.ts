import { Container, Rectangle, Sprite } from 'pixi.js';
import { textureOf } from './atlas.ts';
import { type Bounds, type Pen, paintCanvas } from './canvas.ts';
import type { PixiStage } from './stage.ts';

const MAX_TEXTURE_SIZE = 4096;
/** It is painted again when the zoom has changed by this much. */
const REPAINT_RATIO = 1.1;
/** A close-up reaches this many device pixels past each edge of the screen, for short pans. */
const CLOSE_UP_MARGIN = 384;

/** Some or all of the ground, at one scale. */
class Picture extends Sprite {
  constructor(
    private readonly area: Rectangle,
    private readonly pixelsPerUnit: number,
    paint: (pen: Pen) => void,
  ) {
    const texture = textureOf(paintCanvas(area, pixelsPerUnit, paint));
    super({ texture, x: area.x, y: area.y, scale: 1 / pixelsPerUnit });
  }

  suits(pixelsPerUnit: number): boolean {
    const ratio = pixelsPerUnit / this.pixelsPerUnit;
    return ratio <= REPAINT_RATIO && ratio >= 1 / REPAINT_RATIO;
  }

  covers({ left, top, right, bottom }: Rectangle): boolean {
    const { area } = this;
    return left >= area.left && top >= area.top && right <= area.right && bottom <= area.bottom;
  }

  override destroy(): void {
    super.destroy({ texture: true, textureSource: true });
  }
}

/**
 * A board's painted ground. Where one texture cannot hold all of it as sharply as the zoom needs,
 * a close-up of what is in view lies on top. Neither is painted while the camera moves.
 */
export class Backdrop extends Container {
  private readonly area: Rectangle;
  private whole: Picture | undefined;
  private closeUp: Picture | undefined;

  constructor(
    private readonly stage: PixiStage,
    { x, y, width, height }: Bounds,
    private readonly paint: (pen: Pen) => void,
  ) {
    super();
    this.area = new Rectangle(x, y, width, height);
    stage.onCameraRest = () => this.sharpen();
    // Left on show, its blurred edges and its shadows would be seen through the close-up.
    this.onRender = () => {
      if (this.whole) this.whole.visible = !this.closeUp?.covers(this.inView(0));
    };
  }

  /** For when what `paint` draws has changed. */
  repaint(): void {
    for (const picture of this.removeChildren()) picture.destroy();
    this.whole = undefined;
    this.closeUp = undefined;
    this.sharpen();
  }

  private inView(margin: number): Rectangle {
    // In whole units, since a rounding error at the ground's edge would read as a gap in a close-up.
    return this.stage.viewport.getVisibleBounds().pad(margin).fit(this.area).ceil();
  }

  private sharpen(): void {
    const { area, stage } = this;
    const wanted = stage.pixelsPerUnit;
    const possible = Math.min(wanted, MAX_TEXTURE_SIZE / Math.max(area.width, area.height));
    if (!this.whole?.suits(possible)) {
      this.whole?.destroy();
      this.whole = this.addChildAt(new Picture(area, possible, this.paint), 0);
      stage.redraw();
    }
    if (this.closeUp?.suits(wanted) && this.closeUp.covers(this.inView(0))) return;
    const next = this.whole.suits(wanted)
      ? undefined
      : this.addChild(new Picture(this.inView(CLOSE_UP_MARGIN / wanted), wanted, this.paint));
    if (next === this.closeUp) return;
    this.closeUp?.destroy();
    this.closeUp = next;
    stage.redraw();
  }
}
