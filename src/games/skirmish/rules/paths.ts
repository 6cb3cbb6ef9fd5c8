// What steps cost, and where a unit can walk. Nothing here moves it.
import { type Entity, NOBODY, type Seat, sumOf } from 'turnwright';
import {
  type Pathfinder,
  statusBonus,
  type Term,
  type Tile,
  type Walker,
} from 'turnwright/systems';
import type { State } from './state.ts';
import { isTouchedBy, sideOf, tileOf } from './units.ts';

interface WalkContext {
  readonly state: State;
  readonly foeSide: Seat;
  /** What statuses add to each step. */
  readonly statusCost: number;
}

/** The cost of a step for the ground alone. */
export function groundCost({ content, terrain }: State, from: Tile, to: Tile): number {
  return content.stepCosts[terrain[from]][terrain[to]];
}

const UNIT_WALKER: Walker<WalkContext> = (
  paths,
  neighbours,
  { state, foeSide, statusCost },
  from,
) => {
  const isEngaged = isTouchedBy(state, from, foeSide, NOBODY);
  const extra = statusCost + (isEngaged ? state.content.rules.engagedCost : 0);
  for (const to of neighbours) {
    if (state.occupant[to] !== NOBODY) continue;
    paths.step(to, groundCost(state, from, to) + extra, state.spikes[to] === NOBODY ? 0 : 1);
  }
};

/** Why a walk costs what it does: the ground first, and then whatever adds to it. */
export function walkTerms(state: State, unit: Entity, from: Tile, path: readonly Tile[]): Term[] {
  const { rules, modifiers } = state.content;
  const left = [from, ...path.slice(0, -1)];
  const engaged = left.filter((tile) => isTouchedBy(state, tile, 1 - sideOf(state, unit), NOBODY));
  const eachStep: Term[] = [];
  statusBonus(state, unit, modifiers.stepCost, eachStep);
  return [
    {
      label: 'Ground',
      amount: sumOf([...path.keys()], (step) => groundCost(state, left[step], path[step])),
    },
    ...eachStep.map(({ label, amount }) => ({ label, amount: amount * path.length })),
    { label: 'Engaged', amount: rules.engagedCost * engaged.length },
  ].filter(({ amount }) => amount !== 0);
}

/** Neighbours in reverse order are those of the map given a half turn. */
const MIRRORED_UNIT_WALKER: Walker<WalkContext> = (paths, neighbours, context, from) =>
  UNIT_WALKER(paths, neighbours.toReversed(), context, from);

/** Ignores every unit: for judging the map itself. */
export const GROUND_WALKER: Walker<State> = (paths, neighbours, state, from) => {
  for (const to of neighbours) paths.step(to, groundCost(state, from, to));
};

/** The cheapest path to every square that the unit can walk to for `budget`. */
export function findReach(
  state: State,
  unit: Entity,
  budget: number,
  paths: Pathfinder,
  walker = UNIT_WALKER,
): Pathfinder {
  const { modifiers, cheapestStep, rules } = state.content;
  const statusCost = statusBonus(state, unit, modifiers.stepCost);
  const cheapest = cheapestStep + statusCost + Math.min(0, rules.engagedCost);
  const context = { state, foeSide: 1 - sideOf(state, unit), statusCost };
  return paths
    .clear()
    .from(tileOf(state, unit))
    .search(walker, context, { limit: budget, cheapest });
}

/** The acting unit's reach, found once for each position. */
export function currentReach(state: State): Pathfinder {
  const { reach, turn } = state;
  if (reach.epoch !== state.epoch) {
    findReach(state, turn.unit, turn.remaining, reach.paths);
    reach.epoch = state.epoch;
  }
  return reach.paths;
}

/** Each side breaks ties between paths as seen from its own edge, so that neither is favoured (S30). */
export function tieBrokenPaths(state: State, goal: Tile, reach = currentReach(state)): Pathfinder {
  const { unit } = state.turn;
  if (sideOf(state, unit) === 0) return reach;
  return findReach(state, unit, reach.cost[goal], state.scratchPaths, MIRRORED_UNIT_WALKER);
}
