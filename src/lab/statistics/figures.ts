// From sums to the tables of a report.

import { InputError, unknownName } from '../../engine/errors.ts';
import type { RowSpec, TableSpec } from '../../engine/measures.ts';
import { sumOf } from '../../engine/util/lists.ts';
import type { Unit } from '../report/format.ts';
import type { JobSummary } from '../run/job.ts';
import { offsetsOf } from '../run/table-specs.ts';
import { type Example, examplesOf, momentsOf, type Sums } from '../run/tally.ts';
import type { Run } from '../run/totals.ts';
import { type Estimate, estimate, pValueAgainst, type Sample, withMissing } from './estimates.ts';

export interface Figure extends Omit<RowSpec, 'par'>, Estimate {
  /** Its value is `count` over `of`. */
  readonly count: number;
  readonly of: number;
  /** The value that would be even, or is intended. */
  readonly par?: number;
  /** The p-value against its par; only where that is tested. */
  readonly chance?: number;
  readonly most: Example;
  readonly least: Example;
}

export interface FigureTable extends Omit<TableSpec, 'rows' | 'per'> {
  /** A row that no game has had a part in is left out. */
  readonly rows: readonly Figure[];
}

/** Whether it was the same in every game, of which there were several. */
export function neverVaried({ most, least, of }: Figure): boolean {
  return of > 1 && most.value === least.value;
}

/** The share that won of all seats; or for picks, of all picks, since a weaker seat may hold more of them. */
function evenShare(specs: readonly TableSpec[], sums: Sums, table: string): number {
  const baseline = table === 'wins' ? table : 'seats';
  const first = offsetsOf(specs).get(baseline) as number;
  const { rows } = specs.find(({ id }) => id === baseline) as TableSpec;
  const all = rows.map((_, row) => momentsOf(sums, first + row));
  return sumOf(all, ({ x }) => x) / sumOf(all, ({ n }) => n);
}

/** A failed game is taken to have had any share, and any mean within those that were seen. */
export function sampleOf(sums: Sums, figure: number, unit: Unit, missing: number): Sample {
  const { least, most } = examplesOf(sums, figure);
  const range = unit === 'share' ? ([0, 1] as const) : ([least.value, most.value] as const);
  return withMissing(momentsOf(sums, figure), missing, range);
}

/** For something that a game either does or does not. */
export function sampleOfCount(x: number, n: number, missing: number): Sample {
  return withMissing({ x, n, xx: x, xn: x, nn: n }, missing, [0, 1]);
}

/** `missing` games were played as well, and failed. */
export function figureTablesOf(
  specs: readonly TableSpec[],
  sums: Sums,
  missing: number,
): FigureTable[] {
  const offsets = offsetsOf(specs);
  return specs.flatMap(({ rows: listed, per: _, ...table }) => {
    const even = evenShare(specs, sums, table.id);
    const rows = listed.flatMap((row, index): Figure[] => {
      const figure = (offsets.get(table.id) as number) + index;
      const sample = sampleOf(sums, figure, table.unit, missing);
      if (sample.n === 0) return [];
      const par = row.par === 'even' ? even : row.par;
      const isTested = table.finding && par !== undefined;
      return [
        {
          ...row,
          id: `${table.id}.${row.id}`,
          ...estimate(sample, table.unit),
          count: sample.x,
          of: sample.n,
          par,
          chance: isTested ? pValueAgainst(sample, par, table.unit) : undefined,
          ...examplesOf(sums, figure),
        },
      ];
    });
    return rows.length === 0 ? [] : [{ ...table, rows }];
  });
}

/** The games that are in no figure: those that failed, and in a comparison their partners. */
export function missingGames({ totals }: Run): number {
  return totals.played - totals.tallies[0].games;
}

/** Every figure of one side of a run that has a name to be asked for by. */
export function figureTablesOfRun(run: Run, side: number): FigureTable[] {
  return figureTablesOf(run.summaries[side].tables, run.totals.tallies[side], missingGames(run));
}

/** The names that a pattern stands for, in which `*` is any text. It refuses one that fits none. */
export function matchingIds(pattern: string, ids: readonly string[]): string[] {
  const [start, end, ...rest] = pattern.trim().toLowerCase().split('*');
  if (rest.length > 0) throw new InputError(`"${pattern}" may have one * at most`);
  const found = ids.filter((id) => {
    const name = id.toLowerCase();
    return end === undefined
      ? name === start
      : name.startsWith(start) && name.slice(start.length).endsWith(end);
  });
  if (found.length === 0) throw new InputError(unknownName('figure', pattern, ids));
  return found;
}

export function figureIn(
  tables: readonly FigureTable[],
  id: string,
): { table: FigureTable; figure: Figure } | undefined {
  const table = tables.find((each) => id.startsWith(`${each.id}.`));
  const figure = table?.rows.find((row) => row.id === id);
  return table && figure && { table, figure };
}

export function unitOf({ tables }: JobSummary, id: string): Unit {
  return tables.find((table) => id.startsWith(`${table.id}.`))?.unit as Unit;
}
