// The value of using an ability, in HP. It is read from the effects, so new content needs no new code.
import { type Entity, LEGAL, NOBODY } from 'turnwright';
import { anyStatus, CT_CAP, hasStatus, inSight, type Tile, timeLeft } from 'turnwright/systems';
import type { Ability, Effect, Status } from '../content/compile.ts';
import { catches, checkRange } from '../rules/aiming.ts';
import { counterattackOf, damageOf } from '../rules/combat.ts';
import { isDusk } from '../rules/deadlines.ts';
import { collidesAt, isFree, pushOrPullDestination } from '../rules/movement.ts';
import type { State } from '../rules/state.ts';
import { areFoes, classOf, isStanding, terrainAt, tileOf } from '../rules/units.ts';

/** One point of budget kept in the bank. */
export const BANKED_POINT_VALUE = 0.1;
const CT_POINT_VALUE = 0.17;
/** On top of the damage: a fallen unit takes no more turns. */
const KILL_VALUE = 16;
const CAPTAIN_FACTOR = 1.6;
const CAPTAIN_KILL_VALUE = 500;
/** Damage counts this much more on a unit about to fall, which makes a squad focus. */
const FOCUS_FIRE_BONUS = 0.5;
const HEALING_FACTOR = 0.8;
/** The chance that a status waiting for a hit, or for a step, gets it in time. */
const TRIGGER_CHANCE = 0.6;
const TYPICAL_DURATION = 10;
const TYPICAL_HIT = 10;
/** Beyond this many squares, a foe is no reason to prepare. */
const NEARBY_DISTANCE = 6;

/** A use of an ability by the acting unit, from a square that it might walk to first. */
export interface Use {
  readonly ability: Ability;
  readonly from: Tile;
  readonly aim: Tile;
}

function distanceToFoe(state: State, unit: Entity, tile: Tile): number {
  let nearest = Number.POSITIVE_INFINITY;
  for (const foe of state.units) {
    if (!isStanding(state, foe) || !areFoes(state, unit, foe)) continue;
    nearest = Math.min(nearest, state.board.distance(tile, tileOf(state, foe)));
  }
  return nearest;
}

/** How bad it is for a unit to lose this much HP. */
function lossOf(state: State, unit: Entity, damage: number): number {
  const hp = state.unit.hp[unit];
  const isCaptain = state.unit.isCaptain[unit] === 1;
  const taken = Math.min(hp, damage);
  const wounds = 1 - (hp - taken) / classOf(state, unit).hp;
  const loss = taken * (1 + FOCUS_FIRE_BONUS * wounds) * (isCaptain ? CAPTAIN_FACTOR : 1);
  return taken < hp ? loss : loss + (isCaptain ? CAPTAIN_KILL_VALUE : KILL_VALUE);
}

/** How good a fresh dose of the status is for its bearer. */
function statusValue(state: State, status: Status, bearer: Entity): number {
  const ticks = status.lasts === 'until-next-turn' ? TYPICAL_DURATION : status.lasts;
  const nearness =
    NEARBY_DISTANCE /
    Math.max(NEARBY_DISTANCE, 2 * distanceToFoe(state, bearer, tileOf(state, bearer)));
  const inCombat =
    status.absorbs -
    status.damageTaken +
    status.damageToOthers -
    status.stepCost * BANKED_POINT_VALUE +
    (status.halvesDamage ? TYPICAL_HIT : 0);
  const value =
    ticks * (status.speed * CT_POINT_VALUE - status.damagePerTick) +
    inCombat * TRIGGER_CHANCE * nearness;
  const left = timeLeft(state, bearer, status);
  return left < 0 ? 0 : value * (1 - left / ticks);
}

function pushOrPullValue(state: State, unit: Entity, from: Tile, gait: 'push' | 'pull'): number {
  if (anyStatus(state, unit, state.content.traits.immovable)) return 0;
  const tile = pushOrPullDestination(state, unit, from, gait);
  if (tile !== from && collidesAt(state, tile)) {
    return -lossOf(state, unit, state.content.rules.collisionDamage);
  }
  if (!isFree(state, tile)) return 0;
  const spikesOwner = state.spikes[tile];
  // Being moved costs about the step that it takes to get back.
  return (
    -terrainAt(state, tile).stepCost * BANKED_POINT_VALUE * TRIGGER_CHANCE -
    state.unit.spikesDamage[spikesOwner]
  );
}

/** How good one effect, other than damage, is for the unit that it falls on. */
function effectValue(
  state: State,
  effect: Effect,
  unit: Entity,
  from: Tile,
  times: number,
): number {
  switch (effect.kind) {
    case 'heal': {
      const missing = classOf(state, unit).hp - state.unit.hp[unit];
      const factor = state.unit.isCaptain[unit] ? CAPTAIN_FACTOR : 1;
      return isDusk(state) ? 0 : Math.min(missing, effect.amount * times) * HEALING_FACTOR * factor;
    }
    case 'status':
      if (terrainAt(state, tileOf(state, unit)).quenches.includes(effect.status)) return 0;
      return statusValue(state, effect.status, unit);
    case 'cleanse':
      return state.content.traits.harmful.filter((each) => hasStatus(state, unit, each)).length * 2;
    case 'ct': {
      const meter = state.ct.meter[unit] + state.unit.pendingCt[unit];
      const change = Math.max(-meter, Math.min(CT_CAP - meter, effect.amount * times));
      // Of two allies, the one nearer its turn is the better to hurry on.
      return change * CT_POINT_VALUE * (1 + meter / CT_CAP / 10);
    }
    case 'push':
    case 'pull':
      return pushOrPullValue(state, unit, from, effect.kind);
    default:
      return 0;
  }
}

const isSameTile = (one: Tile, other: Tile): boolean => one === other;

/** The value of smoke is in the shots that it would stop: those whose line runs through its square. */
function smokeValue(state: State, { from, aim }: Use): number {
  let blinded = 0;
  for (const foe of state.units) {
    if (!isStanding(state, foe) || !areFoes(state, state.turn.unit, foe)) continue;
    const tile = tileOf(state, foe);
    const canShoot = checkRange(state, classOf(state, foe).primaries[0], tile, from) === LEGAL;
    if (canShoot && !inSight(state.board, tile, from, isSameTile, aim)) blinded++;
  }
  return blinded * TYPICAL_HIT * (1 - TRIGGER_CHANCE);
}

function groundValue(state: State, effect: Effect, use: Use): number {
  if (effect.kind === 'smoke') return smokeValue(state, use);
  if (effect.kind !== 'spikes') return 0;
  const distance = distanceToFoe(state, state.turn.unit, use.aim);
  return distance > NEARBY_DISTANCE ? 0 : (effect.damage * TRIGGER_CHANCE) / distance;
}

function valueOnUnit(state: State, use: Use, unit: Entity, times: number): number {
  const { ability, from } = use;
  const attacker = state.turn.unit;
  const isFoe = areFoes(state, attacker, unit);
  let damage = 0;
  let value = 0;
  for (const effect of ability.effects) {
    if (effect.kind !== 'damage') value += effectValue(state, effect, unit, from, times);
    else damage += times * damageOf(state, { attacker, from, ability, power: effect.power }, unit);
  }
  const survives = damage < state.unit.hp[unit];
  const forUnit = (survives ? value : 0) - (damage > 0 ? lossOf(state, unit, damage) : 0);
  if (!isFoe) return forUnit;
  const counterattack =
    survives && ability.slot === 'primary' && counterattackOf(state, unit, from);
  return -forUnit - (counterattack ? lossOf(state, attacker, counterattack.power / 2) : 0);
}

/** How often it makes sense to repeat the use with this much budget. */
export function repeatsOf(state: State, { ability, from, aim }: Use, budget: number): number {
  if (ability.cost === 0 || ability.needsLine) return 1;
  const affordable = Math.floor(budget / ability.cost);
  const victim = state.occupant[aim];
  if (ability.power === 0) return 1;
  if (affordable === 1 || ability.area !== undefined || victim === NOBODY) return affordable;
  const attack = { attacker: state.turn.unit, from, ability, power: ability.power };
  return Math.min(affordable, Math.ceil(state.unit.hp[victim] / damageOf(state, attack, victim)));
}

/** What the acting unit's side gains if it makes this use `times` over. */
export function useValue(state: State, use: Use, times: number): number {
  const { ability, from, aim } = use;
  const user = state.turn.unit;
  let value = 0;
  if (ability.aim === 'empty') {
    for (const effect of ability.effects) value += groundValue(state, effect, use);
  }
  if (ability.area === undefined) {
    return ability.aim === 'empty'
      ? value
      : valueOnUnit(state, use, aim === from ? user : state.occupant[aim], times);
  }
  for (const unit of state.units) {
    if (catches(state, user, ability, from, aim, unit))
      value += valueOnUnit(state, use, unit, times);
  }
  return value;
}
