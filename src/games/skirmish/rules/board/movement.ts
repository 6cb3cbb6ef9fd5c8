import { markUsed } from '../../../../engine/content/tables.ts';
import { type Entity, NOBODY, NONE } from '../../../../engine/state/fields.ts';
import type { Pathfinder, Walker } from '../../../../systems/pathing.ts';
import { place } from '../../../../systems/position.ts';
import { statusBonus } from '../../../../systems/stats.ts';
import { anyStatus } from '../../../../systems/statuses.ts';
import type { Tile } from '../../../../systems/topology/topology.ts';
import type { Gait } from '../../view.ts';
import type { State } from '../state.ts';
import { harm, isStanding, isTouchedBy, shed, sideOf, terrainAt, tileOf } from '../units.ts';

interface Stride {
  readonly state: State;
  readonly foes: number;
  /** What statuses add to each step. */
  readonly burden: number;
}

/** What the ground alone asks for a step. */
export function groundCost({ content, terrain }: State, from: Tile, to: Tile): number {
  return content.stepCosts[terrain[from]][terrain[to]];
}

const ON_FOOT: Walker<Stride> = (paths, neighbours, { state, foes, burden }, from) => {
  const isEngaged = isTouchedBy(state, from, foes, NOBODY);
  const extra = burden + (isEngaged ? state.content.rules.engagedCost : 0);
  for (const to of neighbours) {
    if (state.occupant[to] !== NOBODY) continue;
    paths.step(to, groundCost(state, from, to) + extra, state.spikes[to] === NOBODY ? 0 : 1);
  }
};

/** Neighbours in reverse order are those of the map given a half turn. */
const FROM_THE_EAST: Walker<Stride> = (paths, neighbours, stride, from) =>
  ON_FOOT(paths, neighbours.toReversed(), stride, from);

/** Ignores every unit: for judging the map itself. */
export const OVER_GROUND: Walker<State> = (paths, neighbours, state, from) => {
  for (const to of neighbours) paths.step(to, groundCost(state, from, to));
};

/** The cheapest path to every square that the unit can walk to for `budget`. */
export function findReach(
  state: State,
  unit: Entity,
  budget: number,
  paths: Pathfinder,
  walker = ON_FOOT,
): Pathfinder {
  const { modifiers, cheapestStep, rules } = state.content;
  const burden = statusBonus(state, unit, modifiers.stepCost);
  const cheapest = cheapestStep + burden + Math.min(0, rules.engagedCost);
  const stride = { state, foes: 1 - sideOf(state, unit), burden };
  return paths
    .clear()
    .from(tileOf(state, unit))
    .search(walker, stride, { limit: budget, cheapest });
}

/** The acting unit's reach, found once for each position. */
export function reachNow(state: State): Pathfinder {
  const { reach, turn } = state;
  if (reach.epoch !== state.epoch) {
    findReach(state, turn.unit, turn.remaining, reach.paths);
    reach.epoch = state.epoch;
  }
  return reach.paths;
}

export function isFree(state: State, tile: Tile): boolean {
  return state.occupant[tile] === NOBODY && terrainAt(state, tile).passable;
}

export function clearSpikes(state: State, owner: Entity): void {
  const tile = state.unit.spikesAt[owner];
  if (tile !== NONE) state.spikes[tile] = NOBODY;
  state.unit.spikesAt[owner] = NONE;
  state.unit.spikesDamage[owner] = 0;
}

/** Whatever lies on a square meets the unit that enters it, however it came. */
function enter(state: State, unit: Entity, tile: Tile): void {
  const ground = terrainAt(state, tile);
  const layer = state.spikes[tile];
  place(state, unit, tile);
  markUsed(state, ground);
  shed(state, unit, ground.quenches);
  if (layer === NOBODY) return;
  const damage = state.unit.spikesDamage[layer];
  clearSpikes(state, layer);
  harm(state, unit, damage, 'spikes');
}

/** Moves a unit one square, free of charge. */
export function displace(state: State, unit: Entity, tile: Tile, gait: Gait): void {
  state.report?.({ type: 'moved', unit, from: tileOf(state, unit), path: [tile], gait, cost: 0 });
  enter(state, unit, tile);
}

/** Each side breaks ties between paths as seen from its own edge, so that neither is favoured (S30). */
export function waysTo(state: State, goal: Tile, reach = reachNow(state)): Pathfinder {
  const { unit } = state.turn;
  if (sideOf(state, unit) === 0) return reach;
  return findReach(state, unit, reach.cost[goal], state.routes, FROM_THE_EAST);
}

/** The acting unit takes the cheapest path, paying step by step. Spikes may fell it on the way. */
export function walk(state: State, goal: Tile): void {
  const { turn } = state;
  const { unit } = turn;
  const reach = waysTo(state, goal);
  const path = reach.pathTo(goal);
  let legStart = 0;
  for (const [index, tile] of path.entries()) {
    // A walk is reported in legs that end on spikes, so that events come in their true order.
    if (tile === goal || state.spikes[tile] !== NOBODY) {
      const from = legStart === 0 ? reach.reached[0] : path[legStart - 1];
      const cost = reach.cost[tile] - reach.cost[from];
      turn.remaining -= cost;
      state.report?.({
        type: 'moved',
        unit,
        from,
        path: path.slice(legStart, index + 1),
        gait: 'walk',
        cost,
      });
      legStart = index + 1;
    }
    enter(state, unit, tile);
    if (!isStanding(state, unit)) return;
  }
}

/** The square into which a push or pull from `origin` drives the unit; `NONE` off the map. */
export function shoveTarget(state: State, unit: Entity, origin: Tile, gait: 'push' | 'pull'): Tile {
  const tile = tileOf(state, unit);
  return gait === 'push'
    ? state.board.onward(tile, origin, tile)
    : state.board.onward(tile, tile, origin);
}

export function collidesAt(state: State, tile: Tile): boolean {
  return tile === NONE || (!isFree(state, tile) && !terrainAt(state, tile).stopsPushGently);
}

export function shove(state: State, unit: Entity, origin: Tile, gait: 'push' | 'pull'): void {
  const anchor = anyStatus(state, unit, state.content.traits.immovable);
  const tile = shoveTarget(state, unit, origin, gait);
  if (anchor !== undefined) {
    state.report?.({ type: 'failed', unit, what: 'push', because: anchor.name });
  } else if (collidesAt(state, tile)) {
    harm(state, unit, state.content.rules.collisionDamage, 'collision');
  } else if (isFree(state, tile)) {
    displace(state, unit, tile, gait);
  } else {
    state.report?.({ type: 'failed', unit, what: 'push', because: terrainAt(state, tile).name });
  }
}
