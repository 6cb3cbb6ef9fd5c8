import type { Entity } from 'turnwright';
import { CT_READY, statusBonus, type Tile } from 'turnwright/systems';
import type { Ability } from '../content/compile.ts';
import type { State } from '../rules/state.ts';
import { areFoes, classOf, isStanding, tileOf } from '../rules/units.ts';

const TYPICAL_STEP_COST = 20;

/** What one foe could do on its next turn. Distances ignore the ground, which keeps the estimate cheap. */
interface Threat {
  readonly tile: Tile;
  readonly budget: number;
  readonly stepCost: number;
  readonly primaries: readonly Ability[];
  /** How many squares away it can still land a hit. */
  readonly reach: number;
  /** How many of the unit's allies it could strike instead. */
  readonly otherTargets: number;
}

function rangeWithArea({ farthest, area }: Ability): number {
  return farthest + (area?.radius ?? 0);
}

function threatOf(state: State, foe: Entity, unit: Entity): Threat {
  const tile = tileOf(state, foe);
  const budget = CT_READY + state.unit.bank[foe];
  const stepCost = Math.max(
    1,
    TYPICAL_STEP_COST + statusBonus(state, foe, state.content.modifiers.stepCost),
  );
  const primaries = classOf(state, foe).primaries;
  let reach = 0;
  for (const primary of primaries) {
    if (primary.power === 0 || primary.cost > budget) continue;
    reach = Math.max(
      reach,
      rangeWithArea(primary) + Math.floor((budget - primary.cost) / stepCost),
    );
  }
  let otherTargets = 0;
  for (const ally of state.units) {
    if (ally === unit || !isStanding(state, ally) || areFoes(state, ally, unit)) continue;
    if (state.board.distance(tile, tileOf(state, ally)) <= reach) otherTargets++;
  }
  return { tile, budget, stepCost, primaries, reach, otherTargets };
}

/** What the foes could do to one unit before its next turn. */
export class ThreatEstimate {
  private readonly threats: Threat[] = [];
  private readonly armour: number;

  constructor(
    private readonly state: State,
    unit: Entity,
  ) {
    this.armour = classOf(state, unit).armour;
    for (const foe of state.units) {
      if (isStanding(state, foe) && areFoes(state, unit, foe))
        this.threats.push(threatOf(state, foe, unit));
    }
  }

  /** The damage to expect on a square, with each foe as likely to go for any target in its reach. */
  damageAt(tile: Tile): number {
    let expected = 0;
    for (const threat of this.threats) {
      const distance = this.state.board.distance(tile, threat.tile);
      if (distance > threat.reach) continue;
      let worst = 0;
      for (const primary of threat.primaries) {
        const left =
          threat.budget - Math.max(0, distance - rangeWithArea(primary)) * threat.stepCost;
        worst = Math.max(
          worst,
          Math.floor(left / primary.cost) * Math.max(0, primary.power - this.armour),
        );
      }
      expected += worst / (1 + threat.otherTargets);
    }
    return expected;
  }

  /** How many foes could strike the square and no ally. */
  countSinglingOut(tile: Tile): number {
    const { board } = this.state;
    return this.threats.filter(
      (each) => each.otherTargets === 0 && board.distance(tile, each.tile) <= each.reach,
    ).length;
  }
}
