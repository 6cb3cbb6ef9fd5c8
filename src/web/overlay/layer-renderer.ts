import { groupBy } from '../../engine/util/lists.ts';
import type { TileMark, Tone } from '../../engine/workshop.ts';
import { colour } from '../../kit/palette.ts';
import type { Chart, PixiStage } from '../../kit/stage/stage.ts';

const TONES: Record<Tone, string> = {
  plain: 'faded-cream',
  good: 'health',
  bad: 'threat',
  note: 'reach',
};
const TINT = 0.34;
/** In pixels: text is never larger, and is left out when it would have to be smaller. */
const TEXT = { largest: 15, smallest: 7 };

/** A transparent canvas over the board, on which the layers are drawn. It follows the camera. */
export class LayerRenderer {
  private readonly canvas = document.createElement('canvas');
  private readonly pen = this.canvas.getContext('2d') as CanvasRenderingContext2D;
  private marks: readonly TileMark[] = [];
  private picked = -1;
  private readonly redraw = (): void => this.draw();

  constructor(
    private readonly stage: PixiStage,
    private readonly chart: Chart,
  ) {
    this.canvas.className = 'layers';
    stage.host.append(this.canvas);
    stage.onDrawn.add(this.redraw);
  }

  show(marks: readonly TileMark[], picked: number): void {
    this.marks = marks;
    this.picked = picked;
    this.canvas.dataset.marks = String(marks.length);
    this.draw();
  }

  remove(): void {
    this.stage.onDrawn.delete(this.redraw);
    this.canvas.remove();
  }

  private get pitch(): number {
    return this.chart.pitch * this.stage.viewport.scaled;
  }

  private pointOf(tile: number): { x: number; y: number } {
    return this.stage.viewport.toScreen(this.chart.centre(tile));
  }

  private draw(): void {
    const { canvas, pen, marks } = this;
    const { clientWidth, clientHeight } = this.stage.host;
    canvas.width = clientWidth * devicePixelRatio;
    canvas.height = clientHeight * devicePixelRatio;
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.lineJoin = 'round';
    pen.globalAlpha = TINT;
    for (const { tile, tone, to } of marks) {
      if (tone === undefined || to !== undefined) continue;
      pen.fillStyle = colour(TONES[tone]);
      pen.fill(this.outline(tile));
    }
    pen.globalAlpha = 1;
    for (const { tile, tone = 'plain', to } of marks)
      if (to !== undefined) this.arrow(tile, to, tone);
    if (this.picked >= 0) this.stroke(this.outline(this.picked), colour('gold'), 3);
    const texts = groupBy(
      marks.filter(({ text }) => text !== undefined),
      ({ tile }) => tile,
    );
    for (const [tile, each] of texts)
      this.write(
        tile,
        each.flatMap(({ text }) => String(text).split(' ')),
      );
  }

  private outline(tile: number): Path2D {
    const { x, y } = this.pointOf(tile);
    const { pitch } = this;
    const path = new Path2D();
    path.roundRect(x - pitch / 2, y - pitch / 2, pitch, pitch, this.chart.isRound ? pitch / 2 : 0);
    return path;
  }

  private stroke(path: Path2D, ink: string, width: number): void {
    const { pen } = this;
    for (const [style, lineWidth] of [
      [colour('night'), width + 2],
      [ink, width],
    ] as const) {
      Object.assign(pen, { strokeStyle: style, lineWidth }).stroke(path);
    }
  }

  private arrow(from: number, to: number, tone: Tone): void {
    const [start, end] = [this.pointOf(from), this.pointOf(to)];
    const angle = Math.atan2(end.y - start.y, end.x - start.x);
    const back = (point: typeof end, turn: number, length: number): typeof end => ({
      x: point.x - Math.cos(angle + turn) * length,
      y: point.y - Math.sin(angle + turn) * length,
    });
    const [tail, tip] = [back(start, Math.PI, this.pitch / 5), back(end, 0, this.pitch / 5)];
    const path = new Path2D();
    for (const { x, y } of [
      tail,
      back(tip, 0.5, this.pitch / 4),
      back(tip, -0.5, this.pitch / 4),
    ]) {
      path.moveTo(x, y);
      path.lineTo(tip.x, tip.y);
    }
    this.stroke(path, colour(TONES[tone]), 2.5);
  }

  private write(tile: number, lines: readonly string[]): void {
    const { pen, pitch } = this;
    const { x, y } = this.pointOf(tile);
    const isShort = lines.every((line) => line.length <= 5);
    const size = Math.min(
      TEXT.largest,
      isShort ? pitch / 2.7 : Math.max(TEXT.smallest + 3, pitch / 4),
    );
    if (size < TEXT.smallest) return;
    Object.assign(pen, {
      textAlign: 'center',
      textBaseline: 'middle',
      lineWidth: 3,
      font: `700 ${size}px "Source Sans 3"`,
    });
    pen.strokeStyle = colour('night');
    pen.fillStyle = colour('cream');
    for (const [place, line] of lines.entries()) {
      const down = y + (place - (lines.length - 1) / 2) * size;
      pen.strokeText(line, x, down);
      pen.fillText(line, x, down);
    }
  }
}
