// Every figure is a ratio of two sums over games, and games are independent. So its error follows
// from how games vary about it, even where the seats or turns of one game are correlated.
import jStat from 'jstat';
import type { Moments } from '../run/tally.ts';

const Z_95 = 1.96;
/** The family-wise error rate: the chance that a report has any false finding. */
export const ALPHA = 0.05;
/** With fewer cases than this expected either way, the normal approximation does not hold. */
const MIN_EXPECTED_COUNT = 10;
/** Beyond this, Student's t is the normal curve to six figures. */
const MAX_DEGREES_OF_FREEDOM = 1_000_000;

/** Pairs that are assumed to differ by one, so that what has not happened yet is not called impossible. */
const PSEUDO_PAIRS = 2;

/** Where all games agree, this many might have differed by one: Poisson's upper limit for none seen. */
const POISSON_LIMIT_FOR_ZERO = 3.69;

export interface Estimate {
  readonly value: number;
  /** The 95% interval. One game gives a mean none, and its ends are then infinite. */
  readonly low: number;
  readonly high: number;
}

/** How far below and above its value a figure could be, had no game failed. */
interface Bias {
  readonly below?: number;
  readonly above?: number;
}

export type Sample = Moments & Bias;

/** Failures are not missing at random: all the games that are missing may have been at one end of the figure's range. */
export function withMissing(
  moments: Moments,
  missing: number,
  [min, max]: readonly [number, number],
): Sample {
  const { x, n, nn } = moments;
  const weight = (missing * nn) / n;
  const share = weight / (n + weight);
  return { ...moments, below: share * (x / n - min), above: share * (max - x / n) };
}

/** Digits beyond these are noise, and would only lengthen a report. */
function rounded(value: number): number {
  return Number(value.toPrecision(6));
}

function widened(
  { value, low, high }: Estimate,
  { below = 0, above = 0 }: Bias,
  [min, max] = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY],
): Estimate {
  return {
    value: rounded(value),
    low: rounded(Math.max(min, low - below)),
    high: rounded(Math.min(max, high + above)),
  };
}

/** The sum over games of (x − value · n)². */
function sumOfSquares({ xx, xn, nn }: Moments, value: number): number {
  const sum = xx - 2 * value * xn + value * value * nn;
  // Games that agree cancel, but for rounding.
  return sum > xx * 1e-14 ? sum : 0;
}

/** The standard deviation of a figure from game to game. */
export function standardDeviation(moments: Moments): number {
  return Math.sqrt(sumOfSquares(moments, moments.x / moments.n) / moments.nn);
}

/** Kish's effective number of games: fewer than there are, if some weigh more than others. */
function effectiveSampleSize({ n, nn }: Moments): number {
  return (n * n) / nn;
}

/** A report asks for thousands, and nearly all are the same few. */
const quantiles = new Map<number, number>();

/** Half of a 95% interval, from Student's t and a variance that was taken about the sample's own value. */
function marginOfError(games: number, variance: number): number {
  if (games <= 1) return Number.POSITIVE_INFINITY;
  const degreesOfFreedom = Number(
    Math.min(MAX_DEGREES_OF_FREEDOM, Math.max(1, games - 1)).toPrecision(3),
  );
  const quantile =
    quantiles.get(degreesOfFreedom) ?? jStat.studentt.inv(1 - ALPHA / 2, degreesOfFreedom);
  quantiles.set(degreesOfFreedom, quantile);
  return quantile * Math.sqrt(variance * (1 + 1 / Math.max(1, games - 1)));
}

/** Wilson's interval, which stays accurate for few trials and for shares near 0 or 1. */
export function wilson(share: number, trials: number): Estimate {
  const zSquared = Z_95 * Z_95;
  const centre = (share * trials + zSquared / 2) / (trials + zSquared);
  const margin =
    (Z_95 * Math.sqrt(share * (1 - share) * trials + zSquared / 4)) / (trials + zSquared);
  return { value: share, low: Math.max(0, centre - margin), high: Math.min(1, centre + margin) };
}

export function estimate(sample: Sample, unit: 'share' | 'mean'): Estimate {
  const { x, n } = sample;
  const value = x / n;
  const games = effectiveSampleSize(sample);
  const margin = marginOfError(games, sumOfSquares(sample, value) / (n * n));
  if (unit === 'mean') {
    const halfWidth = margin > 0 ? margin : POISSON_LIMIT_FOR_ZERO / games;
    const low = sample.xx === 0 && games > 1 ? 0 : value - halfWidth;
    return widened({ value, low, high: value + halfWidth }, sample);
  }
  // The effective number of independent trials: one a game at least, and all that it has at most.
  const trials = margin > 0 ? (value * (1 - value) * Z_95 * Z_95) / (margin * margin) : games;
  return widened(wilson(value, Math.min(n, Math.max(games, trials))), sample, [0, 1]);
}

/** The two-sided p-value of a gap, less what the missing games could account for. */
function pValueOf(gap: number, variance: number, { below = 0, above = 0 }: Bias): number {
  const minGap = Math.max(0, gap - below, -gap - above);
  return variance > 0 ? 2 * jStat.normal.cdf(-minGap, 0, Math.sqrt(variance)) : 1;
}

/** The p-value of a figure, under the hypothesis that it is `par`. */
export function pValueAgainst(sample: Sample, par: number, unit: 'share' | 'mean'): number {
  const { x, n } = sample;
  const isShare = unit === 'share';
  if ((isShare ? n * Math.min(par, 1 - par) : effectiveSampleSize(sample)) < MIN_EXPECTED_COUNT)
    return 1;
  const nullSquares = Math.max(sumOfSquares(sample, par), isShare ? n * par * (1 - par) : 0);
  return pValueOf(x / n - par, nullSquares / (n * n), sample);
}

export interface PairedDifference extends Estimate {
  /** The p-value, under the hypothesis that the two are the same. */
  readonly chance: number;
}

/** The second less the first, from games played in pairs. `cross` is as in `Totals`. */
export function pairedDifference(
  one: Sample,
  other: Sample,
  [xx, xn, nx, nn]: Float64Array,
  unit: 'share' | 'mean',
): PairedDifference {
  const varianceAbout = (first: number, second: number): number => {
    const crossProducts = xx - second * xn - first * nx + first * second * nn;
    const unpairedVariance =
      sumOfSquares(one, first) / (one.n * one.n) +
      sumOfSquares(other, second) / (other.n * other.n);
    const variance = unpairedVariance - (2 * crossProducts) / (one.n * other.n);
    // Pairs that are alike cancel, but for rounding.
    return variance > unpairedVariance * 1e-12 ? variance : 0;
  };
  const value = other.x / other.n - one.x / one.n;
  const observedVariance = varianceAbout(one.x / one.n, other.x / other.n);
  const games = Math.min(effectiveSampleSize(one), effectiveSampleSize(other));
  const margin = marginOfError(games, observedVariance + PSEUDO_PAIRS / (one.n * other.n));
  const bias = {
    below: (other.below ?? 0) + (one.above ?? 0),
    above: (other.above ?? 0) + (one.below ?? 0),
  };
  // The variance about the common value keeps a handful of rare events from looking certain.
  const common = (one.x + other.x) / (one.n + other.n);
  return {
    ...widened(
      { value, low: value - margin, high: value + margin },
      bias,
      unit === 'share' ? [-1, 1] : undefined,
    ),
    chance: pValueOf(value, varianceAbout(common, common), bias),
  };
}

/** Whether one value lies in all of the intervals. */
export function allOverlap(estimates: readonly Estimate[]): boolean {
  return estimates.every(({ low }) => estimates.every(({ high }) => low <= high));
}

export function contains({ low, high }: Estimate, value: number): boolean {
  return low <= value && value <= high;
}

/** Holm's method: the tests that stay significant when all are allowed for, by rising p-value. */
export function significantByHolm<Test extends { readonly chance: number }>(
  tests: readonly Test[],
  alpha: number,
): Test[] {
  const sorted = tests.toSorted((a, b) => a.chance - b.chance);
  const firstInsignificant = sorted.findIndex(
    ({ chance }, rank) => chance > alpha / (tests.length - rank),
  );
  return firstInsignificant < 0 ? sorted : sorted.slice(0, firstInsignificant);
}
