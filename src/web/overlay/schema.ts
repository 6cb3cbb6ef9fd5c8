// What the content form needs to know of a JSON Schema.
import { isTree, type Tree } from '../../engine/content/tree.ts';

export interface Schema {
  readonly type?: string;
  readonly description?: string;
  readonly default?: unknown;
  readonly const?: unknown;
  readonly enum?: readonly unknown[];
  readonly minimum?: number;
  readonly maximum?: number;
  readonly minItems?: number;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
  readonly propertyNames?: { readonly pattern?: string; readonly description?: string };
  readonly additionalProperties?: Schema | boolean;
  readonly items?: Schema | boolean;
  readonly prefixItems?: readonly Schema[];
  readonly oneOf?: readonly Schema[];
  readonly anyOf?: readonly Schema[];
}

/** The schema of a table's entries; undefined for anything that is not a table. */
export function entrySchema({ additionalProperties }: Schema): Schema | undefined {
  return typeof additionalProperties === 'object' ? additionalProperties : undefined;
}

/** Why a table cannot have an entry of this id. */
export function whyNotAnId({ propertyNames }: Schema, id: string): string | undefined {
  const { pattern = '', description } = propertyNames ?? {};
  return new RegExp(pattern).test(id) ? undefined : `"${id}" will not do: ${description}.`;
}

export function variantsOf(schema: Schema): readonly Schema[] {
  return schema.oneOf ?? schema.anyOf ?? [];
}

/** The field that tells a union's variants apart, such as an effect's `kind`. */
export function tagOf(schema: Schema): string | undefined {
  const variants = variantsOf(schema);
  return Object.keys(variants[0]?.properties ?? {}).find((key) =>
    variants.every(({ properties }) => choicesOf(properties?.[key] ?? {}) !== undefined),
  );
}

/** Every value that it allows, if they can be listed. */
export function choicesOf(schema: Schema): readonly unknown[] | undefined {
  if ('const' in schema) return [schema.const];
  if (schema.type === 'boolean') return [true, false];
  const lists = variantsOf(schema).map(choicesOf);
  return schema.enum ?? (lists.length > 0 && !lists.includes(undefined) ? lists.flat() : undefined);
}

/** The variant of a union that the value is; any other schema is its own. */
export function variantFor(schema: Schema, value: unknown): Schema {
  const tag = tagOf(schema);
  const variants = variantsOf(schema);
  if (tag !== undefined && isTree(value))
    return (
      variants.find(({ properties }) => choicesOf(properties?.[tag] ?? {})?.includes(value[tag])) ??
      variants[0]
    );
  const type = Array.isArray(value) ? 'array' : isTree(value) && 'object';
  return variants.find((variant) => variant.type === type) ?? schema;
}

/** The least that a new value must have. */
export function blankFor(schema: Schema): unknown {
  const {
    type,
    minimum = 0,
    maximum = 1,
    properties = {},
    required = [],
    prefixItems,
    items,
    minItems = 0,
  } = schema;
  const [variant] = variantsOf(schema);
  const given = schema.default ?? choicesOf(schema)?.at(type === 'boolean' ? 1 : 0);
  if (given !== undefined) return given;
  if (variant !== undefined) return blankFor(variant);
  if (type === 'object')
    return Object.fromEntries(
      required.map((key) => [key, blankFor(properties[key] ?? entrySchema(schema) ?? {})]),
    ) as Tree;
  if (type === 'array')
    return (prefixItems ?? Array<Schema>(minItems).fill(items as Schema)).map(blankFor);
  return type === 'string' ? '' : Math.max(minimum, Math.min(maximum, 1));
}

/** What typed text means: a number where one is allowed, and nothing if it is empty. */
export function readTyped(schema: Schema, text: string): unknown {
  const takesNumbers = [schema, ...variantsOf(schema)].some(
    ({ type }) => type === 'integer' || type === 'number',
  );
  if (text.trim() === '') return undefined;
  return takesNumbers && Number.isFinite(Number(text)) ? Number(text) : text;
}
