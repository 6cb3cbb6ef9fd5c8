// Walks data beside its schema, and goes only where the schema has a marked field.
import { z } from 'zod';
import type { Path, Tree } from './tree.ts';

type Schema = z.core.$ZodType;

/** Copies data that has passed the schema, with what `replace` returns for the text of each marked field. */
export type Transform<Mark> = (
  value: unknown,
  path: Path,
  replace: (text: string, mark: Mark, path: Path) => unknown,
) => unknown;

/** A schema's transform, or none if it has no marked field. */
type TransformOf<Mark> = (schema: Schema) => Transform<Mark> | undefined;

function overFields<Mark>(
  shape: Readonly<Record<string, Schema>>,
  transformOf: TransformOf<Mark>,
): Transform<Mark> | undefined {
  const fields = Object.keys(shape).flatMap((key) => {
    const transform = transformOf(shape[key]);
    return transform ? [{ key, transform }] : [];
  });
  if (fields.length === 0) return undefined;
  return (value, path, replace) => {
    const copy = { ...(value as Tree) };
    for (const { key, transform } of fields)
      if (key in copy) copy[key] = transform(copy[key], [...path, key], replace);
    return copy;
  };
}

function overItems<Mark>(transform: Transform<Mark>): Transform<Mark> {
  return (list, path, replace) =>
    (list as unknown[]).map((item, at) => transform(item, [...path, at], replace));
}

function overEntries<Mark>(transform: Transform<Mark>): Transform<Mark> {
  return (table, path, replace) => {
    const copy = { ...(table as Tree) };
    for (const id of Object.keys(copy)) copy[id] = transform(copy[id], [...path, id], replace);
    return copy;
  };
}

function overVariants<Mark>(
  { options, discriminator }: z.core.$ZodUnionDef & { discriminator?: string },
  transformOf: TransformOf<Mark>,
): Transform<Mark> | undefined {
  if (!options.some(transformOf)) return undefined;
  return (value, path, replace) => {
    const variant = options.find((option) =>
      discriminator === undefined
        ? z.safeParse(option, value).success
        : option._zod.propValues?.[discriminator].has((value as Tree)[discriminator] as string),
    );
    const transform = variant && transformOf(variant);
    return transform ? transform(value, path, replace) : value;
  };
}

function overParts<Mark>(
  schema: Schema,
  transformOf: TransformOf<Mark>,
): Transform<Mark> | undefined {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  const wrap = (
    inner: Schema,
    over: (transform: Transform<Mark>) => Transform<Mark>,
  ): Transform<Mark> | undefined => {
    const transform = transformOf(inner);
    return transform && over(transform);
  };
  // Passing over a marked field in silence would let bad data through.
  const forbid = (...parts: unknown[]): undefined => {
    if (parts.some((part) => part instanceof z.core.$ZodType && transformOf(part)))
      throw new Error(`A reference cannot be followed in this part of a ${def.type}`);
  };
  switch (def.type) {
    case 'object':
      return forbid(def.catchall) ?? overFields(def.shape, transformOf);
    case 'record':
      return forbid(def.keyType) ?? wrap(def.valueType, overEntries);
    case 'array':
      return wrap(def.element, overItems);
    case 'union':
      return overVariants(def, transformOf);
    case 'default':
      return transformOf(def.innerType);
    case 'lazy':
      return transformOf((schema as z.core.$ZodLazy)._zod.innerType);
    case 'optional':
      // Empty text counts as left out.
      return wrap(
        def.innerType,
        (transform) => (value, path, replace) =>
          value === undefined || value === '' ? undefined : transform(value, path, replace),
      );
    default:
      return forbid(...Object.values(def).flat());
  }
}

/** Each transform is built once. */
export function transformerOf<Mark>(
  markOf: (schema: Schema) => Mark | undefined,
): TransformOf<Mark> {
  const built = new WeakMap<Schema, Transform<Mark> | undefined>();
  return function transformOf(schema): Transform<Mark> | undefined {
    if (built.has(schema)) return built.get(schema);
    // A recursive schema meets itself before its transform is built.
    built.set(schema, (value, path, replace) => built.get(schema)?.(value, path, replace) ?? value);
    const mark = markOf(schema);
    built.set(
      schema,
      mark === undefined
        ? overParts(schema, transformOf)
        : (text, path, replace) => replace(text as string, mark, path),
    );
    return built.get(schema);
  };
}
