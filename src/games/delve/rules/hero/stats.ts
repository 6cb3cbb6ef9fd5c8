// The hero's derived numbers. Equipped gear is always known, so none of them is a secret.

import { type Entity, NOBODY } from 'turnwright';
import { addTerm, firstIn, hasStatus, nextAfter, type Trace } from 'turnwright/systems';
import type { Content } from '../../content/compile.ts';
import type { DiceExpression } from '../../content/dice.ts';
import { MAX_STRENGTH, MIN_STRENGTH, type Power } from '../../content/schema.ts';
import type { Hunger } from '../../view.ts';
import { trueKind, weightOf } from '../items/identity.ts';
import { equipped } from '../items/items.ts';
import { HERO, type State } from '../state.ts';

/** The stomach is counted in hundredths, so that a ring's percent stays whole. */
export const HUNDREDTHS = 100;

const NO_MODIFIERS = { toHit: 0, damage: 0 };

export function hasPower(state: State, power: Power): boolean {
  for (let ring = equipped(state, 'ring'); ring !== NOBODY; ring = nextAfter(state, ring)) {
    if (trueKind(state, ring).powers.includes(power)) return true;
  }
  return false;
}

function ringBonus(state: State, power: Power): number {
  let bonus = 0;
  for (let ring = equipped(state, 'ring'); ring !== NOBODY; ring = nextAfter(state, ring)) {
    if (trueKind(state, ring).powers.includes(power)) bonus += state.item.bonus[ring];
  }
  return bonus;
}

export function strengthOf(state: State): number {
  return Math.max(
    MIN_STRENGTH,
    Math.min(MAX_STRENGTH, state.hero.strength + ringBonus(state, 'strength')),
  );
}

function strengthRow(state: State): typeof NO_MODIFIERS {
  const strength = strengthOf(state);
  return (
    state.content.rules.strength.findLast(({ atLeast }) => strength >= atLeast) ?? NO_MODIFIERS
  );
}

export function hungerOf({ hero, content }: State): Hunger {
  const { hungryAt, weakUnder } = content.rules.hunger;
  if (hero.stomach === 0) return 'starving';
  if (hero.stomach > hungryAt * HUNDREDTHS) return 'fed';
  return hero.stomach >= weakUnder * HUNDREDTHS ? 'hungry' : 'weak';
}

/** Hundredths a turn. A second ring of a kind costs as much again, but saves nothing more. */
export function hungerRate(state: State): number {
  const first = equipped(state, 'ring');
  let rate = HUNDREDTHS;
  for (let ring = first; ring !== NOBODY; ring = nextAfter(state, ring)) {
    const kind = trueKind(state, ring);
    if (kind.hunger > 0 || ring === first || kind !== trueKind(state, first)) rate += kind.hunger;
  }
  return Math.max(1, rate);
}

function weakness(state: State): number {
  const hunger = hungerOf(state);
  return hunger === 'weak' || hunger === 'starving' ? -state.content.rules.combat.weakPenalty : 0;
}

export function weaponBonus(state: State): number {
  const weapon = equipped(state, 'weapon');
  return weapon === NOBODY ? 0 : state.item.bonus[weapon];
}

export function toHitOf(state: State, trace?: Trace): number {
  return (
    addTerm(trace, 'level', state.hero.level) +
    addTerm(trace, 'skill', state.content.rules.hero.toHit) +
    addTerm(trace, 'strength', strengthRow(state).toHit) +
    addTerm(trace, 'weapon', weaponBonus(state)) +
    addTerm(trace, 'rings', ringBonus(state, 'toHit')) +
    addTerm(trace, 'hunger', weakness(state))
  );
}

export function weaponDice(state: State): DiceExpression {
  const weapon = equipped(state, 'weapon');
  return weapon === NOBODY ? state.content.fists : trueKind(state, weapon).damage;
}

export function damageBonus(state: State, trace?: Trace): number {
  return (
    addTerm(trace, 'weapon', weaponBonus(state)) +
    addTerm(trace, 'strength', strengthRow(state).damage) +
    addTerm(trace, 'hunger', weakness(state))
  );
}

/** The AC that a suit gives by itself, or that bare skin does. */
export function acOfArmour(state: State, armour: Entity): number {
  return armour === NOBODY
    ? state.content.rules.hero.unarmouredAc
    : trueKind(state, armour).ac - state.item.bonus[armour];
}

export function armourClassOf(state: State, trace?: Trace): number {
  return (
    addTerm(trace, 'armor', acOfArmour(state, equipped(state, 'armour'))) +
    addTerm(trace, 'rings', -ringBonus(state, 'armour'))
  );
}

export function lightRadius(state: State): number {
  const light = equipped(state, 'light');
  if (light === NOBODY) return 0;
  const { radius, fuel } = trueKind(state, light);
  return fuel === 0 || state.item.charge[light] > 0 ? radius : 0;
}

export function sightRadius(state: State): number {
  return hasStatus(state, HERO, state.content.status.blind) ? 0 : lightRadius(state);
}

export function loadOf(state: State): number {
  let load = 0;
  for (const holder of state.slots) {
    for (let item = firstIn(state, holder); item !== NOBODY; item = nextAfter(state, item))
      load += weightOf(state, item);
  }
  return load;
}

export function maxLoad(state: State): number {
  return strengthOf(state) * state.content.rules.hero.carriesPerStrength;
}

export function isOverloaded(state: State): boolean {
  return loadOf(state) > maxLoad(state);
}

/** In hundredths. */
export function roomInStomach({ hero, content }: State): number {
  return content.rules.hunger.most * HUNDREDTHS - hero.stomach;
}

/** The total XP at which a level is reached. */
export function xpFor({ rules }: Content, level: number): number {
  return (rules.hero.xpStep * (level - 1) * level * (level + 1)) / 3;
}

export function scoreOf({ hero, quest, content }: State): number {
  const { perGold, perLevel, perXp, turnsPerPoint } = content.rules.score;
  const earned = perGold * hero.gold + perLevel * hero.level + perXp * hero.xp;
  return Math.max(0, earned - Math.floor(quest.turns / turnsPerPoint));
}
