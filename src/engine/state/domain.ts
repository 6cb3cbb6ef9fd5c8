import { refuse } from '../checks/values.ts';
import { InputError, quote, unknownName, wholeNumber } from '../errors.ts';
import { codeOf } from './mix.ts';

export type Scalar = string | number | boolean | null;

/** The values that a field may hold in one layout, and how each is written in a file or command. */
export interface Domain {
  readonly min: number;
  readonly max: number;
  /** For each value from `min`, a code that depends on its name and not on the table's order. */
  readonly codes: Int32Array | undefined;
  /** Each value's name, from `min`, if they have names. */
  readonly names: readonly (string | null)[] | undefined;
  write(value: number): Scalar;
  read(given: unknown): number;
}

export function numbers(min: number, max: number): Domain {
  return {
    min,
    max,
    codes: undefined,
    names: undefined,
    write: (value) => value,
    read: (given) => wholeNumber('the value', given, min, max),
  };
}

export const FLAGS: Domain = {
  ...numbers(0, 1),
  write: (value) => value !== 0,
  read(given) {
    if (typeof given === 'boolean') return Number(given);
    if (given === 'true' || given === 'false') return Number(given === 'true');
    throw new InputError(`expected true or false, not ${quote(given)}`);
  },
};

/** Values counted up from `min`, each with a name. A `null` name stands for "none". */
export function named(what: string, min: number, names: readonly (string | null)[]): Domain {
  const places = new Map(names.map((name, place) => [name?.toLowerCase() ?? null, place]));
  if (places.size < names.length) {
    const repeated = names.find((name, place) => places.get(name?.toLowerCase() ?? null) !== place);
    refuse(`has the ${what} "${repeated}" twice, in one letter case or another`);
  }
  return {
    min,
    max: min + names.length - 1,
    codes: Int32Array.from(names, (name) => codeOf(name ?? '')),
    names,
    write: (value) => names[value - min],
    read(given) {
      const place = places.get(given === null ? null : String(given).toLowerCase());
      if (place !== undefined) return min + place;
      const known = names.filter((name) => name !== null);
      throw new InputError(unknownName(what, given, known));
    },
  };
}
