// What an old hand knows: to rest fully and cheaply, to keep armour from rust, and when to leave.
import type { Command } from '../../../engine/flow/verbs.ts';
import { type Entity, NOBODY, NONE } from '../../../engine/state/fields.ts';
import type { Tile } from '../../../systems/topology/topology.ts';
import { effectOf } from '../content/compile.ts';
import { Ground, WALKING } from '../rules/dungeon/ground.ts';
import { heroTile } from '../rules/hero/hero.ts';
import { monstersInView, speciesOf } from '../rules/hero/senses.ts';
import { HUNDREDTHS, hungerOf } from '../rules/hero/stats.ts';
import { isFedEnoughToMend } from '../rules/hero/upkeep.ts';
import { climb, descend, isStuck, wait } from '../rules/hero/walking.ts';
import { putAway, takeOff, wear } from '../rules/items/handling.ts';
import { carried, categoryOf, equipped, knownKind, trueKind } from '../rules/items/things.ts';
import { quaff } from '../rules/items/using.ts';
import { HERO, type State } from '../rules/state.ts';
import { pickUp, survive } from './chores.ts';
import { isDazed, isStill, SPENT, tidy, travel } from './delver.ts';
import { costOf, fight, foesOf, isStruckUnseen } from './fighting.ts';
import type { Mind } from './mind.ts';
import { barTraps, stepOn } from './routes.ts';
import { healingOf, meritOf } from './worth.ts';

/** Shares of its most HP: under these it rests, drinks between fights, and thinks of leaving one. */
const RESTS_UNDER = 0.9;
const DRINKS_UNDER = 0.7;
const LEAVES_UNDER = 0.75;
/** A potion that heals less than this share of its most HP cannot keep up with a fight. */
const WEAK_POTION = 0.25;
/** A fight is being lost when it is expected to cost this share of the HP that is left. */
const LOSING = 0.6;
/** In turns: what it does not spend on resting. */
const FOOD_RESERVE = 700;
const LIGHT_RESERVE = 1200;
const TURNS_TO_CLIMB_A_LEVEL = 150;
/** In steps: how far it runs for the stairs, and how far from a monster that breathes fire. */
const FARTHEST_FLIGHT = 60;
const FLIGHT_UNDER_FIRE = 5;

function healthOf({ body }: State): number {
  return body.hp[HERO] / body.maxHp[HERO];
}

/** With the Amulet it must keep enough for the way out, where the levels have been picked clean. */
function hasFoodToSpare(mind: Mind): boolean {
  const { state } = mind;
  const ration = mind.first('food');
  const kind = ration === NOBODY ? undefined : trueKind(state, ration);
  const carriedFood = kind
    ? mind.count(kind) * (effectOf(kind.effects, 'feed')?.amount[0] ?? 0)
    : 0;
  const turns = state.hero.stomach / HUNDREDTHS + carriedFood;
  if (healthOf(state) < SPENT) return isFedEnoughToMend(state);
  return (
    turns > FOOD_RESERVE + (state.hero.hasAmulet ? state.quest.depth * TURNS_TO_CLIMB_A_LEVEL : 0)
  );
}

/** Oil counts only with a lantern to burn it in. */
function turnsOfLight(state: State): number {
  let turns = 0;
  let oil = 0;
  let hasLantern = false;
  for (const thing of carried(state)) {
    const kind = knownKind(state, thing);
    if (kind?.category !== 'light') continue;
    if (kind.fuel === 0) return Number.POSITIVE_INFINITY;
    const fuel = state.item.charge[thing] * state.item.count[thing];
    if (kind.radius === 0) oil += fuel;
    else turns += fuel;
    hasLantern ||= kind.holds > 0;
  }
  return hasLantern ? turns + oil : turns;
}

function needsRest(mind: Mind): boolean {
  const { state } = mind;
  return (
    healthOf(state) < (isStill(state) ? 1 : RESTS_UNDER) &&
    isFedEnoughToMend(state) &&
    hasFoodToSpare(mind)
  );
}

/** Food is plentiful and fuel is not, so a light that is running short is put away for a rest. */
function rest(mind: Mind): Command | undefined {
  const { state } = mind;
  if (isDazed(state)) return mind.try(wait);
  if (!needsRest(mind)) return undefined;
  const isSaving = turnsOfLight(state) < LIGHT_RESERVE;
  return (isSaving ? mind.use(putAway, equipped(state, 'light')) : undefined) ?? mind.try(wait);
}

function restInTheDark(mind: Mind): Command | undefined {
  const { state } = mind;
  const isUndisturbed =
    equipped(state, 'light') === NOBODY && hungerOf(state) === 'fed' && !isStruckUnseen(state);
  return isUndisturbed && needsRest(mind) && turnsOfLight(state) < LIGHT_RESERVE
    ? mind.try(wait)
    : undefined;
}

/** Weak potions are drunk after a fight, the weakest first. */
function topUp(mind: Mind): Command | undefined {
  const { state } = mind;
  if (healthOf(state) >= DRINKS_UNDER) return undefined;
  const most = state.body.maxHp[HERO] * WEAK_POTION;
  return mind.use(
    quaff,
    mind.best((kind) => healingOf(kind) > 0 && most - healingOf(kind)),
  );
}

/** Armour comes off for foes that would only rust it, and goes back on for any others. */
function mindArmour(mind: Mind, foes: readonly Entity[]): Command | undefined {
  const { state } = mind;
  const worn = equipped(state, 'armour');
  const species = foes.map((foe) => speciesOf(state, foe));
  const wouldOnlyRust =
    species.some(({ onHit }) => effectOf(onHit, 'rust') !== undefined) &&
    species.every(({ blows }) => blows.length === 0);
  if (wouldOnlyRust) return mind.use(takeOff, worn);
  if (worn !== NOBODY) return undefined;
  const suit = mind.best(
    (_, thing) =>
      categoryOf(state, thing) === 'armour' &&
      meritOf(state, thing) + state.content.rules.hero.unarmouredAc,
  );
  return mind.use(wear, suit);
}

/** Toward the stairs up, if they can be taken, or else down; and never within a foe's reach. */
function stepToStairs(state: State, foes: readonly Entity[]): Tile {
  const { flood, known, board } = state;
  const here = heroTile(state);
  const stairs = known.indexOf(
    state.quest.depth > 1 || state.hero.hasAmulet ? Ground.up : Ground.down,
  );
  if (stairs === NONE || stairs === here) return stairs;
  flood.from(here).toward(stairs);
  barTraps(state);
  for (const foe of foes) {
    const tile = state.position.tile[foe];
    flood.bar(tile);
    for (const step of board.steps) if (tile + step !== here) flood.bar(tile + step);
  }
  const isUnderFire = foes.some((foe) => speciesOf(state, foe).breath !== undefined);
  return flood.firstStep(
    flood.find(known, WALKING, isUnderFire ? FLIGHT_UNDER_FIRE : FARTHEST_FLIGHT),
  );
}

/** A monster that gives chase strikes no blow, and none takes the stairs. */
export function withdraw(mind: Mind, foes: readonly Entity[]): Command | undefined {
  const { state } = mind;
  const step = isStuck(state) || isDazed(state) ? NONE : stepToStairs(state, foes);
  if (step === NONE) return undefined;
  return step === heroTile(state)
    ? (mind.try(climb) ?? mind.try(descend))
    : stepOn(mind.match, step);
}

export function fightOrLeave(mind: Mind): Command | undefined {
  const { state } = mind;
  const foes = foesOf(state);
  const isLosing =
    foes.length > 0 &&
    healthOf(state) < LEAVES_UNDER &&
    costOf(state, foes) > state.body.hp[HERO] * LOSING &&
    hasFoodToSpare(mind);
  return (isLosing ? withdraw(mind, foes) : undefined) ?? mindArmour(mind, foes) ?? fight(mind);
}

export function campaign(mind: Mind): Command {
  return (
    mind.asks('is it resting in the dark?', restInTheDark(mind)) ??
    mind.asks('is it short of food or light?', survive(mind)) ??
    mind.asks('is there a foe to fight or leave?', fightOrLeave(mind)) ??
    mind.asks('is something underfoot worth taking?', pickUp(mind)) ??
    (monstersInView(mind.state).length === 0
      ? (tidy(mind) ?? mind.asks('should it heal or rest?', topUp(mind) ?? rest(mind)))
      : undefined) ??
    mind.asks('where is there to go?', travel(mind))
  );
}
