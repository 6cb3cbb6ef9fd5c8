import type { Bot } from '../engine/game.ts';

export const randomBot: Bot = { choose: (outlook) => outlook.anyLegal() };
