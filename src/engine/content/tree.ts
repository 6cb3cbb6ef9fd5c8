/** Named values, as JSON and YAML give them. */
export type Tree = Record<string, unknown>;

/** Whether parsed data is an object, and neither a list nor null. */
export function isTree(value: unknown): value is Tree {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The keys that lead to a place in the data: `['classes', 'archer', 'hp']`. */
export type Path = readonly (string | number)[];

export function valueIn(value: unknown, path: Path): unknown {
  return path.reduce(
    (inner, key) => (inner && Object.hasOwn(inner, key) ? (inner as Tree)[key] : undefined),
    value,
  );
}

/** A copy with `value` at the path; `undefined` removes what is there. */
export function withValue<Whole>(whole: Whole, [key, ...rest]: Path, value: unknown): Whole {
  const inner = rest.length === 0 ? value : withValue(valueIn(whole, [key]), rest, value);
  if (Array.isArray(whole))
    return whole.toSpliced(Number(key), 1, ...(inner === undefined ? [] : [inner])) as Whole;
  const changed = { ...(isTree(whole) ? whole : {}), [key]: inner };
  if (inner === undefined) delete changed[key];
  return changed as Whole;
}

/** Every number in some data, with its path. */
export function numbersIn(value: unknown, path = ''): [path: string, number][] {
  if (typeof value === 'number') return [[path, value]];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    numbersIn(inner, path === '' ? key : `${path}.${key}`),
  );
}
