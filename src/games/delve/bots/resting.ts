// When and how a bot gets its HP back between fights.
import { type Command, NOBODY } from 'turnwright';
import { hasStatus } from 'turnwright/systems';
import { effectOf } from '../content/compile.ts';
import { isConfused, isStuck } from '../rules/conditions.ts';
import { HUNDREDTHS, hungerOf } from '../rules/hero/stats.ts';
import { wait } from '../rules/hero/walking.ts';
import { putAway } from '../rules/items/handling.ts';
import { knownKind, trueKind } from '../rules/items/identity.ts';
import { carried, equipped } from '../rules/items/items.ts';
import { quaff } from '../rules/items/using.ts';
import { HERO, type State } from '../rules/state.ts';
import { isFedEnoughToHeal } from '../rules/upkeep.ts';
import type { Decision } from './decision.ts';
import { isStruckUnseen } from './fighting.ts';
import { healingOf } from './item-values.ts';

/** Under this share of its HP, a bot rests even if it is short of food or light. */
const CRITICAL_HEALTH = 0.325;
/** `normal` rests when under the first share of its HP, and once it has stopped, up to the second. */
const RESTS_UNDER = 0.65;
const RESTS_UNTIL = 0.9;
/** Shares of its max HP: under these `hard` rests, and drinks between fights. */
const RESTS_FULLY_UNDER = 0.9;
const DRINKS_UNDER = 0.7;
/** A potion that heals less than this share of its max HP cannot keep up with a fight. */
const WEAK_POTION = 0.25;
/** In turns: what `hard` does not spend on resting. */
const FOOD_RESERVE = 700;
const LIGHT_RESERVE = 1200;
const TURNS_TO_CLIMB_A_LEVEL = 150;

export function healthOf({ body }: State): number {
  return body.hp[HERO] / body.maxHp[HERO];
}

export function isImpaired(state: State): boolean {
  return isConfused(state) || isStuck(state) || hasStatus(state, HERO, state.content.status.blind);
}

export function isStill({ quest, hero }: State): boolean {
  return quest.turns - hero.stirredAt > 1;
}

function canAffordRest(decision: Decision): boolean {
  const { state } = decision;
  const light = equipped(state, 'light');
  const hasLight =
    (light !== NOBODY && trueKind(state, light).fuel === 0) ||
    decision.firstInPack('light') !== NOBODY;
  const ration = decision.firstInPack('food');
  return hasLight && ration !== NOBODY && decision.countOf(trueKind(state, ration)) > 1;
}

export function rest(decision: Decision): Command | undefined {
  const { state } = decision;
  const health = healthOf(state);
  if (isImpaired(state)) return decision.ifLegal(wait);
  if (health >= (isStill(state) ? RESTS_UNTIL : RESTS_UNDER) || !isFedEnoughToHeal(state))
    return undefined;
  return health < CRITICAL_HEALTH || canAffordRest(decision) ? decision.ifLegal(wait) : undefined;
}

/** With the Amulet it must keep enough for the way out, where the levels have been picked clean. */
export function hasFoodToSpare(decision: Decision): boolean {
  const { state } = decision;
  const ration = decision.firstInPack('food');
  const kind = ration === NOBODY ? undefined : trueKind(state, ration);
  const carriedFood = kind
    ? decision.countOf(kind) * (effectOf(kind.effects, 'feed')?.amount[0] ?? 0)
    : 0;
  const turns = state.hero.stomach / HUNDREDTHS + carriedFood;
  if (healthOf(state) < CRITICAL_HEALTH) return isFedEnoughToHeal(state);
  return (
    turns > FOOD_RESERVE + (state.hero.hasAmulet ? state.quest.depth * TURNS_TO_CLIMB_A_LEVEL : 0)
  );
}

/** Oil counts only with a lantern to burn it in. */
function turnsOfLight(state: State): number {
  let turns = 0;
  let oil = 0;
  let hasLantern = false;
  for (const item of carried(state)) {
    const kind = knownKind(state, item);
    if (kind?.category !== 'light') continue;
    if (kind.fuel === 0) return Number.POSITIVE_INFINITY;
    const fuel = state.item.charge[item] * state.item.count[item];
    if (kind.radius === 0) oil += fuel;
    else turns += fuel;
    hasLantern ||= kind.holds > 0;
  }
  return hasLantern ? turns + oil : turns;
}

function needsRest(decision: Decision): boolean {
  const { state } = decision;
  return (
    healthOf(state) < (isStill(state) ? 1 : RESTS_FULLY_UNDER) &&
    isFedEnoughToHeal(state) &&
    hasFoodToSpare(decision)
  );
}

/** Food is plentiful and fuel is not, so a light that is running short is put away for a rest. */
export function restFully(decision: Decision): Command | undefined {
  const { state } = decision;
  if (isImpaired(state)) return decision.ifLegal(wait);
  if (!needsRest(decision)) return undefined;
  const isSaving = turnsOfLight(state) < LIGHT_RESERVE;
  return (
    (isSaving ? decision.use(putAway, equipped(state, 'light')) : undefined) ??
    decision.ifLegal(wait)
  );
}

export function restInTheDark(decision: Decision): Command | undefined {
  const { state } = decision;
  const isUndisturbed =
    equipped(state, 'light') === NOBODY && hungerOf(state) === 'fed' && !isStruckUnseen(state);
  return isUndisturbed && needsRest(decision) && turnsOfLight(state) < LIGHT_RESERVE
    ? decision.ifLegal(wait)
    : undefined;
}

/** Weak potions are drunk after a fight, the weakest first. */
export function quaffWeakPotion(decision: Decision): Command | undefined {
  const { state } = decision;
  if (healthOf(state) >= DRINKS_UNDER) return undefined;
  const maxHealing = state.body.maxHp[HERO] * WEAK_POTION;
  return decision.use(
    quaff,
    decision.bestInPack((kind) => healingOf(kind) > 0 && maxHealing - healingOf(kind)),
  );
}
