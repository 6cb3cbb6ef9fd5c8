// The cheapest way on foot to every hex, and to where each tile can be revealed.
import { minBy } from 'turnwright';
import { UNREACHABLE } from 'turnwright/systems';
import { BESIDE, type Hex, SLOTS_BESIDE, type Slot } from '../content/layout.ts';
import { pathsFromHere } from '../paths.ts';
import { here } from '../rules/heroes.ts';
import { canBeTakenBy, moveCost } from '../rules/map/map.ts';
import { checkCanStand } from '../rules/map/movement.ts';
import type { State } from '../rules/state.ts';

/** It leads to a `hex`, or ends with the reveal of a `slot`. */
export interface Walk {
  readonly hex?: Hex;
  readonly slot?: Slot;
  readonly path: readonly Hex[];
  readonly cost: number;
}

/**
 * No walk starts a fight on the way. A step into an ambush is taken only if there is no other way,
 * or if it is the one step that the player pointed at. Their order does not depend on what ground costs.
 */
export function walksOf(state: State, frontier: readonly Slot[]): Walk[] {
  const paths = pathsFromHere(state, UNREACHABLE - 1);
  const reached = [...paths.reached.subarray(0, paths.count)];
  const safe = reached.filter((hex) => !canBeTakenBy(state, hex, 'assault'));
  const toHexes: Walk[] = [];
  for (const hex of reached) toHexes[hex] = { hex, path: paths.pathTo(hex), cost: paths.cost[hex] };
  for (const from of safe) {
    for (const hex of BESIDE[from]) {
      if ((hex in toHexes && from !== here(state)) || checkCanStand(state, hex)) continue;
      const cost = paths.cost[from] + moveCost(state, hex);
      toHexes[hex] = { hex, path: [...paths.pathTo(from), hex], cost };
    }
  }
  const toSlots = frontier.flatMap((slot) => {
    const touching = safe.filter((hex) => SLOTS_BESIDE[hex].includes(slot));
    const hex = minBy(touching, (each) => paths.cost[each]);
    if (hex === undefined) return [];
    return {
      slot,
      path: paths.pathTo(hex),
      cost: paths.cost[hex] + state.content.rules.revealCost,
    };
  });
  return [...toHexes.filter(({ hex }) => hex !== here(state)), ...toSlots];
}
