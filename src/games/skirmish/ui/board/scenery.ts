// What stands on single squares. Each is painted with the pen's origin at the square's corner.
import {
  fillOval,
  fillRoundedRect,
  noise,
  type Pen,
  SQUARE_SIZE,
  verticalGradient,
} from 'turnwright/kit';

const FLOWERS = ['#f4ecd0', '#f0cf5e', '#d9b6e8'];
const BUSHES = [
  [19, 19],
  [45, 17],
  [32, 33],
  [15, 46],
  [48, 45],
];
const WALL_FACE = 20;

/** A point inside the square, away from its edges. */
function spot(tile: number, salt: number): [x: number, y: number] {
  return [
    10 + noise(tile, 2 * salt + 20) * (SQUARE_SIZE - 20),
    12 + noise(tile, 2 * salt + 21) * (SQUARE_SIZE - 30),
  ];
}

export function paintTufts(pen: Pen, tile: number, dark: string, light: string): void {
  pen.lineWidth = 1.4;
  pen.lineCap = 'round';
  for (let tuft = 0; tuft < 4; tuft++) {
    const [x, y] = spot(tile, tuft);
    pen.strokeStyle = tuft % 2 === 0 ? dark : light;
    pen.beginPath();
    for (const lean of [-1, 0, 1]) {
      pen.moveTo(x + lean * 1.5, y + 3);
      pen.quadraticCurveTo(x + lean * 2, y, x + lean * 4, y - 3 + Math.abs(lean));
    }
    pen.stroke();
  }
  if (noise(tile, 1) > 0.16) return;
  const tint = FLOWERS[Math.floor(noise(tile, 2) * FLOWERS.length)];
  for (let flower = 5; flower < 8; flower++) fillOval(pen, ...spot(tile, flower), 1.6, 1.6, tint);
}

export function paintPebbles(pen: Pen, tile: number): void {
  for (let pebble = 0; pebble < 7; pebble++) {
    const [x, y] = spot(tile, pebble);
    const size = 1.5 + noise(tile, pebble) * 3;
    fillOval(pen, x, y + 4, size, size * 0.65, '#8c754c');
    fillOval(pen, x - 0.3, y + 3, size, size * 0.6, pebble % 2 === 0 ? '#cdb98c' : '#ab9363');
  }
}

export function paintRipples(pen: Pen, tile: number): void {
  pen.strokeStyle = '#d9f3f090';
  pen.lineWidth = 1.5;
  pen.lineCap = 'round';
  pen.beginPath();
  for (let ripple = 0; ripple < 3; ripple++) {
    const x = 14 + noise(tile, ripple) * 20;
    const y = 20 + ripple * 13;
    pen.moveTo(x, y);
    pen.quadraticCurveTo(x + 4, y + 3.5, x + 8, y);
    pen.quadraticCurveTo(x + 12, y + 3.5, x + 16, y);
  }
  pen.stroke();
}

export function paintBrush(pen: Pen, tile: number): void {
  fillRoundedRect(pen, [2, 3, SQUARE_SIZE - 4, SQUARE_SIZE - 4], 16, '#24431f55');
  for (const [bush, [left, top]] of BUSHES.entries()) {
    const x = left + noise(tile, bush) * 6 - 3;
    const y = top + noise(tile, bush + 5) * 6 - 3;
    const size = 10.5 + noise(tile, bush + 10) * 3;
    fillOval(pen, x + 2, y + size * 0.6, size * 1.05, size * 0.6, '#00000040');
    for (const [shade, shrink] of [
      ['#1f4423', 1],
      ['#32652f', 0.84],
      ['#4c8540', 0.5],
    ] as const) {
      for (const [across, down] of [
        [-0.42, 0.15],
        [0.42, 0.15],
        [0, -0.3],
      ]) {
        const lift = (1 - shrink) * size * 0.45;
        fillOval(
          pen,
          x + across * size - lift / 2,
          y + down * size - lift,
          size * 0.68 * shrink,
          size * 0.64 * shrink,
          shade,
        );
      }
    }
    if (noise(tile, bush + 15) < 0.25) fillOval(pen, x + 3, y + 1, 1.6, 1.6, '#d9604a');
  }
}

/** `joins` says whether the square in a direction is wall too. */
export function paintWall(
  pen: Pen,
  tile: number,
  joins: (across: number, down: number) => boolean,
): void {
  const left = joins(-1, 0) ? 0 : 3;
  const width = SQUARE_SIZE - left - (joins(1, 0) ? 0 : 3);
  const top = joins(0, -1) ? 0 : 1;
  const hasFace = !joins(0, 1);
  const foot = hasFace ? SQUARE_SIZE - 2 : SQUARE_SIZE;
  const edge = hasFace ? foot - WALL_FACE : foot;
  fillRoundedRect(pen, [left + 5, top + 6, width, foot - top], 4, '#00000048');
  fillRoundedRect(pen, [left - 1, top - 1, width + 2, foot - top + 2], 3, '#26232a');
  const courses = hasFace ? 2 : 3;
  const tall = (edge - top) / courses;
  for (let course = 0; course < courses; course++) {
    const split = width * (0.35 + 0.3 * noise(tile, course));
    for (const [start, end] of [
      [0, split],
      [split, width],
    ]) {
      const y = top + course * tall;
      const light = 58 + noise(tile, course * 7 + Math.round(start)) * 9;
      const fill = verticalGradient(
        pen,
        y,
        y + tall,
        `hsl(40 8% ${light + 7}%)`,
        `hsl(40 6% ${light - 4}%)`,
      );
      fillRoundedRect(pen, [left + start + 0.7, y + 0.7, end - start - 1.4, tall - 1.4], 2.5, fill);
    }
  }
  fillOval(pen, ...spot(tile, 0), 6, 3, '#5f844655');
  if (!hasFace) return;
  for (const [course, cuts] of [
    [0, 1 / 3, 2 / 3, 1],
    [0, 1 / 6, 1 / 2, 5 / 6, 1],
  ].entries()) {
    for (let brick = 1; brick < cuts.length; brick++) {
      const box = [
        left + cuts[brick - 1] * width + 0.6,
        edge + course * 10 + 0.6,
        (cuts[brick] - cuts[brick - 1]) * width - 1.2,
        8.8,
      ] as const;
      fillRoundedRect(
        pen,
        box,
        1.5,
        `hsl(250 5% ${38 - course * 6 + noise(tile, brick + course * 5) * 6}%)`,
      );
    }
  }
}
