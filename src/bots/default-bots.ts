import type { Bot } from '../engine/game.ts';
import type { BaseState } from '../engine/state/declaration.ts';
import type { Seat } from '../engine/state/fields.ts';
import { randomBot } from './random.ts';
import { treeSearchBot } from './tree-search.ts';

/** How well a seat is doing: higher is better, on any scale. */
export type SeatScore<State extends BaseState> = (state: State, seat: Seat) => number;

/** A bot for each level, which needs nothing but the rules. */
export function defaultBots<State extends BaseState>(
  _score?: SeatScore<State>,
): Record<'random' | 'easy' | 'normal' | 'hard', Bot<State>> {
  return {
    random: randomBot,
    easy: treeSearchBot(30),
    normal: treeSearchBot(200),
    hard: treeSearchBot(5000),
  };
}
