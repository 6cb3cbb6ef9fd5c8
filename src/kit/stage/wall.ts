import { fillRoundedRect, noise, type Pen, verticalGradient } from './canvas.ts';
import { SQUARE_SIZE } from './tiles.ts';

const WALL_FACE = 20;

/** Paints a square of stone wall, from the pen's origin at its corner. `joins` says whether the square in a direction is wall too. */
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
