// From sums to the tables of a report.

import { InputError, unknownName } from '../engine/errors.ts';
import { sumOf } from '../engine/lists.ts';
import type { RowSpec, TableSpec } from '../engine/measures.ts';
import { chanceAgainst, type Estimate, estimate } from './statistics.ts';
import { offsetsOf } from './tables.ts';
import { type Example, examplesOf, momentsOf, type Sums } from './tally.ts';

export interface Figure extends Omit<RowSpec, 'par'>, Estimate {
  /** Its value is `count` over `of`. */
  readonly count: number;
  readonly of: number;
  readonly par?: number;
  /** The chance of its being this far off its par by luck; only where that is tested. */
  readonly chance?: number;
  readonly most: Example;
  readonly least: Example;
}

export interface Table extends Omit<TableSpec, 'rows' | 'per'> {
  /** A row that no game has had a part in is left out, except on a map. */
  readonly rows: readonly Figure[];
}

/** The share of all seats that won. */
function evenShare(specs: readonly TableSpec[], sums: Sums): number {
  const first = offsetsOf(specs).get('seats') as number;
  const seats = (specs.find(({ id }) => id === 'seats') as TableSpec).rows.map((_, seat) =>
    momentsOf(sums, first + seat),
  );
  return sumOf(seats, ({ x }) => x) / (seats.length * sums.games);
}

export function tablesOf(specs: readonly TableSpec[], sums: Sums): Table[] {
  const offsets = offsetsOf(specs);
  const even = evenShare(specs, sums);
  return specs.flatMap(({ rows: listed, per: _, ...table }) => {
    const rows = listed.flatMap((row, place): Figure[] => {
      const figure = (offsets.get(table.id) as number) + place;
      const moments = momentsOf(sums, figure);
      if (moments.n === 0) return [];
      const par = row.par === 'even' ? even : row.par;
      const chance = table.finding && par !== undefined ? chanceAgainst(moments, par) : undefined;
      return [
        {
          ...row,
          id: `${table.id}.${row.id}`,
          ...estimate(moments, table.unit),
          count: moments.x,
          of: moments.n,
          par,
          chance,
          ...examplesOf(sums, figure),
        },
      ];
    });
    const [first, last] =
      table.id === 'length'
        ? [rows.findIndex(({ count }) => count > 0), rows.findLastIndex(({ count }) => count > 0)]
        : [0, rows.length];
    return rows.length === 0 ? [] : [{ ...table, rows: rows.slice(first, last + 1) }];
  });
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
  tables: readonly Table[],
  id: string,
): { table: Table; figure: Figure } | undefined {
  const table = tables.find((each) => id.startsWith(`${each.id}.`));
  const figure = table?.rows.find((row) => row.id === id);
  return table && figure && { table, figure };
}
