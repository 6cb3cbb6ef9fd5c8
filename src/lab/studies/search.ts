// Which value to try next, in a search that does not assume that its figure is monotonic.
import { maxBy, minBy } from '../../engine/util/lists.ts';
import { allOverlap, contains, type Estimate } from '../statistics/estimates.ts';
import { DEFAULT_STEPS } from './sweep.ts';

/** Enough to bisect the longest range down to one value, to scan it, and to bisect again. */
const MAX_TRIALS = 48;

interface Trial extends Estimate {
  readonly index: number;
}

function middleOf(a: Trial, b: Trial): number {
  return Math.floor((a.index + b.index) / 2);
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
  return minBy(points, ({ value }) => Math.abs(value - goal));
}

/** Of equal points, the first is the lowest and the last is the highest. There must be one. */
export function extremesOf<Point extends Estimate>(
  points: readonly Point[],
): { lowest: Point; highest: Point } {
  return {
    lowest: minBy(points, ({ value }) => value) as Point,
    highest: maxBy(points.toReversed(), ({ value }) => value) as Point,
  };
}

/**
 * The index, among `count` values, of the next to try; none when the search is over. It tries the
 * ends, and bisects any stretch in which the goal is passed. Failing that it scans the range, and
 * then closes in on the nearest value. `results` has no figure where no game had a part in it.
 */
export function nextIndex(
  count: number,
  results: ReadonlyMap<number, Estimate | undefined>,
  goal: number,
): number | undefined {
  const points = [...results]
    .flatMap(([index, result]): Trial[] => (result ? [{ ...result, index }] : []))
    .sort((a, b) => a.index - b.index);
  // While the figure has not been seen to move, its crossings are noise.
  const crossings = allOverlap(points) ? [] : crossingsIn(points, goal);
  const isFound = crossings.some(
    ([a, b]) => b.index - a.index === 1 && (contains(a, goal) || contains(b, goal)),
  );
  if (isFound || results.size >= MAX_TRIALS) return undefined;
  const stride = Math.ceil((count - 1) / DEFAULT_STEPS);
  const scan = Array.from({ length: Math.ceil((count - 1) / stride) }, (_, step) => step * stride);
  const nearest = allOverlap(points) ? undefined : nearestTo(points, goal);
  const refinements = points
    .filter((_, at) => nearest && (points[at - 1] === nearest || points[at + 1] === nearest))
    .map((neighbour) => middleOf(neighbour, nearest as Trial));
  const bisections = crossings
    .sort(([a, b], [c, d]) => b.index - a.index - (d.index - c.index))
    .map(([a, b]) => middleOf(a, b));
  return [0, count - 1, ...bisections, ...scan, ...refinements].find(
    (index) => !results.has(index),
  );
}
