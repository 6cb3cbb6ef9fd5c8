import { type Entity, markUsed, NOBODY, NONE } from 'turnwright';
import { anyStatus, placeOnTile, type Tile } from 'turnwright/systems';
import type { MoveKind } from '../view.ts';
import { tieBrokenPaths, walkTerms } from './paths.ts';
import type { State } from './state.ts';
import { harm, isStanding, loseStatuses, terrainAt, tileOf } from './units.ts';

export function isFree(state: State, tile: Tile): boolean {
  return state.occupant[tile] === NOBODY && terrainAt(state, tile).passable;
}

export function clearSpikes(state: State, owner: Entity): void {
  const tile = state.unit.spikesAt[owner];
  if (tile !== NONE) state.spikes[tile] = NOBODY;
  state.unit.spikesAt[owner] = NONE;
  state.unit.spikesDamage[owner] = 0;
}

/** A square's ground and spikes affect the unit that enters it, however it came. */
function enter(state: State, unit: Entity, tile: Tile): void {
  const ground = terrainAt(state, tile);
  const owner = state.spikes[tile];
  placeOnTile(state, unit, tile);
  markUsed(state, ground);
  loseStatuses(state, unit, ground.quenches, 'ground');
  if (owner === NOBODY) return;
  const damage = state.unit.spikesDamage[owner];
  clearSpikes(state, owner);
  harm(state, unit, damage, 'spikes');
}

/** Moves a unit one square, free of charge. */
export function displace(state: State, unit: Entity, tile: Tile, gait: MoveKind): void {
  state.report?.({ type: 'moved', unit, from: tileOf(state, unit), path: [tile], gait, cost: 0 });
  enter(state, unit, tile);
}

/** The acting unit takes the cheapest path, paying step by step. Spikes may fell it on the way. */
export function walk(state: State, goal: Tile): void {
  const { turn } = state;
  const { unit } = turn;
  const reach = tieBrokenPaths(state, goal);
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
        terms: walkTerms(state, unit, from, path.slice(legStart, index + 1)),
      });
      legStart = index + 1;
    }
    enter(state, unit, tile);
    if (!isStanding(state, unit)) return;
  }
}

/** The square into which a push or pull from `origin` drives the unit; `NONE` off the map. */
export function pushOrPullDestination(
  state: State,
  unit: Entity,
  origin: Tile,
  gait: 'push' | 'pull',
): Tile {
  const tile = tileOf(state, unit);
  return gait === 'push'
    ? state.board.onward(tile, origin, tile)
    : state.board.onward(tile, tile, origin);
}

export function collidesAt(state: State, tile: Tile): boolean {
  return tile === NONE || (!isFree(state, tile) && !terrainAt(state, tile).stopsPushGently);
}

export function pushOrPull(state: State, unit: Entity, origin: Tile, gait: 'push' | 'pull'): void {
  const immovable = anyStatus(state, unit, state.content.traits.immovable);
  const tile = pushOrPullDestination(state, unit, origin, gait);
  if (immovable !== undefined) {
    state.report?.({ type: 'failed', unit, what: 'push', because: immovable.name });
  } else if (collidesAt(state, tile)) {
    harm(state, unit, state.content.rules.collisionDamage, 'collision');
  } else if (isFree(state, tile)) {
    displace(state, unit, tile, gait);
  } else {
    state.report?.({ type: 'failed', unit, what: 'push', because: terrainAt(state, tile).name });
  }
}
