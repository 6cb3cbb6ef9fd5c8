// What an item is worth to a bot, going by its effects and by what the hero knows.

import { type Entity, memoizeByContent, NOBODY, sumOf } from 'turnwright';
import { nextAfter } from 'turnwright/systems';
import { type Content, type Effect, effectOf, type Kind } from '../content/compile.ts';
import type { Power } from '../content/schema.ts';
import { knownKind, trueKind } from '../rules/items/identity.ts';
import { equipped, isCursedGear } from '../rules/items/items.ts';
import type { State } from '../rules/state.ts';
import type { Decision } from './decision.ts';

/** Untried gear is taken to be a little better than its kind, so that close calls get tried. */
const UNTRIED_BONUS = 1;
const RATIONS_WANTED = 4;
const LIGHTS_WANTED = 3;

const POWER_VALUES: Readonly<Record<Power, (bonus: number) => number>> = {
  armour: (bonus) => 12 * bonus,
  toHit: (bonus) => 3 * bonus,
  strength: (bonus) => 7 * bonus,
  regenerate: () => 28,
  seeInvisible: () => 10,
  sustain: () => 4,
  search: () => 2,
  teleport: () => -50,
};

const EFFECT_VALUES: Partial<Record<Effect['kind'], number>> = {
  heal: 60,
  gainStrength: 80,
  raiseLevel: 80,
  enchant: 70,
  teleport: 50,
  removeCurse: 35,
  restoreStrength: 30,
  identify: 25,
};

export function healingOf(kind: Kind | undefined): number {
  return (kind?.category === 'potion' && effectOf(kind.effects, 'heal')?.dice.mean) || 0;
}

/** Roughly the damage that aiming it at a monster with this much HP is worth. */
export function attackValue({ content }: Pick<State, 'content'>, kind: Kind, hp: number): number {
  const { asleep, held, slowed } = content.status;
  let value = 0;
  for (const effect of kind.effects) {
    if (effect.kind === 'damage') value += Math.min(hp, effect.dice.mean);
    else if (effect.kind === 'teleport') value += hp * 0.7;
    else if (effect.kind === 'status' && (effect.status === asleep || effect.status === held))
      value += hp * 0.8;
    else if (effect.kind === 'status' && effect.status === slowed) value += hp * 0.45;
  }
  return value;
}

export function hastens({ content }: Pick<State, 'content'>, kind: Kind): boolean {
  return (
    kind.category === 'potion' && effectOf(kind.effects, 'status')?.status === content.status.hasted
  );
}

/** How good a weapon, a suit or a ring is; `NOBODY` is worse than any. */
export function gearScore(state: State, item: Entity): number {
  if (item === NOBODY) return -Infinity;

  const kind = trueKind(state, item);
  const bonus = state.item.isAppraised[item] ? state.item.bonus[item] : UNTRIED_BONUS;
  if (kind.category === 'weapon')
    return kind.damage.mean + bonus * (state.item.isAppraised[item] ? 1.3 : 1);
  if (kind.category === 'armour') return bonus - kind.ac;
  return (kind.hunger < 0 ? 3 : 0) + sumOf(kind.powers, (power) => POWER_VALUES[power](bonus));
}

function lightValue(state: State, kind: Kind, item: Entity, copy: number): number {
  const held = equipped(state, 'light');
  const lit = held === NOBODY ? undefined : trueKind(state, held);
  if (kind.fuel === 0) return lit?.fuel === 0 && lit.radius >= kind.radius ? 0 : 95;
  if (lit?.fuel === 0) return 0;
  if (kind.holds > 0) return copy > 1 ? 0 : 75;
  return state.item.charge[item] > 0 && copy <= LIGHTS_WANTED ? 72 : 0;
}

/** For each kind of potion, scroll and wand, what its effects are worth. */
const magicValues = memoizeByContent((content: Content): number[] =>
  content.items.map((kind) => {
    const value = attackValue({ content }, kind, kind.category === 'wand' ? 30 : 60);
    if (kind.category === 'wand') return value > 0 ? 25 + value : 0;
    if (kind.scaresFor > 0 || hastens({ content }, kind)) return 55;
    if (kind.aimsAtNeighbour) return value;
    return healingOf(kind) + sumOf(kind.effects, (effect) => EFFECT_VALUES[effect.kind] ?? 0);
  }),
);

/** `copy` counts the items of its kind that the hero would have, this one included. */
export function itemValue(decision: Decision, item: Entity, copy: number): number {
  const { state } = decision;
  const kind = knownKind(state, item);
  if (kind === undefined || kind.isMagic) {
    if (!decision.profile.usesMagic) return 0;
    if (kind === undefined) return 65;
  }
  switch (kind.category) {
    case 'gold':
    case 'amulet':
      return 100;
    case 'food':
      return copy <= RATIONS_WANTED ? 90 : 20 - copy;
    case 'light':
      return lightValue(state, kind, item, copy);
    case 'weapon':
    case 'armour':
      return gearScore(state, item) > gearScore(state, equipped(state, kind.category)) ? 85 : 0;
    case 'ring':
      return gearScore(state, item) > gearScore(state, weakestRing(state)) &&
        gearScore(state, item) > 0
        ? 70
        : 0;
    default:
      decision.magicValues ??= magicValues(state.content);
      return kind.category === 'wand' && state.item.charge[item] === 0
        ? 0
        : decision.magicValues[kind.index];
  }
}

/** The ring that a better one would replace, or `NOBODY` while a finger is free. */
export function weakestRing(state: State): Entity {
  const first = equipped(state, 'ring');
  const second = first === NOBODY ? NOBODY : nextAfter(state, first);
  if (second === NOBODY) return NOBODY;
  if (isCursedGear(state, first) || isCursedGear(state, second))
    return isCursedGear(state, first) ? second : first;
  return gearScore(state, first) < gearScore(state, second) ? first : second;
}
