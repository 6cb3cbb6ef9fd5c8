// The scenery: sky, far ranges, and a mountain shaped to hold whatever trail is on it.
import { fillOval, noise, type Pen, verticalGradient } from 'turnwright/kit';
import { type Point, TILE_RADIUS, type Trail } from '../../view.ts';

const BANDS = 22;
const SHOULDER = 105;
const MAX_SCENERY = 900;

function polygon(pen: Pen, points: readonly Point[], fill: string | CanvasGradient): Path2D {
  const path = new Path2D();
  for (const { x, y } of points) path.lineTo(x, y);
  pen.fillStyle = fill;
  pen.fill(path);
  return path;
}

function sky(pen: Pen, { bounds: { x, y, width, height } }: Trail): void {
  pen.fillStyle = verticalGradient(
    pen,
    y,
    y + height * 0.75,
    '#1f2c52',
    '#4b5a8c',
    '#c98d78',
    '#f0c58a',
  );
  pen.fillRect(x, y, width, height);
  for (let star = 0; star < 70; star++) {
    const size = 1 + noise(star, 2) * 1.4;
    fillOval(
      pen,
      x + noise(star, 0) * width,
      y + noise(star, 1) * height * 0.26,
      size,
      size,
      '#fff8e0b0',
    );
  }
  for (const [radius, fill] of [
    [90, '#fff2c814'],
    [62, '#fff2c822'],
    [40, '#fdf0cd'],
  ] as const) {
    fillOval(pen, x + width * 0.88, y + height * 0.14, radius, radius, fill);
  }
  for (const [range, fill] of ['#6b6590', '#4f5379'].entries()) {
    const peaks = Array.from({ length: 15 }, (_, peak) => ({
      x: x + (width * peak) / 14,
      y: y + height * (0.5 + range * 0.1 - (peak % 2) * 0.08 - noise(peak, range) * 0.1),
    }));
    polygon(pen, [...peaks, { x: x + width, y: y + height }, { x, y: y + height }], fill);
  }
}

/** Each side steps out past every tile at or above its height, and never back in. */
function outline({ points, bounds }: Trail): Point[] {
  const top = points.reduce((highest, point) => (point.y < highest.y ? point : highest));
  const side = (way: number): Point[] => {
    let reach = top.x * way;
    return Array.from({ length: BANDS }, (_, band) => {
      const y = top.y - 30 + ((bounds.y + bounds.height - top.y + 40) * band) / (BANDS - 1);
      const needed = Math.max(
        ...points.map(
          (point) =>
            point.x * way +
            Math.min(SHOULDER, (y - top.y + SHOULDER) * 0.7) -
            Math.max(0, point.y - y) * 0.9,
        ),
      );
      reach = Math.max(reach + 14, needed);
      return { x: (reach + noise(band, way + 2) * 30) * way, y };
    });
  };
  return [{ x: top.x, y: top.y - 85 }, ...side(1), ...side(-1).reverse()];
}

function pine(pen: Pen, { x, y }: Point, size: number): void {
  fillOval(pen, x + size * 0.2, y + 2, size * 0.5, size * 0.16, '#00000030');
  for (const [tier, fill] of ['#1d4030', '#255039', '#2f6144'].entries()) {
    const [base, half] = [y - tier * size * 0.3, size * (0.42 - tier * 0.09)];
    polygon(
      pen,
      [
        { x: x - half, y: base },
        { x: x + half, y: base },
        { x, y: base - size * 0.62 },
      ],
      fill,
    );
  }
}

function crag(pen: Pen, { x, y }: Point, size: number): void {
  const peak = { x, y: y - size * 0.7 };
  polygon(pen, [{ x: x - size, y }, peak, { x: x + size * 0.15, y }], '#ffffff26');
  polygon(pen, [{ x: x + size * 0.15, y }, peak, { x: x + size, y }], '#1a1a3038');
}

export function paintMountain(pen: Pen, trail: Trail): void {
  const { x, y, width, height } = trail.bounds;
  sky(pen, trail);
  const slopes = verticalGradient(
    pen,
    y,
    y + height,
    '#ffffff',
    '#dfe6f0',
    '#9b9ba8',
    '#7b7676',
    '#66705a',
    '#47683f',
    '#4f7a41',
    '#5f8a48',
  );
  const shape = polygon(pen, outline(trail), slopes);
  pen.save();
  pen.clip(shape);
  const shade = pen.createLinearGradient(x, 0, x + width, 0);
  shade.addColorStop(0.1, '#16143a55');
  shade.addColorStop(0.6, '#16143a00');
  shade.addColorStop(1, '#ffd9a022');
  pen.fillStyle = shade;
  pen.fillRect(x, y, width, height);
  const spots = Array.from(
    { length: Math.min(MAX_SCENERY, (width * height) / 2600) },
    (_, spot) => ({
      x: x + noise(spot, 5) * width,
      y: y + noise(spot, 6) * height,
      size: 26 + noise(spot, 7) * 22,
      isTree: noise(spot, 6) > 0.5 + noise(spot, 8) * 0.25,
    }),
  );
  for (const spot of spots.sort((a, b) => a.y - b.y)) {
    if (
      trail.points.some(
        (point) => Math.hypot(point.x - spot.x, point.y - spot.y + 12) < TILE_RADIUS * 1.35,
      )
    )
      continue;
    if (spot.isTree) pine(pen, spot, spot.size);
    else crag(pen, spot, spot.size * 1.3);
  }
  pen.restore();
}
