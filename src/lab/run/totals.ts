// What a run has added up, over one job or the two of a comparison.
import type { Job, JobSummary } from './job.ts';
import { figureCount, figureIds } from './table-specs.ts';
import { emptyTally, mergeTally, type Tally } from './tally.ts';

export const CROSS_SUMS = 4;

export interface Totals {
  /** Games played, whether they finished or failed. In a comparison, a pair counts once. */
  played: number;
  /** One a job. In a comparison the base comes first, and a pair counts only if both of its games finish. */
  readonly tallies: readonly Tally[];
  /** For each figure that both jobs have: the sums of x·x′, x·n′, n·x′ and n·n′, with ′ for the second. */
  readonly cross: Float64Array;
}

/** A run so far. Its games are always the first ones, whichever workers played them. */
export interface Run {
  readonly jobs: readonly Job[];
  readonly summaries: readonly JobSummary[];
  readonly totals: Totals;
  cpuSeconds: number;
  /** Why it ended before all its games were played. */
  stopped?: 'interrupted' | 'time';
  /** Some seatings of its bots were played far more than others. */
  readonly isSeatingUneven?: boolean;
}

/** The index of each figure that two jobs share, in the first and in the second. */
export function sharedFigures([first, second]: readonly JobSummary[]): [number, number][] {
  if (second === undefined) return [];
  const indices = new Map(figureIds(first.tables).map((id, index) => [id, index]));
  return figureIds(second.tables).flatMap((id, index): [number, number][] => {
    const other = indices.get(id);
    return other === undefined ? [] : [[other, index]];
  });
}

export function emptyTotals(
  summaries: readonly JobSummary[],
  shared = sharedFigures(summaries),
): Totals {
  return {
    played: 0,
    tallies: summaries.map(({ tables }) => emptyTally(figureCount(tables))),
    cross: new Float64Array(shared.length * CROSS_SUMS),
  };
}

export function mergeTotals(into: Totals, part: Totals): void {
  into.played += part.played;
  for (const [side, tally] of part.tallies.entries()) mergeTally(into.tallies[side], tally);
  for (const [index, sum] of part.cross.entries()) into.cross[index] += sum;
}
