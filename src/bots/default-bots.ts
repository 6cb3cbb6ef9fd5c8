import type { Bot } from '../engine/game.ts';
import type { BaseState } from '../engine/state/declaration.ts';
import { randomBot } from './random.ts';
import type { SeatScore } from './tree-search/rewards.ts';
import { treeSearchBot } from './tree-search.ts';

/** A bot for each level, which needs nothing but the rules. A long or co-operative game also wants a `score`. */
export function defaultBots<State extends BaseState>(
  score?: SeatScore<State>,
): Record<'random' | 'easy' | 'normal' | 'hard', Bot<State>> {
  return {
    random: randomBot,
    easy: treeSearchBot(10, { score, steps: 20_000 }),
    normal: treeSearchBot(100, { score, steps: 50_000 }),
    // Steps cannot see what a score costs, and one that searches a map may cost more than the playout.
    hard: treeSearchBot(score ? 1500 : 5000, { score }),
  };
}
