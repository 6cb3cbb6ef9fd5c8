// What stands on single squares. Each is painted with the pen's origin at the square's corner.
import { fillOval, fillRoundedRect, noise, type Pen, SQUARE_SIZE } from 'turnwright/kit';

const FLOWERS = ['#f4ecd0', '#f0cf5e', '#d9b6e8'];
const BUSHES = [
  [19, 19],
  [45, 17],
  [32, 33],
  [15, 46],
  [48, 45],
];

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

export function paintMoss(pen: Pen, tile: number): void {
  fillOval(pen, ...spot(tile, 0), 6, 3, '#5f844655');
}
