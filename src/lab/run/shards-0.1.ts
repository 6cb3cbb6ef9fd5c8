// Shards from release 0.1.0. They lack their tables, and their seats went round in plain rotation.

import { z } from 'zod';
import { sumOf } from '../../engine/util/lists.ts';
import type { JobSummary } from './job.ts';
import { hasMixedBots } from './rotation.ts';
import { figureIds } from './table-specs.ts';
import { momentsOf, type Sums } from './tally.ts';

const report = z.object({
  tables: z.array(
    z.object({ rows: z.array(z.object({ id: z.string(), count: z.number(), of: z.number() })) }),
  ),
});

/** The report around a shard, or the two of a comparison. */
export const reportedCountsSchema = z.union([
  report.transform((one) => [one]),
  z.object({ base: report, changed: report }).transform(({ base, changed }) => [base, changed]),
]);

export type ReportedCounts = z.output<typeof reportedCountsSchema>;

/** Whether today's tables find in a shard's sums just the figures that its own report gave. */
export function matchesReport(
  summaries: readonly JobSummary[],
  tallies: readonly Sums[],
  reported: ReportedCounts,
): boolean {
  return summaries.every(({ tables }, side) => {
    const figures = new Map(figureIds(tables).map((id, figure) => [id, figure]));
    return reported[side]?.tables.every(({ rows }) =>
      rows.every(({ id, count, of }) => {
        const figure = figures.get(id);
        if (figure === undefined) return false;
        const { x, n } = momentsOf(tallies[side], figure);
        return x === count && n === of;
      }),
    );
  });
}

/** A shard could have one seating alone, so shards of unequal length favour some by more than chance would. */
export function isSeatingUneven(
  { names }: JobSummary,
  shards: readonly { index: number; of: number; played: number }[],
): boolean {
  const seats = names.length;
  const games = names.map(() => 0);
  for (const { index, of, played } of shards) {
    for (let game = 0; game < Math.min(seats, played); game++)
      games[(index - 1 + game * of) % seats] += Math.ceil((played - game) / seats);
  }
  const gap = Math.max(...games) - Math.min(...games);
  return hasMixedBots(names) && gap > Math.sqrt(sumOf(games, Number));
}
