// Where an arrow key leads, on any kind of board.
import { distance, type Geometry } from './geometry.ts';

/** Across and down. */
export type Way = readonly [number, number];

/** The cosine of the widest angle from a key's way at which it takes a step, and at which it moves the cursor. */
const ALIGNMENT = { step: 0.8, cursor: 0.55 };
/** Breaks the tie between the two hexes above or below. */
const LEAN = 0.05;

function alignment(geometry: Geometry, from: number, to: number, [across, down]: Way): number {
  const [start, end] = [geometry.centre(from), geometry.centre(to)];
  const along = (end.x - start.x) * across + (end.y - start.y) * down;
  return along / (distance(start, end) * Math.hypot(across, down));
}

/** The neighbours that lie this way. Above a hex there are two. */
export function stepsTowards(geometry: Geometry, from: number, way: Way): number[] {
  return geometry
    .neighbours(from)
    .filter((next) => alignment(geometry, from, next, way) > ALIGNMENT.step);
}

/** The nearest tile this way, across any gap. Going up or down hexes zigzags, and so keeps its column. */
export function tileTowards(geometry: Geometry, from: number, way: Way): number | undefined {
  if (geometry.beside) return geometry.beside(from, ...way);
  const start = geometry.centre(from);
  const isEvenRow = Math.round(start.y / (geometry.pitch * Math.sin(Math.PI / 3))) % 2 === 0;
  const lean = geometry.kind === 'hexes' && way[0] === 0 ? (isEvenRow ? LEAN : -LEAN) : 0;
  let [best, leastCost]: [number | undefined, number] = [undefined, Infinity];
  for (const tile of geometry.within(geometry.bounds)) {
    const share = alignment(geometry, from, tile, [way[0] + lean, way[1]]);
    const cost = distance(start, geometry.centre(tile)) / share ** 2;
    if (share > ALIGNMENT.cursor && cost < leastCost) [best, leastCost] = [tile, cost];
  }
  return best;
}
