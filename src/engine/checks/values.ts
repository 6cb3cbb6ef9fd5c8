// Authors run with no type check, so any value that they give can be anything. These say what it must be.
import { isTree } from '../content/tree.ts';
import { quote, RulesError, unknownName } from '../errors.ts';

/** Throws unless the value is right. `place` is its path in the author's code. */
export type Check = (value: unknown, place: string) => void;

/** A save spells a field as `units[2].unit.hp`. */
const NAME = /^[A-Za-z][\w-]{0,59}$/;

export function refuse(message: string): never {
  throw new RulesError(message);
}

/** A value as a message names it. */
export function described(value: unknown): string {
  if (typeof value === 'function') return 'a function (did you forget to call it?)';
  if (Array.isArray(value)) return value.length === 0 ? 'an empty list' : 'a list';
  if (value instanceof Promise) return 'a promise (rules cannot be async)';
  if (isTree(value)) return 'an object';
  return typeof value === 'string' ? quote(value) : String(value);
}

export function mustBe(expected: string, value: unknown, place: string): never {
  if (value === undefined) refuse(`${place} is missing; it must be ${expected}`);
  return refuse(`${place} must be ${expected}, not ${described(value)}`);
}

export function must(expected: string, holds: (value: unknown) => boolean): Check {
  return (value, place) => void (holds(value) || mustBe(expected, value, place));
}

export function optional(check: Check): Check {
  return (value, place) => void (value === undefined || check(value, place));
}

/** Each in turn, so a later one may count on the earlier. */
export function all(...checks: readonly Check[]): Check {
  return (value, place) => {
    for (const check of checks) check(value, place);
  };
}

export const anything: Check = () => {};
export const text: Check = must('some text', (value) => typeof value === 'string' && value !== '');
export const yesOrNo: Check = must('true or false', (value) => typeof value === 'boolean');

export function whole(min: number, max: number, orElse = ''): Check {
  return must(
    `a whole number from ${min} to ${max}${orElse}`,
    (value) => Number.isInteger(value) && (value as number) >= min && (value as number) <= max,
  );
}

/** Rules never wait, so it may not be async. */
export function callable(example: string): Check {
  return (value, place) => {
    if (typeof value !== 'function') mustBe(`a function, such as ${example}`, value, place);
    if (Symbol.toStringTag in value)
      refuse(`${place} must be a plain function; rules never wait, so take out the async or the *`);
  };
}

export function name(value: unknown, place: string): void {
  if (typeof value !== 'string' || !NAME.test(value))
    mustBe('a name of letters, digits, _ and -, with a letter first', value, place);
  if (value in Object.prototype)
    refuse(`${place} cannot be "${value}", which JavaScript has taken`);
}

export function listOf(each: Check, example: string, least = 0): Check {
  return (value, place) => {
    if (!Array.isArray(value) || value.length < least)
      mustBe(`a list, such as ${example}`, value, place);
    for (const [index, item] of value.entries()) each(item, `${place}[${index}]`);
  };
}

/** For a list of words. Commands and files ignore letter case. */
export function distinct(value: unknown, place: string): void {
  const seen = new Set<string>();
  for (const word of value as string[]) {
    if (seen.has(word.toLowerCase()))
      refuse(`${place} has "${word}" twice; give each its own name`);
    seen.add(word.toLowerCase());
  }
}

/** Things under names of the author's choosing. */
export function byName(each: Check, example: string, key: Check = name): Check {
  return (value, place) => {
    if (!isTree(value)) mustBe(`an object, such as ${example}`, value, place);
    for (const [given, item] of Object.entries(value)) {
      key(given, `A name in ${place}`);
      each(item, `${place}.${given}`);
    }
  };
}

export function known(what: string, given: unknown, names: readonly string[], place: string): void {
  if (!names.includes(given as string))
    refuse(`${place} has an ${unknownName(what, given, names)}`);
}

/**
 * An object with these keys, and no others but the author's own, which begin with `$`. Inside a call,
 * such as `declare()`, a key is its own place.
 */
export function shaped(expected: string, shape: Readonly<Record<string, Check>>): Check {
  const keys = Object.keys(shape);
  return (value, place) => {
    if (!isTree(value)) mustBe(expected, value, place);
    for (const key of Object.keys(value)) if (key[0] !== '$') known('key', key, keys, place);
    for (const key of keys) shape[key](value[key], place.endsWith('()') ? key : `${place}.${key}`);
  };
}

/** Runs `work`, and says where in the author's code any mistake that it meets lies. */
export function within<Result>(place: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof RulesError) error.message = `${place} ${error.message}`;
    throw error;
  }
}
