// The way to every hex and slot: its cost, the fight that it forces, and the cards that would pay.
import { minBy, sentences, sumOf } from 'turnwright';
import { itemsIn } from 'turnwright/systems';
import type { Option } from '../content/compile.ts';
import { Moment, Point } from '../content/enums.ts';
import type { Slot } from '../content/layout.ts';
import { faceOf, handOf } from '../rules/cards/piles.ts';
import { here, skillsOf } from '../rules/heroes.ts';
import { tollFor } from '../rules/map/map.ts';
import { payToll, reveal, stepTo } from '../rules/map/movement.ts';
import { Refused } from '../rules/refusals.ts';
import type { State } from '../rules/state.ts';
import type { Choice, Payment, Route } from '../view.ts';
import { artifactWarning, paymentOf, type Solution, solutionFor, solverWith } from './payment.ts';
import { damageText, lossText, playToDamage } from './stakes.ts';
import { eventsOf, type Outcome, type Trials } from './trials.ts';
import { type Walk, walksOf } from './walks.ts';

/** The walks over the ground as it is, or as one card would make it, and how to pay for each. */
interface Plan {
  readonly walks: readonly Walk[];
  solve(cost: number): Solution | undefined;
}

function planOf(walks: readonly Walk[], solve: Plan['solve']): Plan {
  const solutions = new Map(
    [...new Set(walks.map(({ cost }) => cost))].map((cost) => [cost, solve(cost)]),
  );
  return { walks, solve: (cost) => solutions.get(cost) };
}

/** The options at hand that make ground cheaper. */
function easingOptions(state: State): Option[] {
  const options = [
    ...itemsIn(state, handOf(state)).flatMap((card) => faceOf(state, card).options),
    ...skillsOf(state, state.turn.hero).map(({ option }) => option),
  ];
  return [...new Set(options)].filter(
    ({ isPlayableAt, script }) =>
      isPlayableAt[Moment.movement] &&
      script.effects.some(({ kind }) => kind === 'ease' || kind === 'pave'),
  );
}

function easedPlan(trials: Trials, option: Option, frontier: readonly Slot[]): Plan[] {
  const { state } = trials.match;
  const solve = solverWith(state, option);
  const alone = solve(0);
  if (alone === undefined || paymentOf(trials, alone) === undefined) return [];
  const eased = trials.copy.state;
  const gives = eased.points[Point.move] - state.points[Point.move];
  return [planOf(walksOf(eased, frontier), (cost) => solve(cost - gives))];
}

/** A walk with the plays that it needs first, if it needs any. */
interface PaidWalk {
  readonly walk: Walk;
  readonly solution?: Solution;
  readonly payment?: Payment;
}

function tryWalk(
  trials: Trials,
  { solution, payment }: PaidWalk,
  commands: readonly string[],
): { choice: Omit<Choice, 'label'>; outcome: Outcome } {
  const all = [...(payment?.commands ?? []), ...commands];
  const outcome = playToDamage(trials, all);
  if (outcome.refusal !== undefined)
    return { outcome, choice: { commands, refusal: outcome.refusal } };
  const isFight = eventsOf(outcome, 'FightBegan').length > 0;
  const warning = sentences(
    isFight && damageText(outcome),
    lossText(outcome),
    solution !== undefined && artifactWarning(solution),
  );
  const choice = {
    commands,
    refusal: payment && Refused.noMove.message,
    warning: warning || undefined,
    payment: payment && { ...payment, commands: all },
  };
  return { outcome, choice };
}

function routeOf(trials: Trials, paid: PaidWalk): Route {
  const { match } = trials;
  const { state } = match;
  const { hex, slot, path } = paid.walk;
  const commands = [
    ...path.map((each) => match.command(stepTo, each)),
    ...(slot === undefined ? [] : [match.command(reveal, slot)]),
  ].map((command) => match.write(command));
  const label = slot === undefined ? 'Go' : 'Reveal';
  const move = state.points[Point.move];
  if (paid.walk.cost > move && paid.payment === undefined) {
    const refusal = `That takes ${paid.walk.cost} Move. You have ${move}, and no way was found to raise the rest.`;
    return { ...paid.walk, label, commands, refusal };
  }

  const { choice, outcome } = tryWalk(trials, paid, commands);
  const steps = sumOf(eventsOf(outcome, 'Stepped'), ({ cost }) => cost);
  const cost = steps + (slot === undefined ? 0 : state.content.rules.revealCost);
  const route = { hex, slot, path, cost, label, ...choice };
  const [began] = eventsOf(outcome, 'FightBegan');
  if (began === undefined) return route;

  const [from, to] = [here(state), ...path].slice(-2);
  const toll = tollFor(state, from, to);
  const tollCommands = commands.with(-1, match.write(match.command(payToll, to)));
  return {
    ...route,
    label: began.cause === 'assault' ? 'Assault' : 'Walk in',
    fight: {
      cause: began.cause,
      enemies: eventsOf(outcome, 'EnemyEngaged').map(({ enemy }) => enemy),
    },
    toll: eventsOf(outcome, 'EnemyEngaged').some((foe) => foe.hex !== to)
      ? { label: `Pay the toll of ${toll}`, ...tryWalk(trials, paid, tollCommands).choice }
      : undefined,
  };
}

export function routesOf(trials: Trials, frontier: readonly Slot[]): Route[] {
  const { state } = trials.match;
  const plain = planOf(walksOf(state, frontier), (cost) => solutionFor(state, Point.move, cost));
  const plans = [
    ...easingOptions(state).flatMap((option) => easedPlan(trials, option, frontier)),
    plain,
  ];
  const payments = new Map<Solution, Payment | undefined>();
  const cheapest = (index: number): PaidWalk | undefined => {
    const found = plans.flatMap(({ walks, solve }) => {
      const solution = solve(walks[index].cost);
      return solution ? { walk: walks[index], solution } : [];
    });
    const best = minBy(found, ({ solution }) => solution.price);
    if (best === undefined) return undefined;
    if (!payments.has(best.solution)) payments.set(best.solution, paymentOf(trials, best.solution));
    const payment = payments.get(best.solution);
    return payment && { ...best, payment };
  };
  return plain.walks.map((walk, index) =>
    routeOf(trials, (walk.cost > state.points[Point.move] && cheapest(index)) || { walk }),
  );
}
