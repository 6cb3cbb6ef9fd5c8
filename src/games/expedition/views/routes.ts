// The way to every hex and slot: its cost, the fight that it forces, and the cards that would pay.
import type { Match } from '../../../engine/match.ts';
import { minBy } from '../../../engine/util/lists.ts';
import { UNREACHABLE } from '../../../systems/pathing.ts';
import { Point } from '../content/enums.ts';
import { BESIDE, HEXES, type Hex, SLOTS_BESIDE, type Slot } from '../content/layout.ts';
import { pathsFromHere } from '../paths.ts';
import { here } from '../rules/heroes.ts';
import {
  canBeTakenBy,
  defendersOf,
  flanks,
  isAmbushed,
  moveCost,
  roamerAt,
  tollFor,
} from '../rules/map/map.ts';
import { checkCanStand, payToll, reveal, stepTo } from '../rules/map/movement.ts';
import type { State } from '../rules/state.ts';
import type { Payment, Route } from '../view.ts';
import { paymentFor } from './payment.ts';

interface Walk {
  readonly path: readonly Hex[];
  readonly cost: number;
}

/**
 * The cheapest walk to each hex that starts no fight on the way. A step into an ambush is taken
 * only if there is no other way, or if it is the one step that the player pointed at.
 */
function walksOf(state: State): Map<Hex, Walk> {
  const paths = pathsFromHere(state, UNREACHABLE - 1);
  const reached = [...paths.reached.subarray(0, paths.count)];
  const walks = new Map(
    reached.map((hex): [Hex, Walk] => [hex, { path: paths.pathTo(hex), cost: paths.cost[hex] }]),
  );
  for (const from of reached.filter((hex) => !canBeTakenBy(state, hex, 'assault'))) {
    for (const to of BESIDE[from]) {
      if (checkCanStand(state, to) || (walks.has(to) && from !== here(state))) continue;
      walks.set(to, {
        path: [...paths.pathTo(from), to],
        cost: paths.cost[from] + moveCost(state, to),
      });
    }
  }
  return walks;
}

function fightAndToll(
  match: Match<State>,
  { path }: Walk,
  steps: readonly string[],
): Pick<Route, 'fight' | 'toll'> {
  const { state } = match;
  const [from, to] = [here(state), ...path].slice(-2);
  const isAssault = canBeTakenBy(state, to, 'assault');
  if (!isAssault && !isAmbushed(state, from, to)) return {};
  const roamers = BESIDE[from]
    .filter((roamerHex) => flanks(state, roamerHex, to))
    .map((roamerHex) => roamerAt(state, roamerHex));
  const enemies = [...(isAssault ? defendersOf(state, to) : []), ...roamers].map(({ id }) => id);
  const price = tollFor(state, from, to);
  const paid = [...steps.slice(0, -1), match.write(match.command(payToll, to))];
  return {
    fight: { cause: isAssault ? 'assault' : 'ambush', enemies },
    toll:
      roamers.length > 0
        ? { price, commands: price <= state.points[Point.influence] ? paid : undefined }
        : undefined,
  };
}

export function routesOf(match: Match<State>, frontier: readonly Slot[]): Route[] {
  const { state } = match;
  const walks = walksOf(state);
  const payments = new Map<number, Payment | undefined>();
  const withPayment = (cost: number): Pick<Route, 'cost' | 'shortBy' | 'payment'> => {
    const shortBy = Math.max(0, cost - state.points[Point.move]);
    if (shortBy > 0 && !payments.has(cost)) payments.set(cost, paymentFor(match, Point.move, cost));
    return { cost, shortBy, payment: payments.get(cost) };
  };
  const stepsOf = ({ path }: Walk): string[] =>
    path.map((hex) => match.write(match.command(stepTo, hex)));
  const toHexes = [...walks]
    .filter(([hex]) => hex !== here(state))
    .map(([hex, walk]) => ({
      hex,
      path: walk.path,
      commands: stepsOf(walk),
      ...withPayment(walk.cost),
      ...fightAndToll(match, walk, stepsOf(walk)),
    }));
  const { cost: safeCost } = state.paths;
  const safeHexes = [...HEXES.names.keys()].filter(
    (hex) => safeCost[hex] !== UNREACHABLE && !canBeTakenBy(state, hex, 'assault'),
  );
  const toSlots = frontier.flatMap((slot) => {
    const touching = safeHexes.filter((each) => SLOTS_BESIDE[each].includes(slot));
    const hex = minBy(touching, (each) => safeCost[each]);
    if (hex === undefined) return [];
    const walk = { path: state.paths.pathTo(hex), cost: safeCost[hex] };
    const commands = [...stepsOf(walk), match.write(match.command(reveal, slot))];
    return {
      slot,
      path: walk.path,
      commands,
      ...withPayment(walk.cost + state.content.rules.revealCost),
    };
  });
  return [...toHexes, ...toSlots];
}
