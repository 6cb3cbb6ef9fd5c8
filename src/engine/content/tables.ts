import { z } from 'zod';
import type { BaseState } from '../state/declaration.ts';
import type { Seat } from '../state/fields.ts';
import { codeOf } from '../state/mix.ts';
import type { Path } from './tree.ts';

/** What every compiled content entry has. */
export interface Entry {
  readonly id: string;
  /** What a `member` field holds for it. */
  readonly index: number;
  /** Such as `classes.archer`. */
  readonly path: string;
  /** A small number that stands for its path. */
  readonly serial: number;
}

/** Something wrong at a place in the data. */
export interface Problem {
  readonly path: Path;
  readonly message: string;
}

const MAX_ENTRIES = 1000;
const ID = /^[a-z][a-z0-9-]{0,39}$/;
const ID_RULE =
  'an id is up to 40 lower-case letters, digits and hyphens, and begins with a letter';

/** The schema of a table: entries by id. */
export function tableOf<Value extends z.ZodType>(entry: Value): z.ZodRecord<z.ZodString, Value> {
  const id = z.string().regex(ID, ID_RULE).describe(ID_RULE);
  return z.record(id, entry).refine((table) => {
    const size = Object.keys(table).length;
    return size >= 1 && size <= MAX_ENTRIES;
  }, `a table holds from 1 to ${MAX_ENTRIES} entries`);
}

/** An id for an entry that a user has only named. One that would not begin with a letter gets `prefix`. */
export function idFrom(name: string, prefix: string): string {
  const slug = name.toLowerCase().replace(/[^a-z0-9]+/g, '-');
  // A name in another script leaves no slug, and must still differ from the next.
  return /^[a-z]/.test(slug) ? slug : `${prefix}-${/\d/.test(slug) ? slug : codeOf(name) >>> 0}`;
}

const serials = new Map<string, number>();

/** Interns a path, for this thread: rules use entries too often to look them up by text. */
export function serialOf(path: string): number {
  if (!serials.has(path)) serials.set(path, serials.size);
  return serials.get(path) as number;
}

/** A table's entries in order, each as `compile` makes it or else as it is. */
export function compileTable<Data, Compiled = Data>(
  table: string,
  data: Readonly<Record<string, Data>>,
  compile?: (entry: Data, id: string, path: string) => Compiled,
): (Compiled & Entry)[] {
  return Object.entries(data).map(([id, entry], index) => {
    const path = `${table}.${id}`;
    const compiled = (compile ? compile(entry, id, path) : entry) as Compiled;
    return { id, index, path, serial: serialOf(path), ...compiled };
  });
}

/**
 * The entry with an id that is known to be there: a reference, or an option's value. Otherwise it
 * throws.
 */
export function byId<Found extends Entry>(table: readonly Found[], id: string): Found {
  const found = table.find((entry) => entry.id === id);
  if (found === undefined) throw new Error(`No content entry is called ${id}`);
  return found;
}

/** Tells a soak run that the entry's effect has resolved: for the seat that gave the last command, unless another is named. */
export function markUsed(state: BaseState, entry: Entry, seat?: Seat): void {
  state.telemetry?.use(entry, seat ?? state.match.seat);
}

/** A table's entries by their ids, for code or a view that names them. */
export function keyById<Info extends { id: string }>(
  entries: readonly Info[],
): Record<string, Info> {
  return Object.fromEntries(entries.map((entry) => [entry.id, entry]));
}

/** Makes `compute` run once for each revision of the content, so that edits stay in step. */
export function memoizeByContent<Content extends object, Result>(
  compute: (content: Content) => Result,
): (content: Content) => Result {
  const cache = new WeakMap<Content, Result>();
  // Bots ask many times a command, and nearly always about the same content.
  let last: { content: Content; result: Result } | undefined;
  return (content) => {
    if (last?.content === content) return last.result;
    const result = cache.get(content) ?? compute(content);
    cache.set(content, result);
    last = { content, result };
    return result;
  };
}

/** A problem, unless the data is as it should be. */
export function problemUnless(holds: boolean, path: Path, message: string): Problem[] {
  return holds ? [] : [{ path, message }];
}

/** The problems of every entry of the table at `path`. */
export function checkEntries<Data>(
  table: Readonly<Record<string, Data>>,
  path: Path,
  check: (entry: Data, path: Path) => Problem[],
): Problem[] {
  return Object.entries(table).flatMap(([id, entry]) => check(entry, [...path, id]));
}
