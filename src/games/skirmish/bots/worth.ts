// What an ability is worth, in HP. It is read from the effects, so new content needs no new code.
import { LEGAL } from '../../../engine/flow/verbs.ts';
import { type Entity, NOBODY } from '../../../engine/state/fields.ts';
import { CT_CAP } from '../../../systems/ct.ts';
import { inSight } from '../../../systems/sight.ts';
import { anyStatus, hasStatus, timeLeft } from '../../../systems/statuses.ts';
import type { Tile } from '../../../systems/topology/topology.ts';
import type { Ability, Effect, Status } from '../content/compile.ts';
import { catches, checkRange } from '../rules/board/aiming.ts';
import { collidesAt, isFree, shoveTarget } from '../rules/board/movement.ts';
import { counterBlow, damageOf } from '../rules/combat.ts';
import { isDusk } from '../rules/deadlines.ts';
import type { State } from '../rules/state.ts';
import { areFoes, classOf, isStanding, terrainAt, tileOf } from '../rules/units.ts';

/** One point of budget kept in the bank. */
export const BANKED_POINT = 0.1;
const CT_POINT = 0.17;
/** On top of the damage: a fallen unit takes no more turns. */
const KILL = 16;
const CAPTAIN_FACTOR = 1.6;
const WINNING_BLOW = 500;
/** Damage counts this much more on a unit about to fall, which makes a squad focus. */
const FOCUS = 0.5;
const HEALING = 0.8;
/** The chance that a status waiting for a hit, or for a step, gets it in time. */
const TRIGGER_CHANCE = 0.6;
const TYPICAL_DURATION = 10;
const TYPICAL_HIT = 10;
/** Beyond this many squares, a foe is no reason to prepare. */
const NEARBY = 6;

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
  const loss = taken * (1 + FOCUS * wounds) * (isCaptain ? CAPTAIN_FACTOR : 1);
  return taken < hp ? loss : loss + (isCaptain ? WINNING_BLOW : KILL);
}

/** How good a fresh dose of the status is for its bearer. */
function statusGood(state: State, status: Status, bearer: Entity): number {
  const ticks = status.lasts === 'until-next-turn' ? TYPICAL_DURATION : status.lasts;
  const nearness =
    NEARBY / Math.max(NEARBY, 2 * distanceToFoe(state, bearer, tileOf(state, bearer)));
  const inCombat =
    status.absorbs -
    status.damageTaken +
    status.damageToOthers -
    status.stepCost * BANKED_POINT +
    (status.halvesDamage ? TYPICAL_HIT : 0);
  const good =
    ticks * (status.speed * CT_POINT - status.damagePerTick) + inCombat * TRIGGER_CHANCE * nearness;
  const left = timeLeft(state, bearer, status);
  return left < 0 ? 0 : good * (1 - left / ticks);
}

function shoveGood(state: State, unit: Entity, from: Tile, gait: 'push' | 'pull'): number {
  if (anyStatus(state, unit, state.content.traits.immovable)) return 0;
  const tile = shoveTarget(state, unit, from, gait);
  if (tile !== from && collidesAt(state, tile)) {
    return -lossOf(state, unit, state.content.rules.collisionDamage);
  }
  if (!isFree(state, tile)) return 0;
  const layer = state.spikes[tile];
  // Being moved costs about the step that it takes to get back.
  return (
    -terrainAt(state, tile).stepCost * BANKED_POINT * TRIGGER_CHANCE -
    state.unit.spikesDamage[layer]
  );
}

/** How good one effect, other than damage, is for the unit that it falls on. */
function effectGood(state: State, effect: Effect, unit: Entity, from: Tile, times: number): number {
  switch (effect.kind) {
    case 'heal': {
      const missing = classOf(state, unit).hp - state.unit.hp[unit];
      const factor = state.unit.isCaptain[unit] ? CAPTAIN_FACTOR : 1;
      return isDusk(state) ? 0 : Math.min(missing, effect.amount * times) * HEALING * factor;
    }
    case 'status':
      if (terrainAt(state, tileOf(state, unit)).quenches.includes(effect.status)) return 0;
      return statusGood(state, effect.status, unit);
    case 'cleanse':
      return state.content.traits.harmful.filter((each) => hasStatus(state, unit, each)).length * 2;
    case 'ct': {
      const meter = state.ct.meter[unit] + state.unit.pendingCt[unit];
      const change = Math.max(-meter, Math.min(CT_CAP - meter, effect.amount * times));
      // Of two allies, the one nearer its turn is the better to hurry on.
      return change * CT_POINT * (1 + meter / CT_CAP / 10);
    }
    case 'push':
    case 'pull':
      return shoveGood(state, unit, from, effect.kind);
    default:
      return 0;
  }
}

const isSameTile = (one: Tile, other: Tile): boolean => one === other;

/** Smoke is worth the shots that it would stop: those whose line runs through its square. */
function smokeWorth(state: State, { from, aim }: Use): number {
  let blinded = 0;
  for (const foe of state.units) {
    if (!isStanding(state, foe) || !areFoes(state, state.turn.unit, foe)) continue;
    const tile = tileOf(state, foe);
    const canShoot = checkRange(state, classOf(state, foe).primaries[0], tile, from) === LEGAL;
    if (canShoot && !inSight(state.board, tile, from, isSameTile, aim)) blinded++;
  }
  return blinded * TYPICAL_HIT * (1 - TRIGGER_CHANCE);
}

function groundWorth(state: State, effect: Effect, use: Use): number {
  if (effect.kind === 'smoke') return smokeWorth(state, use);
  if (effect.kind !== 'spikes') return 0;
  const distance = distanceToFoe(state, state.turn.unit, use.aim);
  return distance > NEARBY ? 0 : (effect.damage * TRIGGER_CHANCE) / distance;
}

function worthAgainst(state: State, use: Use, unit: Entity, times: number): number {
  const { ability, from } = use;
  const attacker = state.turn.unit;
  const isFoe = areFoes(state, attacker, unit);
  let damage = 0;
  let good = 0;
  for (const effect of ability.effects) {
    if (effect.kind !== 'damage') good += effectGood(state, effect, unit, from, times);
    else damage += times * damageOf(state, { attacker, from, ability, power: effect.power }, unit);
  }
  const survives = damage < state.unit.hp[unit];
  const forUnit = (survives ? good : 0) - (damage > 0 ? lossOf(state, unit, damage) : 0);
  if (!isFoe) return forUnit;
  const answer = survives && ability.slot === 'primary' && counterBlow(state, unit, from);
  return -forUnit - (answer ? lossOf(state, attacker, answer.power / 2) : 0);
}

/** How often it makes sense to repeat the use with this much budget. */
export function repeatsOf(state: State, { ability, from, aim }: Use, budget: number): number {
  if (ability.cost === 0 || ability.needsLine) return 1;
  const affordable = Math.floor(budget / ability.cost);
  const victim = state.occupant[aim];
  if (ability.power === 0) return 1;
  if (affordable === 1 || ability.area !== undefined || victim === NOBODY) return affordable;
  const blow = { attacker: state.turn.unit, from, ability, power: ability.power };
  return Math.min(affordable, Math.ceil(state.unit.hp[victim] / damageOf(state, blow, victim)));
}

/** What the acting unit's side gains if it makes this use `times` over. */
export function worthOf(state: State, use: Use, times: number): number {
  const { ability, from, aim } = use;
  const user = state.turn.unit;
  let worth = 0;
  if (ability.aim === 'empty') {
    for (const effect of ability.effects) worth += groundWorth(state, effect, use);
  }
  if (ability.area === undefined) {
    return ability.aim === 'empty'
      ? worth
      : worthAgainst(state, use, aim === from ? user : state.occupant[aim], times);
  }
  for (const unit of state.units) {
    if (catches(state, user, ability, from, aim, unit))
      worth += worthAgainst(state, use, unit, times);
  }
  return worth;
}
