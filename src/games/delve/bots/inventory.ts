// What a bot does between fights: it eats, keeps a light, learns its items and sorts its pack.
import { type Command, type Entity, NOBODY } from 'turnwright';
import { DIRECTIONS, itemsIn } from 'turnwright/systems';
import { effectOf, type Kind } from '../content/compile.ts';
import { type Category, MAX_BONUS } from '../content/schema.ts';
import { heroTile } from '../rules/hero/hero.ts';
import { hungerOf, isOverloaded, lightRadius, loadOf, maxLoad } from '../rules/hero/stats.ts';
import {
  drop,
  isOil,
  putOn,
  refill,
  remove,
  take,
  takesLetter,
  wear,
  wield,
} from '../rules/items/handling.ts';
import {
  categoryOf,
  isUnidentified,
  knownKind,
  trueKind,
  weightOf,
} from '../rules/items/identity.ts';
import {
  carried,
  equipped,
  isCursedGear,
  isEquipped,
  itemsOn,
  slot,
} from '../rules/items/items.ts';
import { hasFreeLetter } from '../rules/items/pack.ts';
import { cancel, choose, eat, point, quaff, read } from '../rules/items/using.ts';
import { HERO, type State } from '../rules/state.ts';
import type { Decision } from './decision.ts';
import { gearScore, itemValue, weakestRing } from './item-values.ts';
import { isStill } from './resting.ts';

/** Above any item's value, so that a score of this less the value finds the least useful. */
const ABOVE_ANY_VALUE = 1000;
const GOOD_HEALTH = 0.8;
/** The pack is gone through on one turn in this many, and just after the hero has stopped. */
const PACK_CHECK_INTERVAL = 16;

function relight(decision: Decision): Command | undefined {
  const { state } = decision;
  if (lightRadius(state) > 0) return undefined;
  const hasOil = decision.bestInPack((_, item) => isOil(state, item)) !== NOBODY;
  const light = decision.bestInPack((kind, item) => {
    if (kind === undefined || kind.radius === 0) return 0;
    return kind.fuel === 0
      ? ABOVE_ANY_VALUE
      : state.item.charge[item] > 0 || (hasOil && kind.holds > 0);
  });
  if (light === NOBODY) return decision.ifLegal(refill);
  // A torch cannot be taken from its stack without a letter for it.
  return (
    decision.ifLegal(refill) ??
    decision.use(wield, light) ??
    decision.use(drop, leastUseful(decision))
  );
}

/** What cannot wait for a quiet moment. */
export function relightOrEat(decision: Decision): Command | undefined {
  const isHungry = hungerOf(decision.state) !== 'fed';
  return (
    relight(decision) ?? (isHungry ? decision.use(eat, decision.firstInPack('food')) : undefined)
  );
}

function valueInPack(decision: Decision, item: Entity): number {
  const kind = knownKind(decision.state, item);
  const isCounted = kind?.category === 'food' || kind?.category === 'light';
  return itemValue(decision, item, isCounted ? decision.countOf(kind) : 1);
}

function leastUseful(decision: Decision): Entity {
  decision.leastUseful ??= decision.bestInPack(
    (_, item) => ABOVE_ANY_VALUE - valueInPack(decision, item),
  );
  return decision.leastUseful;
}

/** Whether it is worth having and can be carried, if need be in place of something lesser. */
export function wants(decision: Decision, item: Entity): boolean {
  const { state } = decision;
  const kind = knownKind(state, item);
  const isCounted = kind?.category === 'food' || kind?.category === 'light';
  const value = itemValue(decision, item, isCounted ? decision.countOf(kind) + 1 : 1);
  if (value <= 0 || (kind !== undefined && kind.scaresFor > 0 && state.item.isWarding[item]))
    return false;
  const hasRoom =
    !takesLetter(state, item) ||
    hasFreeLetter(state) ||
    value > valueInPack(decision, leastUseful(decision));
  if (!hasRoom || weightOf(state, item) === 0) return hasRoom;
  decision.spareLoad ??= maxLoad(state) - loadOf(state);
  return weightOf(state, item) <= decision.spareLoad;
}

export function pickUp(decision: Decision): Command | undefined {
  const { state } = decision;
  const index = itemsOn(state, heroTile(state)).findIndex((item) => wants(decision, item));
  return index < 0
    ? undefined
    : (decision.ifLegal(take, index + 1) ?? decision.use(drop, leastUseful(decision)));
}

/** The equipped weapon or suit that an enchantment would improve, or `NOBODY`. */
function toEnchant({ state }: Decision, kind: Kind): Entity {
  const enchant = effectOf(kind.effects, 'enchant');
  const gear = enchant === undefined ? NOBODY : equipped(state, enchant.what);
  return gear !== NOBODY && state.item.bonus[gear] < MAX_BONUS ? gear : NOBODY;
}

function toIdentify(decision: Decision): Entity {
  const { state } = decision;
  return decision.bestInPack(
    (_, item) =>
      isUnidentified(state, item) &&
      ['ring', 'wand', 'armour', 'weapon'].includes(categoryOf(state, item)),
  );
}

function isUsefulNow(decision: Decision, kind: Kind): boolean {
  const { state } = decision;
  // Reading does not use up a scroll that scares, so it would be read for ever.
  if (kind.scaresFor > 0) return false;
  return kind.effects.some((effect) => {
    if (effect.kind === 'enchant') return toEnchant(decision, kind) !== NOBODY;
    if (effect.kind === 'identify') return toIdentify(decision) !== NOBODY;
    if (effect.kind === 'removeCurse')
      return carried(state).some((item) => isCursedGear(state, item));
    if (effect.kind === 'restoreStrength') return state.hero.strength < state.hero.maxStrength;
    return effect.kind === 'gainStrength' || effect.kind === 'raiseLevel';
  });
}

function equipOrUse(decision: Decision, kind: Kind, item: Entity): Command | undefined {
  const { state } = decision;
  switch (kind.category) {
    case 'weapon':
    case 'armour':
      return decision.use(kind.category === 'weapon' ? wield : wear, item);
    case 'ring':
      return decision.use(putOn, item) ?? decision.use(remove, weakestRing(state));
    case 'light':
      return kind.fuel === 0 ? decision.use(wield, item) : undefined;
    case 'potion':
    case 'scroll':
      return isUsefulNow(decision, kind)
        ? (decision.use(quaff, item) ?? decision.use(read, item))
        : undefined;
    default:
      return undefined;
  }
}

/** Whether an unknown ring could be of a kind that is always cursed. */
function couldRingBeCursed({ content, quest, kindOf }: State): boolean {
  return content.items.some(
    ({ alwaysCursed, depths, index }) =>
      alwaysCursed && depths[0] <= quest.deepest && !kindOf.includes(index),
  );
}

/** Unknown items are tried in good health, when the worst of them can be borne. */
function tryUnknownItem(decision: Decision): Command | undefined {
  const { state } = decision;
  if (!decision.profile.usesMagic || state.body.hp[HERO] < state.body.maxHp[HERO] * GOOD_HEALTH)
    return undefined;
  const unknown = (category: Category): Entity =>
    decision.bestInPack((kind, item) => kind === undefined && categoryOf(state, item) === category);
  const ring =
    decision.profile.avoidsCursedRings && couldRingBeCursed(state) ? NOBODY : unknown('ring');
  const tried = decision.use(read, unknown('scroll')) ?? decision.use(quaff, unknown('potion'));
  return (
    tried ??
    (ring === NOBODY
      ? undefined
      : (decision.use(putOn, ring) ?? decision.use(remove, weakestRing(state))))
  );
}

function managePack(decision: Decision): Command | undefined {
  const { state } = decision;
  if (isOverloaded(state)) return decision.use(drop, leastUseful(decision));
  const tried = tryUnknownItem(decision);
  if (tried !== undefined) return tried;
  for (const item of itemsIn(state, slot(state, 'pack'))) {
    const kind = knownKind(state, item);
    const command =
      valueInPack(decision, item) <= 0
        ? decision.use(drop, item)
        : kind && equipOrUse(decision, kind, item);
    if (command !== undefined) return command;
  }
  const ring = carried(state).find(
    (item) =>
      isEquipped(state, item) && categoryOf(state, item) === 'ring' && gearScore(state, item) <= 0,
  );
  return decision.use(remove, ring ?? NOBODY);
}

export function managePackIfDue(decision: Decision): Command | undefined {
  const { state } = decision;
  const stillFor = state.quest.turns - state.hero.stirredAt;
  const isDue =
    (isStill(state) && stillFor < PACK_CHECK_INTERVAL / 2) ||
    state.quest.turns % PACK_CHECK_INTERVAL === 0;
  return isDue
    ? decision.trace('is there anything to wear, try or drop?', managePack(decision))
    : undefined;
}

/** The answer to a scroll, if one is asking for a choice. */
export function answerScroll(decision: Decision): Command | undefined {
  const { state } = decision;
  if (state.reading.scroll === NOBODY) return undefined;
  const kind = trueKind(state, state.reading.scroll);
  const gear = toEnchant(decision, kind);
  const chosen = decision.use(choose, gear === NOBODY ? toIdentify(decision) : gear);
  const pointed = [...DIRECTIONS.keys()]
    .map((direction) => decision.ifLegal(point, direction))
    .find((each) => each !== undefined);
  return decision.trace(
    'what is the scroll best used on?',
    chosen ??
      pointed ??
      decision.match.legal().find((each) => each !== decision.ifLegal(cancel)) ??
      decision.match.command(cancel),
  );
}
