// Where a unit could strike. Other units are left out, since any of them may have moved or fallen.
import { type Entity, LEGAL } from 'turnwright';
import {
  anyStatus,
  type Pathfinder,
  statusBonus,
  type Tile,
  type Walker,
} from 'turnwright/systems';
import type { Ability } from '../content/compile.ts';
import { checkRange, maxRange } from '../rules/aiming.ts';
import { groundCost } from '../rules/paths.ts';
import type { State } from '../rules/state.ts';
import { classOf, terrainAt, tileOf } from '../rules/units.ts';

/** What a unit has with which to come within range and strike, over one turn or several. */
export interface Means {
  readonly turns: number;
  /** All that it can spend in them. */
  readonly total: number;
  /** The most that it can spend in the last. */
  readonly budget: number;
  /** How many squares its allies could push or pull it. */
  readonly shoves: number;
}

/** It can cost a foe HP or its square. */
function isStrike({ power, needsLine, aim, area }: Ability): boolean {
  return (power > 0 || needsLine) && (area ? area.hits !== 'allies' : aim !== 'ally');
}

export function canShoveAllies(state: State, unit: Entity): boolean {
  return classOf(state, unit).abilities.some(({ needsLine, aim }) => needsLine && aim !== 'foe');
}

const LONE_WALKER: Walker<{ state: State; statusCost: number }> = (
  paths,
  neighbours,
  { state, statusCost },
  from,
) => {
  for (const to of neighbours) paths.step(to, groundCost(state, from, to) + statusCost);
};

/** Starts a search again from all that it reached, and from one free step beyond. */
function addFreeStep(state: State, paths: Pathfinder, staysLevel: boolean): void {
  const { reached, count, cost } = paths;
  const starts = Array.from(reached.subarray(0, count), (tile) => ({ tile, spent: cost[tile] }));
  paths.clear();
  for (const { tile, spent } of starts) {
    paths.from(tile, spent);
    for (const to of state.board.neighbours(tile)) {
      const { passable, high } = terrainAt(state, to);
      if (passable && (!staysLevel || high === terrainAt(state, tile).high)) paths.from(to, spent);
    }
  }
}

function usableBy(state: State, unit: Entity, { budget }: Means): Ability[] {
  return classOf(state, unit).abilities.filter(
    ({ cost, barredBy }) => cost <= budget && !anyStatus(state, unit, barredBy),
  );
}

function freeSteps(usable: readonly Ability[], { turns, shoves }: Means): number {
  return shoves + (usable.some(({ isStep, cost }) => isStep && cost === 0) ? turns : 0);
}

function strikeRange(state: State, ability: Ability): number {
  return maxRange(state, ability) + (ability.area?.radius ?? 0);
}

/** The least that the unit would spend to stand on each square from which it could still strike. */
function findApproaches(state: State, unit: Entity, usable: Ability[], means: Means): Pathfinder {
  const costs = usable.filter(isStrike).map(({ cost }) => cost);
  const statusCost = statusBonus(state, unit, state.content.modifiers.stepCost);
  const context = { state, statusCost };
  const bounds = {
    limit: means.total - Math.min(means.total, ...costs),
    cheapest: state.content.cheapestStep + statusCost,
  };
  const paths = state.scratchPaths.clear().from(tileOf(state, unit));
  for (let step = freeSteps(usable, means); step > 0; step--) {
    // A shove may change level, and may come before a hop or after it.
    addFreeStep(state, paths.search(LONE_WALKER, context, bounds), means.shoves === 0);
  }
  return paths.search(LONE_WALKER, context, bounds);
}

/** Whether the ability could catch the square from any approach that leaves enough to pay for it. */
function canCatch(
  state: State,
  ability: Ability,
  { reached, count, cost }: Pathfinder,
  { total }: Means,
  tile: Tile,
): boolean {
  const { board } = state;
  const range = strikeRange(state, ability);
  for (let index = 0; index < count && cost[reached[index]] + ability.cost <= total; index++) {
    const from = reached[index];
    if (board.distance(from, tile) > range) continue;
    for (const aim of ability.area ? board.around(tile, 0, ability.area.radius) : [tile]) {
      if (!terrainAt(state, aim).blocksSight && checkRange(state, ability, from, aim) === LEGAL)
        return true;
    }
  }
  return false;
}

export function threatens(state: State, unit: Entity, means: Means, tile: Tile): boolean {
  const usable = usableBy(state, unit, means);
  const strikes = usable.filter(isStrike);
  // On a large field, most foes are too far off to be worth a search.
  const statusCost = statusBonus(state, unit, state.content.modifiers.stepCost);
  const steps = means.total / Math.max(1, state.content.cheapestStep + statusCost);
  const gap = state.board.distance(tileOf(state, unit), tile) - steps - freeSteps(usable, means);
  if (strikes.every((ability) => strikeRange(state, ability) < gap)) return false;
  const approaches = findApproaches(state, unit, usable, means);
  return strikes.some((ability) => canCatch(state, ability, approaches, means, tile));
}

export function threatenedBy(state: State, unit: Entity, means: Means): Tile[] {
  const { board } = state;
  const usable = usableBy(state, unit, means);
  const strikes = usable.filter(isStrike);
  const origin = tileOf(state, unit);
  const approaches = findApproaches(state, unit, usable, means);
  const walks = approaches.reached.subarray(0, approaches.count);
  const farthest =
    Math.max(...walks.map((tile) => board.distance(origin, tile))) +
    Math.max(0, ...strikes.map((ability) => strikeRange(state, ability)));
  return board
    .around(origin, 0, farthest)
    .filter(
      (tile) =>
        terrainAt(state, tile).passable &&
        strikes.some((ability) => canCatch(state, ability, approaches, means, tile)),
    );
}
