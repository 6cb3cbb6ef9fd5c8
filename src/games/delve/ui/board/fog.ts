import { CanvasSource, Sprite, Texture } from 'pixi.js';
import { type Pen, paintCanvas, SQUARE_SIZE, type Squares } from 'turnwright/kit';
import { GROUNDS } from '../../view.ts';

const UNSEEN = GROUNDS.indexOf('unseen');
const DARK = '#08070a';

/**
 * Fades the known ground into the dark. It has a pixel for each corner, edge and middle of a tile,
 * and enlarging it blurs them.
 */
export class Fog extends Sprite {
  private readonly pen: Pen;
  private known: ArrayLike<number> = [];

  constructor(private readonly squares: Squares) {
    const area = { x: 0, y: 0, width: 2 * squares.width + 1, height: 2 * squares.height + 1 };
    const canvas = paintCanvas(area, 1, () => undefined);
    super({
      texture: new Texture({ source: new CanvasSource({ resource: canvas }) }),
      scale: SQUARE_SIZE / 2,
      x: -SQUARE_SIZE / 4,
      y: -SQUARE_SIZE / 4,
    });
    this.pen = canvas.getContext('2d') as Pen;
    this.pen.fillStyle = DARK;
  }

  show(known: Int16Array): void {
    const { pen, squares } = this;
    if (known.every((ground, tile) => ground === this.known[tile])) return;
    this.known = known;
    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
    for (const [tile, ground] of known.entries())
      if (ground === UNSEEN) pen.fillRect(2 * squares.column(tile), 2 * squares.row(tile), 3, 3);
    this.texture.source.update();
  }

  override destroy(): void {
    super.destroy({ texture: true, textureSource: true });
  }
}
