import { InputError, quote, unknownName, wholeNumber, withContext } from '../errors.ts';
import { type Arena, type Cells, cellPath } from './arena.ts';
import { changedCells } from './compare.ts';
import type { Scalar } from './domain.ts';
import type { Column } from './layout.ts';

/** A value, or `[value, count]` for a run of equal ones. */
type Run = Scalar | [Scalar, number];

/**
 * State by name, as saves, scenarios and edits hold it. A key is a whole column (`units.unit.hp`,
 * with a list) or one cell (`units[2].unit.hp`, `terrain[3,4]`, `battle.tick`).
 */
export type NamedState = Record<string, Scalar | Run[]>;

const MIN_RUN_LENGTH = 4;
/** With more changes than this, a column is written whole. */
const MAX_SINGLE_CELLS = 12;

function writeColumn({ domain }: Column, cells: Cells): Scalar | Run[] {
  if (cells.length === 1) return domain.write(cells[0]);
  const runs: Run[] = [];
  for (let start = 0, end = 1; start < cells.length; start = end++) {
    while (end < cells.length && cells[end] === cells[start]) end++;
    const value = domain.write(cells[start]);
    if (end - start >= MIN_RUN_LENGTH) runs.push([value, end - start]);
    else for (let index = start; index < end; index++) runs.push(value);
  }
  return runs;
}

function writeCells(
  into: NamedState,
  column: Column,
  cells: Cells,
  indices: readonly number[],
): void {
  for (const index of indices) into[cellPath(column, index)] = column.domain.write(cells[index]);
}

/** Columns wholly at their initial value are left out. */
export function writeState(arena: Arena): NamedState {
  const state: NamedState = {};
  for (const [place, column] of arena.layout.columns.entries()) {
    const cells = arena.cells[place];
    const isSet = (value: number): boolean => value !== column.initial;
    if (column.cellCodes) {
      const indices = [...cells.keys()].filter((index) => isSet(cells[index]));
      writeCells(state, column, cells, indices);
    } else if (cells.some(isSet)) state[column.path] = writeColumn(column, cells);
  }
  return state;
}

/** What must be written to `before` to make it `after`. */
export function writeChanges(before: Arena, after: Arena): NamedState {
  const changes: NamedState = {};
  for (const { place, indices } of changedCells(before, after)) {
    const column = after.layout.columns[place];
    const cells = after.cells[place];
    if (column.cellCodes || indices.length <= MAX_SINGLE_CELLS)
      writeCells(changes, column, cells, indices);
    else changes[column.path] = writeColumn(column, cells);
  }
  return changes;
}

interface Address {
  column: Column;
  cells: Cells;
  /** Absent when the key names the whole column. */
  index: number | undefined;
}

function locate(arena: Arena, key: string): Address {
  const { columns } = arena.layout;
  const bracket = /\[([^\]]*)\]/.exec(key);
  const path = bracket ? key.replace(bracket[0], '') : key;
  const place = columns.findIndex((column) => column.path === path);
  if (place < 0) {
    const paths = columns.map((column) => column.path);
    throw new InputError(unknownName('field', path, paths));
  }
  const column = columns[place];
  const index = bracket
    ? (column.cellNames?.read(bracket[1].replaceAll(' ', '')) ??
      wholeNumber('the index', bracket[1], 0, column.length - 1))
    : undefined;
  return { column, cells: arena.cells[place], index };
}

function readColumn({ domain }: Column, cells: Cells, runs: readonly Run[]): void {
  let filled = 0;
  for (const run of runs) {
    const [value, count] = Array.isArray(run) ? run : [run, 1];
    if (filled + count > cells.length) {
      throw new InputError(`there are more values than the ${cells.length} that it holds`);
    }
    cells.fill(domain.read(value), filled, filled + count);
    filled += count;
  }
}

function readInto({ column, cells, index }: Address, given: NamedState[string]): void {
  if (index !== undefined) cells[index] = column.domain.read(given);
  else if (Array.isArray(given)) readColumn(column, cells, given);
  else if (cells.length === 1) cells[0] = column.domain.read(given);
  else throw new InputError(`give a list, or name one cell as in ${cellPath(column, 0)}`);
}

/** Those keys of a position that are cells, and those that list what lies in a system's zone. */
export function splitZones(
  { layout }: Arena,
  position: NamedState,
): { cells: NamedState; zones: NamedState } {
  const names = layout.systems.flatMap(({ zones }) => zones?.names ?? []);
  const isZone = ([key]: [string, unknown]): boolean =>
    names.includes(key.replace(/\[[^\]]*\]$/, ''));
  const all = Object.entries(position);
  return {
    cells: Object.fromEntries(all.filter((entry) => !isZone(entry))),
    zones: Object.fromEntries(all.filter(isZone)),
  };
}

/** Lays named values over the arena. A list that is too short leaves the later cells alone. */
export function readState(arena: Arena, state: NamedState): void {
  for (const [key, given] of Object.entries(state))
    withContext(key, () => readInto(locate(arena, key), given));
}

/** The value of one cell, or the plain list of a column's values. */
export function valueAt(arena: Arena, key: string): Scalar | Scalar[] {
  const { column, cells, index } = locate(arena, key);
  if (index !== undefined || cells.length === 1) return column.domain.write(cells[index ?? 0]);
  return Array.from(cells, (value) => column.domain.write(value));
}

/** Given values as `valueAt` would spell them: runs written out, and names as their table has them. */
export function normalizeValue(
  arena: Arena,
  key: string,
  given: NamedState[string],
): Scalar | Scalar[] {
  const { domain, length } = locate(arena, key).column;
  const spell = (value: Scalar): Scalar => domain.write(domain.read(value));
  if (!Array.isArray(given)) return spell(given);
  return given.flatMap((run) =>
    Array.isArray(run) ? Array(Math.min(run[1], length + 1)).fill(spell(run[0])) : [spell(run)],
  );
}

/** For each key whose value the arena does not hold, the first cell that differs, in words. */
export function valuesNotHeld(arena: Arena, state: NamedState): Map<string, string> {
  const faults = new Map<string, string>();
  const given = Object.entries(splitZones(arena, state).cells).map(([key, value]) => ({
    key,
    value,
    ...locate(arena, key),
  }));
  const singles = new Set(
    given.flatMap(({ column, index }) => (index === undefined ? [] : [cellPath(column, index)])),
  );
  for (const { key, value, column, cells, index } of given) {
    const wanted = cells.slice();
    readInto({ column, cells: wanted, index }, value);
    // A cell that is also given by itself is an exception to its list.
    const at = wanted.findIndex(
      (each, place) =>
        each !== cells[place] && (index !== undefined || !singles.has(cellPath(column, place))),
    );
    if (at < 0) continue;
    const [ours, theirs] = [wanted, cells].map((each) => quote(column.domain.write(each[at])));
    faults.set(key, `${cellPath(column, at)} is given as ${ours}, but would become ${theirs}`);
  }
  return faults;
}
