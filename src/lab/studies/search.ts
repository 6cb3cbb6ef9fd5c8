// Which value to try next, in a search that does not assume that its figure moves one way.
import { allOverlap, type Estimate, holds } from '../statistics/estimates.ts';
import { DEFAULT_STEPS } from './sweep.ts';

/** Enough to halve the longest range down to one value, to scan it, and to halve again. */
const MAX_TRIES = 48;

interface Tried extends Estimate {
  readonly place: number;
}

function middleOf(a: Tried, b: Tried): number {
  return Math.floor((a.place + b.place) / 2);
}

/** The neighbours between which the figure passes the goal. */
export function crossingsIn<Point extends Estimate>(
  points: readonly Point[],
  goal: number,
): [Point, Point][] {
  return points
    .slice(1)
    .map((point, before): [Point, Point] => [points[before], point])
    .filter(([a, b]) => (a.value - goal) * (b.value - goal) <= 0);
}

export function nearestTo<Point extends Estimate>(
  points: readonly Point[],
  goal: number,
): Point | undefined {
  return points.toSorted((a, b) => Math.abs(a.value - goal) - Math.abs(b.value - goal))[0];
}

/**
 * The place, among `count` values, of the next to try; none when the search is over. It tries the
 * ends, and halves any stretch in which the goal is passed. Failing that it scans the range, and
 * then closes in on the nearest value. `results` has no figure where no game had a part in it.
 */
export function nextPlace(
  count: number,
  results: ReadonlyMap<number, Estimate | undefined>,
  goal: number,
): number | undefined {
  const points = [...results]
    .flatMap(([place, result]): Tried[] => (result ? [{ ...result, place }] : []))
    .sort((a, b) => a.place - b.place);
  // While the figure has not been seen to move, its crossings are noise.
  const crossings = allOverlap(points) ? [] : crossingsIn(points, goal);
  const isFound = crossings.some(
    ([a, b]) => b.place - a.place === 1 && (holds(a, goal) || holds(b, goal)),
  );
  if (isFound || results.size >= MAX_TRIES) return undefined;
  const stride = Math.ceil((count - 1) / DEFAULT_STEPS);
  const scan = Array.from({ length: Math.ceil((count - 1) / stride) }, (_, step) => step * stride);
  const nearest = allOverlap(points) ? undefined : nearestTo(points, goal);
  const around = points
    .filter((_, at) => nearest && (points[at - 1] === nearest || points[at + 1] === nearest))
    .map((neighbour) => middleOf(neighbour, nearest as Tried));
  const halves = crossings
    .sort(([a, b], [c, d]) => b.place - a.place - (d.place - c.place))
    .map(([a, b]) => middleOf(a, b));
  return [0, count - 1, ...halves, ...scan, ...around].find((place) => !results.has(place));
}
