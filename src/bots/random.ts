import type { Bot } from '../engine/game.ts';

/** Gives any legal command, each as likely as the next. */
export const randomBot: Bot = { choose: (context) => context.randomLegal() };
