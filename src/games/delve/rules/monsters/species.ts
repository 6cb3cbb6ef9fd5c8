// What a monster's species makes of it, and which species live where.
import type { Dice, Entity } from 'turnwright';
import { hasStatus } from 'turnwright/systems';
import { isWithin, type Species } from '../../content/compile.ts';
import { pickByWeight } from '../../content/dice.ts';
import { HERO, type State } from '../state.ts';
/** At this speed an action takes a turn. The hero always has it: haste is a second action. */
export const NORMAL_SPEED = 10;

export function speciesOf(state: State, monster: Entity): Species {
  return state.content.monsters[state.monster.species[monster]];
}

/** Cancellation strips a monster of its specials. */
export function isCancelled(state: State, monster: Entity): boolean {
  return hasStatus(state, monster, state.content.status.cancelled);
}

export function speciesOfDepth({ content, quest }: State): Species[] {
  return content.monsters.filter(({ depths }) => isWithin(depths, quest.depth));
}

export function pickSpecies(dice: Dice, choices: readonly Species[]): Species {
  return pickByWeight(dice, choices, ({ frequency }) => frequency);
}

export function speedOf(state: State, creature: Entity): number {
  if (creature === HERO) return NORMAL_SPEED;
  const { hasted, slowed } = state.content.status;
  const { speed } = speciesOf(state, creature);
  if (hasStatus(state, creature, hasted)) return speed * 2;
  return hasStatus(state, creature, slowed) ? Math.ceil(speed / 2) : speed;
}
