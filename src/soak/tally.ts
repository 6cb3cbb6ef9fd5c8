import { codeOf, mix } from '../engine/state/mix.ts';
import type { Failure } from './failure.ts';

const MOST_FAILURES_KEPT = 100;

/** One finished game. */
export interface Outcome {
  readonly index: number;
  readonly seed: string;
  readonly options: Readonly<Record<string, string>>;
  /** For each seat, the place of its bot in the job's list. */
  readonly seating: readonly number[];
  readonly winners: readonly number[];
  readonly commands: number;
  readonly hash: string;
  readonly metrics: Readonly<Record<string, number>>;
}

/** Sums over some games. Only whole numbers are added, so the order of adding cannot matter. */
export interface Tally {
  /** By names such as `games`, `seat/0` and `metric/ticks`. */
  readonly sums: Record<string, number>;
  readonly digest: [high: number, low: number];
  readonly used: Set<string>;
  /** The earliest ones; `sums.failures` counts them all. */
  failures: Failure[];
}

export function emptyTally(): Tally {
  return { sums: {}, digest: [0, 0], used: new Set(), failures: [] };
}

export function count({ sums }: Tally, name: string, amount = 1): void {
  sums[name] = (sums[name] ?? 0) + amount;
}

function addToDigest({ digest }: Tally, high: number, low: number): void {
  digest[0] = (digest[0] + high) | 0;
  digest[1] = (digest[1] + low) | 0;
}

export function countOutcome(tally: Tally, outcome: Outcome, picks: readonly string[][]): void {
  const { index, hash, winners, seating, commands, metrics } = outcome;
  count(tally, 'games');
  count(tally, 'commands', commands);
  if (winners.length === 0) count(tally, 'draws');
  for (const seat of winners) {
    count(tally, `seat/${seat}`);
    count(tally, `bot/${seating[seat]}`);
  }
  for (const [name, value] of Object.entries(metrics)) count(tally, `metric/${name}`, value);
  for (const [seat, paths] of picks.entries()) {
    for (const path of paths) {
      count(tally, `picked/${path}`);
      if (winners.includes(seat)) count(tally, `won/${path}`);
    }
  }
  addToDigest(
    tally,
    mix(codeOf(hash.slice(0, 8)) ^ mix(index)),
    mix(codeOf(hash.slice(8)) + index),
  );
}

function keepFailures(tally: Tally, failures: readonly Failure[]): void {
  const all = [...tally.failures, ...failures].sort((a, b) => a.index - b.index);
  tally.failures = all.slice(0, MOST_FAILURES_KEPT);
}

export function countFailure(tally: Tally, failure: Failure): void {
  count(tally, 'failures');
  keepFailures(tally, [failure]);
}

export function mergeTally(into: Tally, part: Tally): void {
  for (const [name, amount] of Object.entries(part.sums)) count(into, name, amount);
  addToDigest(into, ...part.digest);
  for (const path of part.used) into.used.add(path);
  keepFailures(into, part.failures);
}
