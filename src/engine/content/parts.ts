// Parts that every game's content schema has.
import { z } from 'zod';

/** What players call an entry: 1 to 40 characters. */
export const nameSchema = z.string().min(1).max(40);
/** The name of an icon from game-icons.net, such as `crossed-swords`. */
export const iconSchema = z.string().max(60).describe('The name of an icon from game-icons.net');
/** One visible ASCII character, for a map drawn in text. */
export const glyphSchema = z.string().regex(/^[!-~]$/, 'expected one visible ASCII character');
/** A boolean that an entry may leave out. */
export const offByDefault = z.boolean().default(false);

/** The schema of a whole number. Both bounds are allowed. */
export function intBetween(min: number, max: number): z.ZodInt {
  return z.int().min(min).max(max);
}

/** `Base`, with the fields of `Changes` replaced or added. */
export type Override<Base, Changes> = Readonly<Omit<Base, keyof Changes> & Changes>;
