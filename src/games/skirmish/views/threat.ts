import { LEGAL } from '../../../engine/flow/verbs.ts';
import type { Entity } from '../../../engine/state/fields.ts';
import type { Tile } from '../../../systems/topology/topology.ts';
import { checkRange, maxRange } from '../rules/aiming.ts';
import { findReach } from '../rules/paths.ts';
import type { State } from '../rules/state.ts';
import { classOf, terrainAt } from '../rules/units.ts';

/** The squares that the unit could damage with `budget`, if nobody else moved first. */
export function threatenedBy(state: State, unit: Entity, budget: number): Tile[] {
  const { board } = state;
  const { reached, count, cost } = findReach(state, unit, budget, state.scratchPaths);
  const longestWalk = Math.max(
    ...reached.subarray(0, count).map((tile) => board.distance(reached[0], tile)),
  );
  const isThreatened = new Uint8Array(board.size);
  for (const ability of classOf(state, unit).primaries.filter(({ power }) => power > 0)) {
    const farthest = maxRange(state, ability);
    const canAimAt = (aim: Tile): boolean => {
      for (let index = 0; index < count && cost[reached[index]] + ability.cost <= budget; index++) {
        const from = reached[index];
        if (
          board.distance(from, aim) <= farthest &&
          checkRange(state, ability, from, aim) === LEGAL
        )
          return true;
      }
      return false;
    };
    for (const aim of board.around(reached[0], 0, longestWalk + farthest)) {
      if (
        (isThreatened[aim] && ability.area === undefined) ||
        terrainAt(state, aim).blocksSight ||
        !canAimAt(aim)
      )
        continue;
      for (const tile of ability.area ? board.around(aim, 0, ability.area.radius) : [aim])
        isThreatened[tile] = 1;
    }
  }
  const threatened: Tile[] = [];
  for (let tile = 0; tile < board.size; tile++)
    if (isThreatened[tile] && terrainAt(state, tile).passable) threatened.push(tile);
  return threatened;
}
