// Parts that every game's content schema has.
import { z } from 'zod';

export const name = z.string().min(1).max(40);
export const icon = z.string().max(60).describe('An icon from assets/icons.json');
/** Of an entry in some table. The game's own checks see that it is there. */
export const id = z.string();
export const switchedOff = z.boolean().default(false);

/** An entry's data, with some parts compiled or added. */
export type With<Base, Changes> = Readonly<Omit<Base, keyof Changes> & Changes>;
