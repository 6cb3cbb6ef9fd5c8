import { LEGAL } from '../../../engine/flow/verbs.ts';
import type { Entity } from '../../../engine/state/fields.ts';
import type { Tile } from '../../../systems/topology.ts';
import { checkRange, longestReach } from '../rules/aiming.ts';
import { findReach } from '../rules/movement.ts';
import type { State } from '../rules/state.ts';
import { classOf, terrainAt } from '../rules/units.ts';

/** The squares that the unit could damage with `budget`, if nobody else moved first. */
export function threatenedBy(state: State, unit: Entity, budget: number): Tile[] {
  const { board } = state;
  const { reached, count, cost } = findReach(state, unit, budget, state.routes);
  const threatened = new Set<Tile>();
  for (const ability of classOf(state, unit).primaries.filter(({ power }) => power > 0)) {
    const aims = new Set<Tile>();
    for (const from of reached.subarray(0, count)) {
      if (cost[from] + ability.cost > budget) break;
      for (const aim of board.around(from, ability.nearest, longestReach(state, ability))) {
        if (!aims.has(aim) && checkRange(state, ability, from, aim) === LEGAL) aims.add(aim);
      }
    }
    for (const aim of aims) {
      if (terrainAt(state, aim).blocksSight) continue;
      if (ability.area === undefined) threatened.add(aim);
      else for (const tile of board.around(aim, 0, ability.area.radius)) threatened.add(tile);
    }
  }
  return [...threatened].filter((tile) => terrainAt(state, tile).passable);
}
