// Parts that every game's content schema has.
import { z } from 'zod';

export const nameSchema = z.string().min(1).max(40);
export const iconSchema = z.string().max(60).describe('An icon from assets/icons.json');
export const glyphSchema = z.string().regex(/^[!-~]$/, 'expected one visible ASCII character');
export const offByDefault = z.boolean().default(false);

/** A whole number. Both bounds are allowed. */
export function intBetween(min: number, max: number): z.ZodInt {
  return z.int().min(min).max(max);
}

/** `Base`, with the fields of `Changes` replaced or added. */
export type Override<Base, Changes> = Readonly<Omit<Base, keyof Changes> & Changes>;
