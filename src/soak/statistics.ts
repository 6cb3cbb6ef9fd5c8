// Every figure is a ratio of two sums over games, and games are independent. So its error follows
// from how games scatter about it, even where the seats or turns of one game hang together.
import { errorFunction } from 'simple-statistics';
import type { Moments } from './tally.ts';

const Z_95 = 1.96;
/** The chance that a report has any false finding. */
export const DOUBT = 0.05;
/** With fewer cases than this expected either way, the normal curve is no guide. */
const FEWEST_EXPECTED = 10;

/** Pairs that are imagined to differ by one, so that what has not happened yet is not called impossible. */
const UNSEEN_PAIRS = 2;

export interface Estimate {
  readonly value: number;
  /** The 95% interval. */
  readonly low: number;
  readonly high: number;
}

/** Digits beyond these are noise, and would only lengthen a report. */
function rounded(value: number): number {
  return Number(value.toPrecision(6));
}

function roundedAll({ value, low, high }: Estimate): Estimate {
  return { value: rounded(value), low: rounded(low), high: rounded(high) };
}

/** The sum over games of (x − value · n)². */
function scatter({ xx, xn, nn }: Moments, value: number): number {
  return Math.max(0, xx - 2 * value * xn + value * value * nn);
}

/** Student's t in place of the normal 1.96, by its series, for a scatter taken from few games. */
function reachFor({ n, nn }: Moments): number {
  const freedom = Math.max(1, (n * n) / nn - 1);
  const square = Z_95 * Z_95;
  const first = (square + 1) / (4 * freedom);
  const second = (5 * square * square + 16 * square + 3) / (96 * freedom * freedom);
  return Z_95 * (1 + first + second) * Math.sqrt(1 + 1 / freedom);
}

/** Wilson's interval, which stays sound for few trials and for shares near 0 or 1. */
export function wilson(share: number, trials: number): Estimate {
  const pull = Z_95 * Z_95;
  const middle = (share * trials + pull / 2) / (trials + pull);
  const half = (Z_95 * Math.sqrt(share * (1 - share) * trials + pull / 4)) / (trials + pull);
  return { value: share, low: Math.max(0, middle - half), high: Math.min(1, middle + half) };
}

export function estimate(moments: Moments, unit: 'share' | 'mean'): Estimate {
  const { x, n, nn } = moments;
  const value = x / n;
  const variance = scatter(moments, value) / (n * n);
  const half = reachFor(moments) * Math.sqrt(variance);
  if (unit === 'mean') return roundedAll({ value, low: value - half, high: value + half });
  // The number of independent trials that the sample is worth, which is never more than it has.
  const trials = Math.min(n, variance > 0 ? (value * (1 - value)) / variance : (n * n) / nn);
  return roundedAll(wilson(value, trials));
}

function chanceBeyond(gap: number, variance: number): number {
  return variance > 0 ? Math.min(1, 1 - errorFunction(Math.abs(gap) / Math.sqrt(2 * variance))) : 1;
}

/** The chance of a share this far from `par`, if that were the truth. */
export function chanceAgainst(moments: Moments, par: number): number {
  const { x, n } = moments;
  if (n * Math.min(par, 1 - par) < FEWEST_EXPECTED) return 1;
  return chanceBeyond(x - par * n, Math.max(scatter(moments, par), n * par * (1 - par)));
}

export interface Difference extends Estimate {
  /** The chance of one this large, if the two were the same. */
  readonly chance: number;
}

/** The second less the first, from games played in pairs. `cross` is as in `Totals`. */
export function pairedDifference(
  one: Moments,
  other: Moments,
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
  const half = reachFor(one) * Math.sqrt(seen + UNSEEN_PAIRS / (one.n * other.n));
  const most = unit === 'share' ? 1 : Number.POSITIVE_INFINITY;
  // Scatter about the common value keeps a handful of rare events from looking certain.
  const common = (one.x + other.x) / (one.n + other.n);
  return {
    ...roundedAll({
      value,
      low: Math.max(-most, value - half),
      high: Math.min(most, value + half),
    }),
    chance: chanceBeyond(value, varianceAbout(common, common)),
  };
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
