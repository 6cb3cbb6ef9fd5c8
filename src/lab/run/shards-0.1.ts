// Shards from release 0.1.0. They lack their tables, and their seats went round in plain rotation.
import { z } from 'zod';
import { sumOf } from '../../engine/util/lists.ts';
import type { JobSummary } from './job.ts';
import { figureIds } from './tables.ts';
import { momentsOf, type Sums } from './tally.ts';

const report = z.object({
  tables: z.array(
    z.object({ rows: z.array(z.object({ id: z.string(), count: z.number(), of: z.number() })) }),
  ),
});

/** The report around a shard, or the two of a comparison. */
export const printedSchema = z.union([
  report.transform((one) => [one]),
  z.object({ base: report, changed: report }).transform(({ base, changed }) => [base, changed]),
]);

export type Printed = z.output<typeof printedSchema>;

/** Whether today's tables find in a shard's sums just the figures that its own report gave. */
export function readsAsPrinted(
  briefs: readonly JobSummary[],
  tallies: readonly Sums[],
  printed: Printed,
): boolean {
  return briefs.every(({ tables }, side) => {
    const places = new Map(figureIds(tables).map((id, place) => [id, place]));
    return printed[side]?.tables.every(({ rows }) =>
      rows.every(({ id, count, of }) => {
        const place = places.get(id);
        if (place === undefined) return false;
        const { x, n } = momentsOf(tallies[side], place);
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
  return new Set(names).size > 1 && gap > Math.sqrt(sumOf(games, Number));
}
