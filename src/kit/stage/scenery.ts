// What grows and stands on each kind of terrain. It is painted about the origin, out to 50 units.
import { fillOval, fillRoundedRect, type Pen, verticalGradient } from './canvas.ts';

/** A number from 0 to 1 that is always the same for this tile and salt. */
type Noise = (salt: number) => number;

/** A kind of ground: its colours from top to bottom, and what is painted over them. */
export interface Scenery {
  readonly light: string;
  readonly dark: string;
  paint(pen: Pen, noise: Noise): void;
}

/** Calls `paint` at spots spread evenly over the tile, the farthest first. */
function scatter(
  noise: Noise,
  count: number,
  reach: number,
  paint: (x: number, y: number, size: number) => void,
): void {
  const spots = Array.from({ length: count }, (_, spot) => {
    const angle = spot * 2.4 + noise(count) * 6.3 + noise(spot + 20) * 0.5;
    const out = reach * Math.sqrt((spot + 0.6) / count);
    return [out * Math.cos(angle), out * Math.sin(angle), noise(spot + 60)];
  });
  for (const [x, y, size] of spots.sort((a, b) => a[1] - b[1])) paint(x, y, size);
}

function shape(pen: Pen, path: string, fill: string | CanvasGradient): void {
  pen.fillStyle = fill;
  pen.fill(new Path2D(path));
}

function line(pen: Pen, path: string, stroke: string, width: number): void {
  pen.strokeStyle = stroke;
  pen.lineWidth = width;
  pen.lineCap = 'round';
  pen.stroke(new Path2D(path));
}

function tuft(pen: Pen, x: number, y: number, tall: number, stroke: string): void {
  line(
    pen,
    `M${x} ${y}l-2.5 ${-tall * 0.7}M${x} ${y}v${-tall}M${x} ${y}l2.5 ${-tall * 0.7}`,
    stroke,
    1,
  );
}

function fir(pen: Pen, x: number, y: number, size: number): void {
  const tall = 19 + size * 8;
  fillOval(pen, x + 3, y + 7, 9, 3.5, '#0004');
  fillRoundedRect(pen, [x - 1.2, y + 2, 2.4, 6], 0, '#4a3220');
  for (const [drop, wide] of [
    [4, 9.5],
    [-2, 7.5],
  ]) {
    const top = y + drop - tall * 0.72;
    shape(
      pen,
      `M${x} ${top}L${x + wide} ${y + drop}H${x - wide}z`,
      size > 0.5 ? '#1f4a2a' : '#27552b',
    );
    shape(
      pen,
      `M${x} ${top}L${x - 1} ${y + drop}H${x - wide}z`,
      size > 0.5 ? '#37733e' : '#478140',
    );
  }
}

function mound(pen: Pen, x: number, y: number, size: number): void {
  const [wide, tall] = [19 + size * 7, 15 + size * 6];
  const foot = y + 9;
  const crest = `M${x - wide} ${foot}Q${x - 2} ${foot - tall * 2} ${x + wide} ${foot}`;
  shape(pen, crest, verticalGradient(pen, foot - tall, foot, '#d3c078', '#a8975200'));
  shape(
    pen,
    `M${x} ${foot - tall}Q${x + wide * 0.5} ${foot - tall} ${x + wide} ${foot}H${x + 4}Q${x + 9} ${foot - 8} ${x} ${foot - tall}`,
    '#5c482440',
  );
  line(pen, crest, '#66532a', 1.1);
}

function crag(pen: Pen, x: number, y: number, size: number): void {
  const [wide, top, foot] = [22 + size * 5, y - 24 - size * 8, y + 16];
  shape(pen, `M${x} ${top}L${x + wide} ${foot}H${x - wide}z`, '#55545c');
  shape(pen, `M${x} ${top}l-3 14l5 9L${x - 4} ${foot}H${x - wide}z`, '#98959a');
  shape(pen, `M${x} ${top}l8 14l-5 -2l-3 5l-3 -5l-5 2z`, '#f4f4f8');
}

const SCENERY: Readonly<Record<string, Scenery>> = {
  meadow: {
    light: '#a5c267',
    dark: '#7da14e',
    paint(pen, noise) {
      scatter(noise, 4, 32, (x, y, size) => fillOval(pen, x, y, 12 + size * 9, 6, '#d5e38a30'));
      scatter(noise, 13, 40, (x, y, size) => tuft(pen, x, y, 4 + size * 3, '#56803a'));
      scatter(noise, 7, 38, (x, y, size) =>
        fillOval(pen, x, y, 1.4, 1.4, size > 0.5 ? '#fff6d8' : '#f3cf52'),
      );
    },
  },
  hills: {
    light: '#b9ad64',
    dark: '#938446',
    paint: (pen, noise) => scatter(noise, 5, 29, (...spot) => mound(pen, ...spot)),
  },
  woods: {
    light: '#5f9147',
    dark: '#3f6c38',
    paint: (pen, noise) => scatter(noise, 13, 36, (x, y, size) => fir(pen, x, y + 3, size)),
  },
  dunes: {
    light: '#f0d796',
    dark: '#d7b069',
    paint: (pen, noise) =>
      scatter(noise, 7, 35, (x, y) => {
        shape(pen, `M${x - 17} ${y + 3}q11 -11 19 -7t15 6q-13 -3 -17 0t-17 1`, '#b98b4690');
        line(pen, `M${x - 17} ${y + 3}q11 -11 19 -7t15 6`, '#fff0c4', 1.2);
      }),
  },
  marsh: {
    light: '#78885a',
    dark: '#53664c',
    paint(pen, noise) {
      scatter(noise, 6, 33, (x, y, size) => {
        fillOval(pen, x, y, 10 + size * 7, 5 + size * 2, '#33494a');
        fillOval(pen, x, y + 1, 9 + size * 7, 4 + size * 2, '#5a8482');
      });
      scatter(noise, 10, 38, (x, y, size) => {
        tuft(pen, x, y, 9 + size * 4, '#b7bb70');
        fillOval(pen, x, y - 9 - size * 4, 1.2, 2.8, '#4d321d');
      });
    },
  },
  streets: {
    light: '#b9ad98',
    dark: '#8d8270',
    paint: (pen, noise) =>
      scatter(noise, 56, 46, (x, y, size) =>
        fillRoundedRect(pen, [x - 4, y - 3, 8, 6], 2, size > 0.5 ? '#ffffff30' : '#00000024'),
      ),
  },
  lake: {
    light: '#5aa0c8',
    dark: '#2f6a9c',
    paint: (pen, noise) =>
      scatter(noise, 9, 35, (x, y) =>
        line(pen, `M${x - 8} ${y}q4 -4 8 0q4 -4 8 0`, '#d5eefbb0', 1.3),
      ),
  },
  peak: {
    light: '#8d8a80',
    dark: '#66645f',
    paint: (pen, noise) => scatter(noise, 3, 19, (...spot) => crag(pen, ...spot)),
  },
};

const BARE: Scenery = {
  light: '#b3a08c',
  dark: '#8c7a6a',
  paint: (pen, noise) =>
    scatter(noise, 12, 38, (x, y, size) => fillOval(pen, x, y, 2 + size * 3, 2, '#00000028')),
};

/** `meadow`, `hills`, `woods`, `dunes`, `marsh`, `streets`, `lake` or `peak`. Any other is bare earth. */
export function sceneryOf(terrain: string): Scenery {
  return Object.hasOwn(SCENERY, terrain) ? SCENERY[terrain] : BARE;
}
