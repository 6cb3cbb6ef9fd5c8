// Statistics count each game as new evidence, which a thousand copies of one game are not.
import type { TableSpec } from '../../engine/measures.ts';
import { isHeadline, offsetsOf } from '../run/table-specs.ts';
import { momentsOf, type Sums } from '../run/tally.ts';
import type { Run } from '../run/totals.ts';
import { standardDeviation } from './estimates.ts';

/** The standard deviation of a share that about 4% of games depart from; and of a mean, as a part of it. */
const MAX_DEVIATION = { share: 0.2, mean: 0.05 };

function hasLowVariance(tables: readonly TableSpec[], sums: Sums): boolean {
  const offsets = offsetsOf(tables);
  // Equal bots win by turns, even where one seat always does.
  const tested = tables.filter((table) => isHeadline(table) && table.id !== 'bots');
  return (
    sums.games > 1 &&
    tested.every(({ id, unit, rows }) =>
      rows.every((_, row) => {
        const moments = momentsOf(sums, (offsets.get(id) as number) + row);
        const scale = unit === 'mean' ? Math.abs(moments.x / moments.n) : 1;
        return moments.n === 0 || standardDeviation(moments) <= MAX_DEVIATION[unit] * scale;
      }),
    )
  );
}

/** Whether a side's games all end the same way, with the same means; in a split run, within each part. */
export function hardlyDiffer({ jobs, summaries, totals }: Run, side: number): boolean {
  const [{ tables }, tally] = [summaries[side], totals.tallies[side]];
  // Length and winner alone do not show that a game with a fixed number of turns had no luck in it.
  const hasOwnMetrics = tables.some(({ id, rows }) => id === 'metrics' && rows.length > 1);
  if (jobs[side].from === undefined && !hasOwnMetrics) return false;
  const parts = tally.groups.size > 0 ? [...tally.groups.values()] : [tally];
  return parts.every((sums) => hasLowVariance(tables, sums));
}
