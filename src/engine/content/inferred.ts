// Content whose schema is read off its own data, so that a small game need not write one.

import { z } from 'zod';
import { refuse } from '../checks/values.ts';
import { labelOf } from '../util/words.ts';
import type { ContentRules } from './load.ts';
import { iconSchema, intBetween, nameSchema } from './parts.ts';
import { compileTable, type Entry, tableOf } from './tables.ts';
import { isTree, type Tree } from './tree.ts';

const MAX_NUMBER = 1_000_000;
const MAX_COPIES = 1000;
const text = z.string().max(1000);

/** What any entry may have, since the defaults know what to do with it. */
export interface StandardFields {
  /** Without one, it is made from the id. */
  readonly name: string;
  readonly icon?: string;
  readonly colour?: string;
  /** What it does. `{field}` stands for the entry's value of that field. */
  readonly text?: string;
  /** How many cards have this face; 1 if it is not given. */
  readonly copies?: number;
  /** Cards with different backs are told apart while face down, as when they form different decks. */
  readonly back?: string;
}

export const STANDARD_FIELDS: Record<keyof StandardFields, z.ZodType> = {
  name: nameSchema.optional(),
  icon: iconSchema.optional(),
  colour: text.optional(),
  text: text.optional(),
  copies: intBetween(0, MAX_COPIES).optional(),
  back: nameSchema.optional(),
};

type Widened<Value> = Value extends string
  ? string
  : Value extends number
    ? number
    : Value extends boolean
      ? boolean
      : Value extends readonly (infer Item)[]
        ? readonly Widened<Item>[]
        : { readonly [Name in keyof Value]: Widened<Value[Name]> };
type AnyKey<Union> = Union extends unknown ? keyof Union : never;
type ValueAt<Union, Key> = Union extends unknown
  ? Key extends keyof Union
    ? Union[Key]
    : undefined
  : never;
type Merged<Union> = {
  readonly [Key in AnyKey<Union>]:
    | Widened<Exclude<ValueAt<Union, Key>, undefined>>
    | Extract<ValueAt<Union, Key>, undefined>;
};
type Compiled<Part> = Part extends readonly unknown[] | string | number | boolean
  ? Widened<Part>
  : Part[keyof Part] extends Readonly<Record<string, unknown>>
    ? readonly (Entry &
        StandardFields &
        Merged<Part[keyof Part]> & { readonly id: `${Extract<keyof Part, string | number>}` })[]
    : Widened<Part>;

/** A declaration's `content` as the rules and a pool's `size` get it: a table, whose every value is an entry, has become a list. */
export type ContentOf<Data> = { readonly [Name in keyof Data]: Compiled<Data[Name]> };

function isTable(part: unknown): part is Record<string, Tree> {
  return isTree(part) && Object.keys(part).length > 0 && Object.values(part).every(isTree);
}

/** A field that only some of them have is optional. */
function shapeOf(examples: readonly Tree[], path: string): Record<string, z.ZodType> {
  const keys = [...new Set(examples.flatMap(Object.keys))];
  return Object.fromEntries(
    keys.map((key) => {
      const values = examples.map((each) => each[key]).filter((value) => value !== undefined);
      const schema = schemaOf(values, `${path}.${key}`);
      return [key, values.length < examples.length ? schema.optional() : schema];
    }),
  );
}

function schemaOf(examples: readonly unknown[], path: string): z.ZodType {
  const areAll = (kind: string): boolean => examples.every((each) => typeof each === kind);
  if (areAll('string')) return text;
  if (areAll('boolean')) return z.boolean();
  if (examples.every(Number.isInteger)) return intBetween(-MAX_NUMBER, MAX_NUMBER);
  if (areAll('number')) return z.number();
  if (examples.every(Array.isArray)) return z.array(schemaOf(examples.flat(), path));
  if (examples.every(isTree)) return z.strictObject(shapeOf(examples, path));
  return refuse(
    `${path} must hold one kind of plain data: numbers, text, true or false, lists or groups of these`,
  );
}

function partSchema(part: unknown, path: string): z.ZodType {
  if (!isTable(part)) return schemaOf([part], path);
  return tableOf(z.strictObject({ ...shapeOf(Object.values(part), path), ...STANDARD_FIELDS }));
}

/** A changed value must be of the kind that the data has there, and a new entry like the others. */
export function inferContent(data: Tree): ContentRules<unknown, Tree> {
  const parts = Object.entries(data);
  const compilePart = (key: string, part: unknown): unknown =>
    isTable(data[key])
      ? compileTable(key, part as Record<string, Tree>, (entry, id) => ({
          name: labelOf(id),
          ...entry,
        }))
      : part;
  return {
    data,
    schema: z.strictObject(
      Object.fromEntries(parts.map(([key, part]) => [key, partSchema(part, `content.${key}`)])),
    ) as z.ZodType<Tree>,
    compile: (changed) =>
      Object.fromEntries(parts.map(([key]) => [key, compilePart(key, changed[key])])),
  };
}
