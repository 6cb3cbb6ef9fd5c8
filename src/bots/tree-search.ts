import type { Bot } from '../engine/game.ts';
import type { BaseState } from '../engine/state/declaration.ts';
import { Decision } from './tree-search/decision.ts';
import type { SeatScore } from './tree-search/rewards.ts';

const DEFAULT_STEPS = 1_000_000;
const SCORED_HORIZON = 8;
/** With no score to stop for, a playout is left undecided after this many commands. */
const UNSCORED_HORIZON = 1000;
/** The most plans of several commands that are tried is the root of the steps, divided by this. */
const PLANS_DIVISOR = 25;

/** What `treeSearchBot` may be told beside its iterations. */
export interface TreeSearchOptions<State extends BaseState> {
  /** With it, playouts are short and it judges them. A win is above every score, and a loss below. */
  readonly score?: SeatScore<State>;
  /** How many commands a playout may take: 8 with a score, and 1,000 without. */
  readonly horizon?: number;
  /** The most work for one decision, however few iterations that allows. The default, 1,000,000, takes up to a quarter of a second. */
  readonly steps?: number;
}

/** Information-set Monte Carlo tree search. It knows nothing of the game, so a new one has a bot from its first day. */
export function treeSearchBot<State extends BaseState = BaseState>(
  iterations: number,
  options: TreeSearchOptions<State> = {},
): Bot<State> {
  const { score, steps = DEFAULT_STEPS } = options;
  const { horizon = score ? SCORED_HORIZON : UNSCORED_HORIZON } = options;
  for (const [name, value] of Object.entries({ iterations, steps, horizon }))
    if (!(value >= 1)) throw new Error(`treeSearchBot needs ${name} of 1 or more, not ${value}`);
  const longPlans = Math.ceil(Math.sqrt(steps) / PLANS_DIVISOR);
  const settings = { iterations, steps, horizon, longPlans, score };
  return {
    choose(context) {
      const legal = context.liveMatch().legal();
      return legal.length === 1 ? legal[0] : new Decision(context, settings).choose();
    },
  };
}
