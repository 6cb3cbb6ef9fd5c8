import type { Bot } from '../engine/game.ts';

export const randomBot: Bot = { choose: (context) => context.randomLegal() };
