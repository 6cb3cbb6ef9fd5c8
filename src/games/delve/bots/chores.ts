// What a bot does between fights: it eats, keeps a light, learns its items and sorts its pack.
import type { Command } from '../../../engine/flow/verbs.ts';
import { type Entity, NOBODY } from '../../../engine/state/fields.ts';
import { itemsIn } from '../../../systems/slots.ts';
import { DIRECTIONS } from '../../../systems/topology/eight-way-grid.ts';
import { effectOf, type Kind } from '../content/compile.ts';
import { MAX_BONUS } from '../content/schema.ts';
import { heroTile } from '../rules/hero/hero.ts';
import { hungerOf, lightRadius, loadOf, mostLoad } from '../rules/hero/stats.ts';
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
import { hasFreeLetter } from '../rules/items/pack.ts';
import {
  carried,
  categoryOf,
  equipped,
  isEquipped,
  isMystery,
  itemsOn,
  knownKind,
  slot,
  trueKind,
  weightOf,
} from '../rules/items/things.ts';
import { cancel, choose, eat, point, quaff, read } from '../rules/items/using.ts';
import { HERO, type State } from '../rules/state.ts';
import type { Mind } from './mind.ts';
import { isCursedGear, meritOf, weakestRing, worthOf } from './worth.ts';

/** Above any item's worth, so that a score of this less the worth finds the least useful. */
const PRICELESS = 1000;
const GOOD_HEALTH = 0.8;

function relight(mind: Mind): Command | undefined {
  const { state } = mind;
  if (lightRadius(state) > 0) return undefined;
  const hasOil = mind.best((_, thing) => isOil(state, thing)) !== NOBODY;
  const light = mind.best((kind, thing) => {
    if (kind === undefined || kind.radius === 0) return 0;
    return kind.fuel === 0 ? PRICELESS : state.item.charge[thing] > 0 || (hasOil && kind.holds > 0);
  });
  if (light === NOBODY) return mind.try(refill);
  // A torch cannot be taken from its stack without a letter for it.
  return mind.try(refill) ?? mind.use(wield, light) ?? mind.use(drop, leastUseful(mind));
}

/** What cannot wait for a quiet moment. */
export function survive(mind: Mind): Command | undefined {
  const isHungry = hungerOf(mind.state) !== 'fed';
  return relight(mind) ?? (isHungry ? mind.use(eat, mind.first('food')) : undefined);
}

function worthInPack(mind: Mind, thing: Entity): number {
  const kind = knownKind(mind.state, thing);
  const isCounted = kind?.category === 'food' || kind?.category === 'light';
  return worthOf(mind, thing, isCounted ? mind.count(kind) : 1);
}

function leastUseful(mind: Mind): Entity {
  mind.leastUseful ??= mind.best((_, thing) => PRICELESS - worthInPack(mind, thing));
  return mind.leastUseful;
}

/** Whether it is worth having and can be carried, if need be in place of something lesser. */
export function wants(mind: Mind, thing: Entity): boolean {
  const { state } = mind;
  const kind = knownKind(state, thing);
  const isCounted = kind?.category === 'food' || kind?.category === 'light';
  const worth = worthOf(mind, thing, isCounted ? mind.count(kind) + 1 : 1);
  if (worth <= 0 || (kind !== undefined && kind.scaresFor > 0 && state.item.isWarding[thing]))
    return false;
  const hasRoom =
    !takesLetter(state, thing) ||
    hasFreeLetter(state) ||
    worth > worthInPack(mind, leastUseful(mind));
  if (!hasRoom || weightOf(state, thing) === 0) return hasRoom;
  mind.spareLoad ??= mostLoad(state) - loadOf(state);
  return weightOf(state, thing) <= mind.spareLoad;
}

export function pickUp(mind: Mind): Command | undefined {
  const { state } = mind;
  const place = itemsOn(state, heroTile(state)).findIndex((thing) => wants(mind, thing));
  return place < 0 ? undefined : (mind.try(take, place + 1) ?? mind.use(drop, leastUseful(mind)));
}

/** The equipped weapon or suit that an enchantment would improve, or `NOBODY`. */
function toEnchant({ state }: Mind, kind: Kind): Entity {
  const enchant = effectOf(kind.effects, 'enchant');
  const gear = enchant === undefined ? NOBODY : equipped(state, enchant.what);
  return gear !== NOBODY && state.item.bonus[gear] < MAX_BONUS ? gear : NOBODY;
}

function toIdentify(mind: Mind): Entity {
  const { state } = mind;
  return mind.best(
    (_, thing) =>
      isMystery(state, thing) &&
      ['ring', 'wand', 'armour', 'weapon'].includes(categoryOf(state, thing)),
  );
}

function isDue(mind: Mind, kind: Kind): boolean {
  const { state } = mind;
  // Reading does not use up a scroll that scares, so it would be due for ever.
  if (kind.scaresFor > 0) return false;
  return kind.effects.some((effect) => {
    if (effect.kind === 'enchant') return toEnchant(mind, kind) !== NOBODY;
    if (effect.kind === 'identify') return toIdentify(mind) !== NOBODY;
    if (effect.kind === 'removeCurse')
      return carried(state).some((thing) => isCursedGear(state, thing));
    if (effect.kind === 'restoreStrength') return state.hero.strength < state.hero.maxStrength;
    return effect.kind === 'gainStrength' || effect.kind === 'raiseLevel';
  });
}

function improve(mind: Mind, kind: Kind, thing: Entity): Command | undefined {
  const { state } = mind;
  switch (kind.category) {
    case 'weapon':
    case 'armour':
      return mind.use(kind.category === 'weapon' ? wield : wear, thing);
    case 'ring':
      return mind.use(putOn, thing) ?? mind.use(remove, weakestRing(state));
    case 'light':
      return kind.fuel === 0 ? mind.use(wield, thing) : undefined;
    case 'potion':
    case 'scroll':
      return isDue(mind, kind) ? (mind.use(quaff, thing) ?? mind.use(read, thing)) : undefined;
    default:
      return undefined;
  }
}

/** Whether an unknown ring could be of a kind that is always cursed. */
function mayMeetCursedKind({ content, quest, kindOf }: State): boolean {
  return content.items.some(
    ({ alwaysCursed, depths, index }) =>
      alwaysCursed && depths[0] <= quest.deepest && !kindOf.includes(index),
  );
}

/** Unknown things are tried in good health, when the worst of them can be borne. */
function experiment(mind: Mind): Command | undefined {
  const { state } = mind;
  if (!mind.temper.usesMagic || state.body.hp[HERO] < state.body.maxHp[HERO] * GOOD_HEALTH)
    return undefined;
  const unknown = (category: string): Entity =>
    mind.best((kind, thing) => kind === undefined && categoryOf(state, thing) === category);
  const ring = mind.temper.isShrewd && mayMeetCursedKind(state) ? NOBODY : unknown('ring');
  const tried = mind.use(read, unknown('scroll')) ?? mind.use(quaff, unknown('potion'));
  return (
    tried ??
    (ring === NOBODY ? undefined : (mind.use(putOn, ring) ?? mind.use(remove, weakestRing(state))))
  );
}

export function sortPack(mind: Mind): Command | undefined {
  const { state } = mind;
  if (loadOf(state) > mostLoad(state)) return mind.use(drop, leastUseful(mind));
  const tried = experiment(mind);
  if (tried !== undefined) return tried;
  for (const thing of itemsIn(state, slot(state, 'pack'))) {
    const kind = knownKind(state, thing);
    const command =
      worthInPack(mind, thing) <= 0 ? mind.use(drop, thing) : kind && improve(mind, kind, thing);
    if (command !== undefined) return command;
  }
  const ring = carried(state).find(
    (thing) =>
      isEquipped(state, thing) && categoryOf(state, thing) === 'ring' && meritOf(state, thing) <= 0,
  );
  return mind.use(remove, ring ?? NOBODY);
}

/** The answer to a scroll, if one is asking for a choice. */
export function answer(mind: Mind): Command | undefined {
  const { state } = mind;
  if (state.reading.scroll === NOBODY) return undefined;
  const kind = trueKind(state, state.reading.scroll);
  const chosen = mind.use(choose, toEnchant(mind, kind) || toIdentify(mind));
  const pointed = [...DIRECTIONS.keys()]
    .map((direction) => mind.try(point, direction))
    .find((each) => each !== undefined);
  return mind.asks(
    'what is the scroll best used on?',
    chosen ??
      pointed ??
      mind.match.legal().find((each) => each !== mind.try(cancel)) ??
      mind.match.command(cancel),
  );
}
