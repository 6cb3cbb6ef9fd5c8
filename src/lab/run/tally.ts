// Sums over some games. Only whole numbers are added, so the order of adding cannot matter.

import { codeOf, mix } from '../../engine/state/mix.ts';
import { groupBy } from '../../engine/util/lists.ts';
import type { Failure } from '../checks/failure.ts';
import { signatureOf } from '../checks/failure.ts';
import { addCoverage, type Coverage } from '../checks/position-kinds.ts';
import type { GameMetrics } from './game-metrics.ts';

export const MAX_FAILURES_KEPT = 100;

/** What is kept of each figure: sums of a game's amount x and of what that is out of, n; then its extremes and their games. */
const [X, N, XX, NN, XN, MAX, MAX_GAME, MIN, MIN_GAME] = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const SUMS = 5;
const CELLS_PER_FIGURE = 9;

export interface Example {
  readonly game: number;
  readonly value: number;
}

export interface Moments {
  readonly x: number;
  readonly n: number;
  readonly xx: number;
  readonly nn: number;
  readonly xn: number;
}

/** The figures of some games. */
export interface Sums {
  games: number;
  readonly cells: Float64Array;
  /** By their number of commands: how many games there were, and the earliest. */
  readonly lengths: Map<number, { readonly count: number; readonly first: number }>;
}

export interface Tally extends Sums {
  failed: number;
  readonly digest: [high: number, low: number];
  /** The earliest of each signature, and then the earliest of the rest; in the order of their games. */
  failures: Failure[];
  /** The parts of a split, by the option's value. */
  readonly groups: Map<string, Sums>;
  /** Empty unless the games were checked. */
  readonly coverage: Coverage;
}

function emptySums(cells: number): Sums {
  return { games: 0, cells: new Float64Array(cells), lengths: new Map() };
}

export function emptyTally(figures: number): Tally {
  return {
    ...emptySums(figures * CELLS_PER_FIGURE),
    failed: 0,
    digest: [0, 0],
    failures: [],
    groups: new Map(),
    coverage: new Map(),
  };
}

export function momentsOf({ cells }: Sums, figure: number): Moments {
  const [x, n, xx, nn, xn] = cells.subarray(figure * CELLS_PER_FIGURE);
  return { x, n, xx, nn, xn };
}

/** The games in which a figure was highest and lowest; of equals, the earliest. */
export function examplesOf({ cells }: Sums, figure: number): { most: Example; least: Example } {
  const at = figure * CELLS_PER_FIGURE;
  return {
    most: { game: cells[at + MAX_GAME], value: cells[at + MAX] },
    least: { game: cells[at + MIN_GAME], value: cells[at + MIN] },
  };
}

/** Call before the figure's sums are added to. */
function keepExample(
  cells: Float64Array,
  at: number,
  extreme: number,
  value: number,
  game: number,
): void {
  const lead = extreme === MAX ? value - cells[at + extreme] : cells[at + extreme] - value;
  if (cells[at + N] > 0 && (lead < 0 || (lead === 0 && game > cells[at + extreme + 1]))) return;
  cells[at + extreme] = value;
  cells[at + extreme + 1] = game;
}

function addLength({ lengths }: Sums, commands: number, count: number, first: number): void {
  const before = lengths.get(commands) ?? { count: 0, first };
  lengths.set(commands, { count: before.count + count, first: Math.min(before.first, first) });
}

function addMetrics(sums: Sums, { amounts, outOf, commands }: GameMetrics, game: number): void {
  const { cells } = sums;
  sums.games++;
  addLength(sums, commands, 1, game);
  for (let figure = 0, at = 0; figure < amounts.length; figure++, at += CELLS_PER_FIGURE) {
    const x = amounts[figure];
    const n = outOf[figure];
    if (n === 0) continue;
    keepExample(cells, at, MAX, x / n, game);
    keepExample(cells, at, MIN, x / n, game);
    cells[at + X] += x;
    cells[at + N] += n;
    cells[at + XX] += x * x;
    cells[at + NN] += n * n;
    cells[at + XN] += x * n;
  }
}

function addSums(into: Sums, { games, cells, lengths }: Sums): void {
  into.games += games;
  for (const [commands, { count, first }] of lengths) addLength(into, commands, count, first);
  for (let at = 0; at < cells.length; at += CELLS_PER_FIGURE) {
    if (cells[at + N] === 0) continue;
    for (const extreme of [MAX, MIN])
      keepExample(into.cells, at, extreme, cells[at + extreme], cells[at + extreme + 1]);
    for (let sum = at; sum < at + SUMS; sum++) into.cells[sum] += cells[sum];
  }
}

function groupIn({ groups, cells }: Tally, name: string): Sums {
  const group = groups.get(name) ?? emptySums(cells.length);
  groups.set(name, group);
  return group;
}

function addToDigest({ digest }: Tally, high: number, low: number): void {
  digest[0] = (digest[0] + high) | 0;
  digest[1] = (digest[1] + low) | 0;
}

export function countGame(
  tally: Tally,
  metrics: GameMetrics,
  game: { index: number; hash: string; groups: readonly string[]; coverage?: Coverage },
): void {
  const { index, hash, groups, coverage } = game;
  if (coverage) addCoverage(tally.coverage, coverage);
  addMetrics(tally, metrics, index);
  for (const name of groups) addMetrics(groupIn(tally, name), metrics, index);
  addToDigest(
    tally,
    mix(codeOf(hash.slice(0, 8)) ^ mix(index)),
    mix(codeOf(hash.slice(8)) + index),
  );
}

/** A common failure must not crowd out a rare one. */
function keepFailures(tally: Tally, failures: readonly Failure[]): void {
  if (failures.length === 0) return;
  const byGame = (a: Failure, b: Failure): number => a.index - b.index;
  const all = [...tally.failures, ...failures].sort(byGame);
  const bySignature = groupBy(all, ({ kind, message }) => signatureOf({ kind, message }));
  const firsts = [...bySignature.values()].map(([first]) => first);
  tally.failures = [...new Set([...firsts, ...all])].slice(0, MAX_FAILURES_KEPT).sort(byGame);
}

export function countFailure(tally: Tally, failure: Failure): void {
  tally.failed++;
  keepFailures(tally, [failure]);
}

export function mergeTally(into: Tally, part: Tally): void {
  addSums(into, part);
  for (const [name, group] of part.groups) addSums(groupIn(into, name), group);
  addToDigest(into, ...part.digest);
  addCoverage(into.coverage, part.coverage);
  into.failed += part.failed;
  keepFailures(into, part.failures);
}
