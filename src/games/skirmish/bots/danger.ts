import type { Entity } from '../../../engine/state/fields.ts';
import { READY } from '../../../systems/ct.ts';
import { statusBonus } from '../../../systems/stats.ts';
import type { Tile } from '../../../systems/topology/topology.ts';
import type { Ability } from '../content/compile.ts';
import type { State } from '../rules/state.ts';
import { areFoes, classOf, isStanding, tileOf } from '../rules/units.ts';

const TYPICAL_STEP = 20;

/** A foe as a source of danger. Distances ignore the ground, which keeps the estimate cheap. */
interface Menace {
  readonly tile: Tile;
  readonly budget: number;
  readonly step: number;
  readonly weapons: readonly Ability[];
  /** How many squares away it can still land a blow. */
  readonly reach: number;
  /** How many of the unit's allies it could strike instead. */
  readonly others: number;
}

function spanOf({ farthest, area }: Ability): number {
  return farthest + (area?.radius ?? 0);
}

function menaceOf(state: State, foe: Entity, unit: Entity): Menace {
  const tile = tileOf(state, foe);
  const budget = READY + state.unit.bank[foe];
  const step = Math.max(
    1,
    TYPICAL_STEP + statusBonus(state, foe, state.content.modifiers.stepCost),
  );
  const weapons = classOf(state, foe).primaries;
  let reach = 0;
  for (const weapon of weapons) {
    if (weapon.power === 0 || weapon.cost > budget) continue;
    reach = Math.max(reach, spanOf(weapon) + Math.floor((budget - weapon.cost) / step));
  }
  let others = 0;
  for (const ally of state.units) {
    if (ally === unit || !isStanding(state, ally) || areFoes(state, ally, unit)) continue;
    if (state.board.distance(tile, tileOf(state, ally)) <= reach) others++;
  }
  return { tile, budget, step, weapons, reach, others };
}

/** What the foes could do to one unit before its next turn. */
export class Danger {
  private readonly menaces: Menace[] = [];
  private readonly armour: number;

  constructor(
    private readonly state: State,
    unit: Entity,
  ) {
    this.armour = classOf(state, unit).armour;
    for (const foe of state.units) {
      if (isStanding(state, foe) && areFoes(state, unit, foe))
        this.menaces.push(menaceOf(state, foe, unit));
    }
  }

  /** The damage to expect on a square, with each foe as likely to go for any target in its reach. */
  at(tile: Tile): number {
    let expected = 0;
    for (const menace of this.menaces) {
      const distance = this.state.board.distance(tile, menace.tile);
      if (distance > menace.reach) continue;
      let worst = 0;
      for (const weapon of menace.weapons) {
        const left = menace.budget - Math.max(0, distance - spanOf(weapon)) * menace.step;
        worst = Math.max(
          worst,
          Math.floor(left / weapon.cost) * Math.max(0, weapon.power - this.armour),
        );
      }
      expected += worst / (1 + menace.others);
    }
    return expected;
  }

  /** How many foes could strike the square and no ally. */
  singlingOut(tile: Tile): number {
    const { board } = this.state;
    return this.menaces.filter(
      (each) => each.others === 0 && board.distance(tile, each.tile) <= each.reach,
    ).length;
  }
}
