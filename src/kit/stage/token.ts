import { Container } from 'pixi.js';
import { colour } from '../palette.ts';
import { TOKEN_BOX, tokenOutline } from '../seats.ts';
import type { Atlas } from './atlas.ts';
import { fillOval, type Pen, verticalGradient } from './canvas.ts';
import { clearLayer } from './labels.ts';

/** @internal In a unit square. */
export function paintToken(pen: Pen, seat: number, face = colour(`seat-${seat}`)): void {
  const outline = new Path2D(tokenOutline(seat));
  const layer = (scale: number, drop: number, fill: string | CanvasGradient): void => {
    pen.save();
    pen.translate(TOKEN_BOX / 2, TOKEN_BOX / 2 + drop);
    pen.scale(scale, scale);
    pen.translate(-TOKEN_BOX / 2, -TOKEN_BOX / 2);
    pen.fillStyle = fill;
    pen.fill(outline);
    pen.restore();
  };
  pen.scale(1 / TOKEN_BOX, 1 / TOKEN_BOX);
  fillOval(pen, 51, 80, 42, 19, '#0005');
  layer(0.88, 1, colour('night'));
  layer(0.88, -4, colour('night'));
  layer(0.83, 0, '#7a5a24');
  layer(0.83, -4, verticalGradient(pen, 0, TOKEN_BOX, '#fff3cf', '#c99b45'));
  layer(0.72, -4, face);
  layer(0.72, -4, verticalGradient(pen, 0, TOKEN_BOX, '#ffffff48', '#0000', '#00000070'));
}

/** A playing piece: the seat's shape and colour, with an icon on it. */
export class Token extends Container {
  private readonly face = new Container();
  private icon = '';

  constructor(
    private readonly atlas: Atlas,
    seat: number,
    icon: string,
    private readonly size: number,
  ) {
    super();
    this.addChild(
      atlas.sprite(`token ${seat}`, size, (pen) => paintToken(pen, seat)),
      this.face,
    );
    this.showIcon(icon);
  }

  /** A designer can change what a piece is in the middle of a game. */
  showIcon(icon: string): void {
    if (icon === this.icon) return;
    const { atlas, size } = this;
    const [shadow, face] = [colour('night'), colour('cream')].map((tint) =>
      atlas.icon(icon, size * 0.53, tint),
    );
    face.y = -size * 0.05;
    shadow.y = face.y + size * 0.025;
    shadow.alpha = 0.6;
    clearLayer(this.face);
    this.face.addChild(shadow, face);
    this.icon = icon;
  }
}
