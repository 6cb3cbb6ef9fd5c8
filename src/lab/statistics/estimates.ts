// Every figure is a ratio of two sums over games, and games are independent. So its error follows
// from how games scatter about it, even where the seats or turns of one game hang together.
import jStat from 'jstat';
import type { Moments } from '../run/tally.ts';

const Z_95 = 1.96;
/** The chance that a report has any false finding. */
export const DOUBT = 0.05;
/** With fewer cases than this expected either way, the normal curve is no guide. */
const MIN_EXPECTED = 10;
/** Beyond this, Student's t is the normal curve to six figures. */
const MAX_FREEDOM = 1_000_000;

/** Pairs that are assumed to differ by one, so that what has not happened yet is not called impossible. */
const UNSEEN_PAIRS = 2;

/** Where all games agree, this many might have differed by one: Poisson's upper limit for none seen. */
const UNSEEN_GAMES = 3.69;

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

/** Failing is not luck: all the games that are missing may have been at one end of the figure's range. */
export function withMissing(
  moments: Moments,
  missing: number,
  [least, most]: readonly [number, number],
): Sample {
  const { x, n, nn } = moments;
  const weight = (missing * nn) / n;
  const share = weight / (n + weight);
  return { ...moments, below: share * (x / n - least), above: share * (most - x / n) };
}

/** Digits beyond these are noise, and would only lengthen a report. */
function rounded(value: number): number {
  return Number(value.toPrecision(6));
}

function widened(
  { value, low, high }: Estimate,
  { below = 0, above = 0 }: Bias,
  [least, most] = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY],
): Estimate {
  return {
    value: rounded(value),
    low: rounded(Math.max(least, low - below)),
    high: rounded(Math.min(most, high + above)),
  };
}

/** The sum over games of (x − value · n)². */
function scatter({ xx, xn, nn }: Moments, value: number): number {
  const sum = xx - 2 * value * xn + value * value * nn;
  // Games that agree cancel, but for rounding.
  return sum > xx * 1e-14 ? sum : 0;
}

/** The standard deviation of a figure from game to game. */
export function deviationOf(moments: Moments): number {
  return Math.sqrt(scatter(moments, moments.x / moments.n) / moments.nn);
}

/** Kish's effective number of games: fewer than there are, if some weigh more than others. */
function gamesIn({ n, nn }: Moments): number {
  return (n * n) / nn;
}

/** A report asks for thousands, and nearly all are the same few. */
const quantiles = new Map<number, number>();

/** Half of a 95% interval, from Student's t and a variance that was taken about the sample's own value. */
function marginOf(games: number, variance: number): number {
  if (games <= 1) return Number.POSITIVE_INFINITY;
  const freedom = Number(Math.min(MAX_FREEDOM, Math.max(1, games - 1)).toPrecision(3));
  const quantile = quantiles.get(freedom) ?? jStat.studentt.inv(1 - DOUBT / 2, freedom);
  quantiles.set(freedom, quantile);
  return quantile * Math.sqrt(variance * (1 + 1 / Math.max(1, games - 1)));
}

/** Wilson's interval, which stays sound for few trials and for shares near 0 or 1. */
export function wilson(share: number, trials: number): Estimate {
  const pull = Z_95 * Z_95;
  const middle = (share * trials + pull / 2) / (trials + pull);
  const half = (Z_95 * Math.sqrt(share * (1 - share) * trials + pull / 4)) / (trials + pull);
  return { value: share, low: Math.max(0, middle - half), high: Math.min(1, middle + half) };
}

export function estimate(sample: Sample, unit: 'share' | 'mean'): Estimate {
  const { x, n } = sample;
  const value = x / n;
  const games = gamesIn(sample);
  const half = marginOf(games, scatter(sample, value) / (n * n));
  if (unit === 'mean') {
    const reach = half > 0 ? half : UNSEEN_GAMES / games;
    const low = sample.xx === 0 && games > 1 ? 0 : value - reach;
    return widened({ value, low, high: value + reach }, sample);
  }
  // The independent trials that the sample is worth: one a game at least, and all that it has at most.
  const trials = half > 0 ? (value * (1 - value) * Z_95 * Z_95) / (half * half) : games;
  return widened(wilson(value, Math.min(n, Math.max(games, trials))), sample, [0, 1]);
}

/** The chance of a gap this large, less what the missing games could account for. */
function chanceOf(gap: number, variance: number, { below = 0, above = 0 }: Bias): number {
  const certain = Math.max(0, gap - below, -gap - above);
  return variance > 0 ? 2 * jStat.normal.cdf(-certain, 0, Math.sqrt(variance)) : 1;
}

/** The chance of a figure this far from `par`, if that were the truth. */
export function chanceAgainst(sample: Sample, par: number, unit: 'share' | 'mean'): number {
  const { x, n } = sample;
  const isShare = unit === 'share';
  if ((isShare ? n * Math.min(par, 1 - par) : gamesIn(sample)) < MIN_EXPECTED) return 1;
  const spread = Math.max(scatter(sample, par), isShare ? n * par * (1 - par) : 0);
  return chanceOf(x / n - par, spread / (n * n), sample);
}

export interface Difference extends Estimate {
  /** The chance of one this large, if the two were the same. */
  readonly chance: number;
}

/** The second less the first, from games played in pairs. `cross` is as in `Totals`. */
export function pairedDifference(
  one: Sample,
  other: Sample,
  [xx, xn, nx, nn]: Float64Array,
  unit: 'share' | 'mean',
): Difference {
  const varianceAbout = (first: number, second: number): number => {
    const together = xx - second * xn - first * nx + first * second * nn;
    const apart =
      scatter(one, first) / (one.n * one.n) + scatter(other, second) / (other.n * other.n);
    const variance = apart - (2 * together) / (one.n * other.n);
    // Pairs that are alike cancel, but for rounding.
    return variance > apart * 1e-12 ? variance : 0;
  };
  const value = other.x / other.n - one.x / one.n;
  const seen = varianceAbout(one.x / one.n, other.x / other.n);
  const games = Math.min(gamesIn(one), gamesIn(other));
  const half = marginOf(games, seen + UNSEEN_PAIRS / (one.n * other.n));
  const bias = {
    below: (other.below ?? 0) + (one.above ?? 0),
    above: (other.above ?? 0) + (one.below ?? 0),
  };
  // Scatter about the common value keeps a handful of rare events from looking certain.
  const common = (one.x + other.x) / (one.n + other.n);
  return {
    ...widened(
      { value, low: value - half, high: value + half },
      bias,
      unit === 'share' ? [-1, 1] : undefined,
    ),
    chance: chanceOf(value, varianceAbout(common, common), bias),
  };
}

/** Whether one value lies in all of the intervals. */
export function allOverlap(estimates: readonly Estimate[]): boolean {
  return estimates.every(({ low }) => estimates.every(({ high }) => low <= high));
}

export function holds({ low, high }: Estimate, value: number): boolean {
  return low <= value && value <= high;
}

/** Holm's method: those of the tests that stand when all are allowed for, the surest first. */
export function surviving<Test extends { readonly chance: number }>(
  tests: readonly Test[],
  doubt: number,
): Test[] {
  const sorted = tests.toSorted((a, b) => a.chance - b.chance);
  const firstWeak = sorted.findIndex(
    ({ chance }, place) => chance > doubt / (tests.length - place),
  );
  return firstWeak < 0 ? sorted : sorted.slice(0, firstWeak);
}
