import type { Dice } from '../../engine/dice.ts';
import { verbOf } from '../../engine/flow/commands.ts';
import type { BaseState } from '../../engine/state/declaration.ts';
import type { Plan } from '../beam.ts';
import { bestFirst, bestOfEachVerbFirst, type Line, type Planner } from './planner.ts';

const isSingle = ({ plan }: Line): boolean => plan.length === 1;
const isLong = ({ plan }: Line): boolean => plan.length > 1;
const plansOf = (lines: readonly Line[]): Plan[] => lines.map(({ plan }) => plan);

/** Whether some line passes play on, or ends the game, without losing it; or it is known that none can. */
export function canFinish<State extends BaseState>({
  finished,
  isComplete,
}: Planner<State>): boolean {
  return isComplete || finished.some(({ estimate }) => estimate > Number.NEGATIVE_INFINITY);
}

/** Among commands that undo each other, only a whole plan says where it is going. */
export function finishedPlans<State extends BaseState>(
  { finished }: Planner<State>,
  longPlans: number,
): Plan[] {
  const long = bestOfEachVerbFirst(finished.filter(isLong)).slice(0, longPlans);
  return plansOf([...bestFirst(finished.filter(isSingle)), ...long]);
}

/** Where no plan finishes: the way to a better score, or else whatever cannot be undone. */
export function waysOut<State extends BaseState>(planner: Planner<State>, dice: Dice): Plan[] {
  const { quiet, undoingVerbs } = planner;
  const [best] = bestFirst(quiet);
  if (best.plan.length > 0) return [best.plan];
  const singles = dice.shuffle(plansOf(quiet.filter(isSingle)));
  const lasting = singles.filter(([command]) => !undoingVerbs.has(verbOf(command)));
  return lasting.length > 0 ? lasting : singles;
}

/** Every command, in an order that breaks ties fairly, and the longer plans that score best. */
export function allPlans<State extends BaseState>(
  planner: Planner<State>,
  longPlans: number,
  dice: Dice,
): Plan[] {
  const { finished, quiet } = planner;
  const singles = dice.shuffle([...finished, ...quiet].filter(isSingle));
  const long = (canFinish(planner) ? finished : quiet).filter(isLong);
  // With no score, all that do not win look alike, and the tree is a better judge of them.
  const promising = long.filter(({ estimate }) => planner.rewards.score || estimate > 0);
  return plansOf([...bestFirst(singles), ...bestOfEachVerbFirst(promising).slice(0, longPlans)]);
}
