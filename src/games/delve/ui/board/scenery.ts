// The ground, each tile painted in a unit square.
import { fillOval, fillRoundedRect, noise, type Pen, verticalGradient } from 'turnwright/kit';
import type { GroundName } from '../../view.ts';

export const VARIANTS = 4;

type Painter = (pen: Pen, variant: number, isUnderWall?: boolean) => void;

const stone = (hue: number, saturation: number, light: number): string =>
  `hsl(${hue} ${saturation}% ${light}%)`;

/** A little past the square, so that no seam shows between neighbours. */
function base(pen: Pen, fill: string): void {
  fillRoundedRect(pen, [-0.03, -0.03, 1.06, 1.06], 0, fill);
}

function specks(pen: Pen, variant: number, count: number, size: number, fill: string): void {
  for (let speck = 0; speck < count; speck++) {
    const chance = (salt: number): number => noise(variant * 50 + speck, salt + count);
    const wide = size * (0.4 + chance(2));
    fillOval(pen, 0.1 + 0.8 * chance(0), 0.1 + 0.8 * chance(1), wide, wide * 0.7, fill);
  }
}

const flagstones: Painter = (pen, variant) => {
  base(pen, '#4a4036');
  const split = [0.5, 0.38, 0.62, 0.45][variant];
  const boxes: [number, number, number, number][] = [
    [0, 0, split, 0.5],
    [split, 0, 1 - split, 0.5],
    [0, 0.5, 1 - split, 0.5],
    [1 - split, 0.5, split, 0.5],
  ];
  for (const [place, [x, y, wide, tall]] of boxes.entries()) {
    const light = 46 + 7 * noise(variant, place);
    fillRoundedRect(
      pen,
      [x + 0.015, y + 0.015, wide - 0.03, tall - 0.03],
      0.04,
      verticalGradient(pen, y, y + tall, stone(34, 12, light + 3), stone(32, 12, light - 3)),
    );
  }
  specks(pen, variant, 9, 0.014, '#0002');
};

const earth: Painter = (pen, variant) => {
  base(pen, '#7a634a');
  specks(pen, variant, 7, 0.09, '#0000000f');
  specks(pen, variant, 6, 0.026, '#b39a78');
  specks(pen, variant, 8, 0.016, '#0004');
};

const rock: Painter = (pen, variant) => {
  base(pen, '#1c1714');
  for (let boulder = 0; boulder < 4; boulder++) {
    const x = 0.27 + 0.46 * (boulder % 2) + 0.08 * (noise(variant, boulder) - 0.5);
    const y = 0.27 + 0.46 * Math.floor(boulder / 2) + 0.08 * (noise(variant, boulder + 9) - 0.5);
    const size = 0.19 + 0.07 * noise(variant, boulder + 20);
    fillOval(
      pen,
      x,
      y,
      size,
      size * 0.88,
      verticalGradient(pen, y - size, y + size, '#4a4039', '#241e1a'),
    );
  }
};

const bricks: Painter = (pen, variant) => {
  base(pen, '#211c1c');
  for (let row = 0; row < 3; row++) {
    const edges = row % 2 === 0 ? [0, 0.5, 1] : [0, 0.25, 0.75, 1];
    for (let brick = 1; brick < edges.length; brick++) {
      const light = 30 + 10 * noise(variant * 9 + row, brick);
      fillRoundedRect(
        pen,
        [edges[brick - 1] + 0.018, row / 3 + 0.02, edges[brick] - edges[brick - 1] - 0.036, 0.293],
        0.035,
        verticalGradient(
          pen,
          row / 3,
          (row + 1) / 3,
          stone(222, 9, light + 12),
          stone(222, 9, light),
          stone(222, 10, light - 8),
        ),
      );
    }
  }
};

const doorway: Painter = (pen, variant) => {
  flagstones(pen, variant);
  for (const [x, y] of [
    [0, 0],
    [0.82, 0],
    [0, 0.82],
    [0.82, 0.82],
  ])
    fillRoundedRect(pen, [x, y, 0.18, 0.18], 0.03, '#6f7482');
};

function planks(pen: Pen, left: number, count: number, tall: number): void {
  fillRoundedRect(pen, [left - 0.02, 0.04, count * 0.2 + 0.03, tall + 0.04], 0.04, '#24160c');
  for (let plank = 0; plank < count; plank++) {
    fillRoundedRect(
      pen,
      [left + plank * 0.2, 0.06, 0.185, tall],
      0.02,
      verticalGradient(pen, 0, 1, stone(28, 50, 44 + 3 * (plank % 2)), '#6b4220'),
    );
  }
  for (const y of [0.22, 0.7])
    if (y < tall) fillRoundedRect(pen, [left, y, count * 0.2 - 0.015, 0.07], 0.01, '#33302f');
}

/** A door swung back, along the way through it. */
function leaf(pen: Pen, length: number, isAcross: boolean | undefined): void {
  pen.save();
  if (isAcross) pen.transform(0, -1, 1, 0, 0, 1);
  planks(pen, 0.05, 1, length);
  pen.restore();
}

function stairs(shades: readonly string[]): Painter {
  return (pen) => {
    base(pen, '#2a241f');
    for (const [step, shade] of shades.entries()) {
      fillRoundedRect(
        pen,
        [0.07 + step * 0.03, 0.07 + step * 0.175, 0.86 - step * 0.06, 0.15],
        0.02,
        shade,
      );
    }
  };
}

export const PAINTERS: Readonly<Record<Exclude<GroundName, 'unseen'>, Painter>> = {
  rock,
  bedrock: rock,
  wall: bricks,
  secret: bricks,
  floor: flagstones,
  mappedFloor: flagstones,
  corridor: earth,
  mappedCorridor: earth,
  archway: doorway,
  shut(pen, variant) {
    doorway(pen, variant);
    planks(pen, 0.105, 4, 0.88);
    fillOval(pen, 0.76, 0.5, 0.055, 0.055, '#f0c05a');
  },
  open(pen, variant, isUnderWall) {
    doorway(pen, variant);
    leaf(pen, 0.88, isUnderWall);
  },
  broken(pen, variant, isUnderWall) {
    doorway(pen, variant);
    leaf(pen, 0.4, isUnderWall);
    specks(pen, variant, 5, 0.05, '#7b4e26');
  },
  up: stairs(['#fff3cf', '#e3d3ae', '#c2b291', '#a09277', '#80745f']),
  down: stairs(['#b5a688', '#8c7f68', '#645a4a', '#3f382e', '#191512']),
};

/** The shadow that a wall throws on the tile below it. */
export function paintShadow(pen: Pen): void {
  fillRoundedRect(pen, [0, 0, 1, 0.4], 0, verticalGradient(pen, 0, 0.4, '#0009', '#0000'));
}

export function paintGlyph(pen: Pen, glyph: string): void {
  pen.scale(0.01, 0.01);
  pen.font = '700 92px ui-monospace, monospace';
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.fillStyle = '#fff';
  pen.fillText(glyph, 50, 54);
}
