import { closest, distance } from 'fastest-levenshtein';

/** Something a user gave is wrong. The message names the cause and is shown without a trace. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

/** A game's author has made a mistake. The message is in their terms, and its trace has their line. */
export class RulesError extends Error {
  override readonly name = 'RulesError';
}

/** How each runtime words a write to what is frozen, as a game's content is. */
const FROZEN = /read.?only|not extensible|non-?configurable|Cannot delete property/;

const MAX_QUOTE_LENGTH = 60;
const MAX_NAMES_LISTED = 12;
/** Of a longer list. */
const NEAREST_LISTED = 6;

let findPlace: ((stack: string) => string | undefined) | undefined;

/** Where there are source maps, `find` gives the first of an author's lines in a stack trace. */
export function findPlacesWith(find: NonNullable<typeof findPlace>): void {
  findPlace = find;
  // The author's line may be far below the engine's.
  Object.assign(Error, { stackTraceLimit: 40 });
}

/** An error's message, and the author's file and line that it came from, if they are known. */
export function placedMessageOf(error: Error): string {
  const { stack = '' } = error;
  const message =
    error instanceof TypeError && FROZEN.test(error.message)
      ? `${error.message}: rules cannot change the content; copy it first, or keep what changes in the declared state`
      : error.message;
  const place = findPlace?.(stack);
  return place === undefined || message.includes(place) ? message : `${message} (${place})`;
}

export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.name === 'InputError' ? error.message : placedMessageOf(error);
}

/** A user's value as it appears in a message, cut short if it is long. */
export function quote(value: unknown): string {
  const text = typeof value === 'number' ? String(value) : (JSON.stringify(value) ?? 'nothing');
  return text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text;
}

/** The known name that `given` is most likely a slip for, if any is close. */
export function nearestName(given: string, known: readonly string[]): string | undefined {
  if (known.length === 0 || given.length > MAX_QUOTE_LENGTH) return undefined;
  const typed = given.toLowerCase();
  const lowered = known.map((name) => name.toLowerCase());
  const best = closest(typed, lowered);
  const isClose = distance(typed, best) <= Math.max(1, Math.floor(best.length / 3));
  return isClose ? known[lowered.indexOf(best)] : undefined;
}

/** The message for a name that is not known, with the nearest one or else the choices. */
export function unknownName(what: string, given: unknown, known: readonly string[]): string {
  const guess = nearestName(String(given), known);
  const opening = `unknown ${what} ${quote(given)}`;
  if (guess !== undefined) return `${opening}; did you mean "${guess}"?`;
  if (known.length === 0) return `${opening}; there are none`;
  if (known.length <= MAX_NAMES_LISTED) return `${opening}; expected one of ${known.join(', ')}`;
  const typed = String(given).slice(0, MAX_QUOTE_LENGTH).toLowerCase();
  const nearest = known
    .map((name) => ({ name, gap: distance(typed, name.toLowerCase()) }))
    .sort((a, b) => a.gap - b.gap)
    .slice(0, NEAREST_LISTED)
    .map(({ name }) => name);
  return `${opening}; expected one of ${nearest.join(', ')} or ${known.length - NEAREST_LISTED} others`;
}

/** Finds a typed name whatever its letter case, or refuses it with the nearest one. */
export function knownName<Name extends string>(
  what: string,
  given: string,
  known: readonly Name[],
): Name {
  const typed = given.trim().toLowerCase();
  const found = known.find((name) => name.toLowerCase() === typed);
  if (found === undefined) throw new InputError(unknownName(what, given, known));
  return found;
}

/** Reads a typed whole number, or refuses it with the range that was expected. */
export function wholeNumber(what: string, given: unknown, min: number, max: number): number {
  const value = typeof given === 'string' && /^\s*[+-]?\d+\s*$/.test(given) ? Number(given) : given;
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) {
    return value;
  }
  throw new InputError(`${what} must be a whole number from ${min} to ${max}, not ${quote(given)}`);
}

/** Runs `work`, and says where any bad input that it meets came from. */
export function withContext<Result>(place: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) throw new InputError(`${place}: ${error.message}`);
    throw error;
  }
}
