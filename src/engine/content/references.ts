// A field that names an entry says so once, in the schema. Its check, its lookup and its compiled
// type all follow from that.
import { z } from 'zod';
import { unknownName } from '../errors.ts';
import { type Entry, keyById, type Problem } from './tables.ts';
import { type Transform, transformerOf } from './transform.ts';
import type { Tree } from './tree.ts';

declare const TABLE: unique symbol;

/** The id of an entry in that table. */
export type Reference<Table extends string> = string & { readonly [TABLE]: Table };

/** The data with an entry in the place of each reference to one of the tables that `Entries` has. */
export type Resolved<Data, Entries> =
  Data extends Reference<infer Table>
    ? Table extends keyof Entries
      ? Entries[Table]
      : Data
    : Data extends object
      ? { [Key in keyof Data]: Resolved<Data[Key], Entries> }
      : Data;

interface Wording {
  /** What a message calls it: the `status` of `unknown status "brased"`. */
  readonly noun: string;
  /** In a list, a problem is given at the path of the list and not of the item. */
  readonly omitsIndex?: boolean;
}

interface Target extends Wording {
  readonly table: string;
  /** The names that an entry answers to. Without it, each answers to its id. */
  readonly namesOf?: (entry: never, id: string) => readonly string[];
  readonly isGroup?: boolean;
}

const targets = z.registry<{ target: Target }>();
const transformOf = transformerOf((schema): Target | undefined => targets.get(schema)?.target);

/** The schema of a field that names an entry of a table: any entry, or one for which `where` holds. */
export function reference<const Table extends string, Data>(
  table: Table,
  { where, ...wording }: Wording & { readonly where?: (entry: Data) => boolean },
): z.ZodType<Reference<Table>, string> {
  const namesOf = where && ((entry: Data, id: string): string[] => (where(entry) ? [id] : []));
  const schema: z.ZodType = z
    .string()
    .register(targets, { target: { ...wording, table, namesOf } });
  return schema as z.ZodType<Reference<Table>, string>;
}

/** The schema of a name that several entries may share, such as a tag. It is checked, and stays a name. */
export function groupReference<Data>(
  table: string,
  options: Wording & { readonly namesOf: (entry: Data, id: string) => readonly string[] },
): z.ZodString {
  return z.string().register(targets, { target: { ...options, table, isGroup: true } });
}

function knownNames({ table, namesOf }: Target, data: Tree): object {
  const entries = data[table] as Record<string, never> | undefined;
  if (entries === undefined) throw new Error(`A reference names the missing table ${table}`);
  if (namesOf === undefined) return entries;
  const names = Object.entries(entries).flatMap(([id, entry]) => namesOf(entry, id));
  return Object.fromEntries(names.map((name) => [name, true]));
}

/** A problem for each reference that names nothing, in data that has passed the schema. */
export function checkReferences<Data>(schema: z.ZodType<Data>, data: Data): Problem[] {
  const problems: Problem[] = [];
  const namesByTarget = new Map<Target, object>();
  transformOf(schema)?.(data, [], (name, target, path) => {
    const known = namesByTarget.get(target) ?? knownNames(target, data as Tree);
    namesByTarget.set(target, known);
    if (!Object.hasOwn(known, name)) {
      const dropsIndex = target.omitsIndex && typeof path.at(-1) === 'number';
      problems.push({
        path: dropsIndex ? path.slice(0, -1) : path,
        message: unknownName(target.noun, name, Object.keys(known)),
      });
    }
    return name;
  });
  return problems;
}

/** Gives a part of the data with its references to these compiled tables resolved. Others stay ids. */
export type Resolver<Data> = <
  Part extends keyof Data & string,
  Entries extends Record<string, Entry>,
>(
  part: Part,
  tables: { readonly [Table in keyof Entries]: readonly Entries[Table][] },
) => Resolved<Data[Part], Entries>;

/**
 * For a game's `compile`: makes a function that puts entries in the place of references, called as
 * `resolve('classes', { abilities })`.
 */
export function resolverFor<Schema extends z.ZodObject>(
  schema: Schema,
  data: z.infer<Schema>,
): Resolver<z.infer<Schema>> {
  return (part, tables) => {
    const entries = new Map(Object.entries(tables).map(([name, list]) => [name, keyById(list)]));
    const transform: Transform<Target> = transformOf(schema.shape[part]) ?? ((value) => value);
    return transform(data[part], [part], (id, { table, isGroup }) =>
      isGroup ? id : (entries.get(table)?.[id] ?? id),
    ) as never;
  };
}
