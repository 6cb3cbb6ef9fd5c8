// Input past these is refused at once. docs/files.md states them.
import { InputError } from '../errors.ts';

export const MAX_FILE_BYTES = 64_000_000;
export const MAX_YAML_LENGTH = 1_000_000;
/** Of YAML with every alias written out. */
export const MAX_EXPANDED_LENGTH = 4_000_000;
export const MAX_NESTING = 32;

export function tooLarge(subject: string, limit: number): InputError {
  return new InputError(`${subject} is over the limit of ${limit / 1e6} MB`);
}

export function tooDeep(place: string): InputError {
  return new InputError(`${place}: values are nested more than ${MAX_NESTING} deep`);
}
