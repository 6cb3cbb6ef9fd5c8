// Paths across the map, for the bots, the views and the overlay.
import { NONE } from 'turnwright';
import type { Pathfinder, Walker } from 'turnwright/systems';
import type { Hex } from './content/layout.ts';
import { here } from './rules/heroes.ts';
import { canBeTakenBy, isAmbushed, moveCost } from './rules/map/map.ts';
import type { State } from './rules/state.ts';

/** It starts no fight on the way: it ends at a hostile site, and takes no step that is ambushed. */
const AVOID_FIGHTS: Walker<State> = (paths, neighbours, state, from) => {
  if (canBeTakenBy(state, from, 'assault')) return;
  for (const to of neighbours) {
    if (paths.isBehind(to) || state.terrain[to] === NONE || state.roamer[to] !== NONE) continue;
    if (!isAmbushed(state, from, to)) paths.step(to, moveCost(state, to));
  }
};

/** The cheapest such paths from the active hero, up to a cost. They last until the next search. */
export function pathsFromHere(state: State, limit: number, goal: Hex = NONE): Pathfinder {
  return state.paths.clear().from(here(state)).search(AVOID_FIGHTS, state, { limit, goal });
}
