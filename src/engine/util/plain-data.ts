// What crosses from the simulation to a seat is plain data, and shares no memory with a match.

type Collection = Set<unknown> | Map<unknown, unknown>;

/** Any typed array. */
export interface Numbers extends ArrayBufferView, ArrayLike<number> {
  slice(): Numbers;
}

function isCollection(value: object): value is Collection {
  return value instanceof Set || value instanceof Map;
}

/** Large parts, such as a glossary, come again in every view and need be gone through only once. */
const withoutArrays = new WeakSet<object>();

/**
 * The data with each typed array replaced. A part that has none stays the same object, so that it
 * need not be sent twice. It refuses whatever is not plain data, such as a record of the state.
 */
export function mapTypedArrays(
  value: unknown,
  replace: (numbers: Numbers) => unknown,
  name = 'view',
  depth = 0,
): unknown {
  if (typeof value !== 'function' && (typeof value !== 'object' || value === null)) return value;
  if (ArrayBuffer.isView(value)) return replace(value as Numbers);
  if (depth === 1 && withoutArrays.has(value)) return value;
  if (isCollection(value)) {
    const items = mapTypedArrays([...value], replace, name, depth + 1) as [unknown, unknown][];
    return value instanceof Set ? new Set(items) : new Map(items);
  }
  const isList = Array.isArray(value);
  if (!isList && (Object.getPrototypeOf(value) ?? Object.prototype) !== Object.prototype)
    throw new Error(`A view must be plain data, and "${name}" is not; list the fields to be shown`);
  const parts = value as Record<string, unknown>;
  let mapped = parts;
  for (const key of isList ? value.keys() : Object.keys(parts)) {
    const part = mapTypedArrays(parts[key], replace, isList ? name : String(key), depth + 1);
    if (Object.is(part, parts[key])) continue;
    if (mapped === parts) mapped = Object.assign(isList ? [] : {}, parts);
    mapped[key] = part;
  }
  if (depth === 1 && mapped === parts) withoutArrays.add(value);
  return mapped;
}

/** The path to the first part in which two values differ, such as `.players.2.hp`; '' for the whole. */
export function pathOfDifference(one: unknown, other: unknown): string | undefined {
  if (Object.is(one, other)) return undefined;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return '';
  const [ours, theirs] = [one, other].map((each) => (isCollection(each) ? [...each] : each));
  const isList = (each: object): each is unknown[] =>
    Array.isArray(each) || ArrayBuffer.isView(each);
  if (isList(ours) && isList(theirs)) {
    for (let index = 0; index < ours.length; index++) {
      const path = pathOfDifference(ours[index], theirs[index]);
      if (path !== undefined) return `.${index}${path}`;
    }
    return ours.length === theirs.length ? undefined : '.length';
  }
  const [ourKeys, theirKeys] = [Object.keys(ours), Object.keys(theirs)];
  for (const [place, key] of ourKeys.entries()) {
    // The order of keys can tell as much as their values.
    if (key !== theirKeys[place]) return '';
    const path = pathOfDifference(Reflect.get(ours, key), Reflect.get(theirs, key));
    if (path !== undefined) return `.${key}${path}`;
  }
  return ourKeys.length === theirKeys.length ? undefined : '';
}

/** Freezes every list and plain object in the value, so that a write to one throws. */
export function deepFreeze<Value>(value: Value): Value {
  const isPlain =
    Array.isArray(value) || (value && Object.getPrototypeOf(value) === Object.prototype);
  if (isPlain && !Object.isFrozen(value))
    Object.values(Object.freeze(value) as object).forEach(deepFreeze);
  return value;
}
