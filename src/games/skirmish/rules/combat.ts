import { capped, type Entity, LEGAL } from 'turnwright';
import {
  addTerm,
  anyStatus,
  atLeast,
  hasStatus,
  statusBonus,
  statusSource,
  type Term,
  type Tile,
  type Trace,
} from 'turnwright/systems';
import type { Ability } from '../content/compile.ts';
import { checkRange, hasHighGround } from './aiming.ts';
import type { State } from './state.ts';
import {
  areFoes,
  classOf,
  fallIfNoHp,
  isTouchedBy,
  loseStatuses,
  sideOf,
  takeHp,
  terrainAt,
  tileOf,
} from './units.ts';

export const COVER_FROM_RANGE = 2;

/** Who strikes, from where, and with what. */
export interface Attack {
  readonly attacker: Entity;
  readonly from: Tile;
  readonly ability: Ability;
  readonly power: number;
}

interface Hit {
  readonly victim: Entity;
  readonly amount: number;
  readonly terms: Term[] | undefined;
}

function bonuses(state: State, { attacker, from }: Attack, victim: Entity, trace: Trace): number {
  const { rules, modifiers } = state.content;
  const tile = tileOf(state, victim);
  let bonus = statusBonus(state, victim, modifiers.damageTaken, trace);
  if (hasHighGround(state, from, tile))
    bonus += addTerm(trace, 'High ground', rules.highGroundDamage);
  const isPincer =
    state.board.distance(from, tile) === 1 &&
    areFoes(state, attacker, victim) &&
    isTouchedBy(state, tile, sideOf(state, attacker), attacker);
  if (isPincer) bonus += addTerm(trace, 'Pincer', rules.pincerDamage);
  for (const { status, label, amount } of modifiers.damageToOthers) {
    if (hasStatus(state, attacker, status) && statusSource(state, attacker, status) !== victim) {
      bonus += addTerm(trace, label, amount);
    }
  }
  return bonus;
}

/** Power + bonuses - armour - cover; halved, rounding up, if Braced; at least 1; then absorbed. */
export function damageOf(state: State, attack: Attack, victim: Entity, trace?: Trace): number {
  const { traits, modifiers } = state.content;
  const tile = tileOf(state, victim);
  let damage =
    addTerm(trace, attack.ability.name, attack.power) + bonuses(state, attack, victim, trace);
  damage += addTerm(trace, 'Armour', -classOf(state, victim).armour);
  if (
    attack.ability.area === undefined &&
    state.board.distance(attack.from, tile) >= COVER_FROM_RANGE
  ) {
    damage += addTerm(trace, 'Cover', -terrainAt(state, tile).cover);
  }
  const brace = anyStatus(state, victim, traits.halvesDamage);
  if (brace !== undefined && damage > 0)
    damage += addTerm(trace, brace.name, -Math.floor(damage / 2));
  damage = atLeast(trace, 1, damage);
  for (const { status, label, amount } of modifiers.absorbs) {
    if (hasStatus(state, victim, status))
      damage += addTerm(trace, label, -Math.min(amount, damage));
  }
  return damage;
}

function land(state: State, attacker: Entity, { victim, amount, terms }: Hit): void {
  const taken = takeHp(state, victim, amount);
  const hp = state.unit.hp[victim];
  if (areFoes(state, attacker, victim)) {
    state.tally.dealt[attacker] = capped(state.tally.dealt[attacker] + taken);
    if (hp === 0) state.tally.felled[attacker]++;
  }
  state.report?.({ type: 'hit', unit: victim, by: attacker, amount, hp, terms: terms ?? [] });
  fallIfNoHp(state, victim);
  loseStatuses(state, victim, state.content.traits.endsOnHit, 'hit');
}

/** Every hit is worked out before any lands, so that the order of the victims changes nothing. */
export function hit(state: State, attack: Attack, victims: readonly Entity[]): void {
  const hits = victims.map((victim): Hit => {
    const terms: Term[] | undefined = state.report && [];
    return { victim, amount: damageOf(state, attack, victim, terms), terms };
  });
  for (const each of hits) land(state, attack.attacker, each);
}

/** The attack with which the unit would answer a primary from `tile`, if it can. */
export function counterattackOf(state: State, unit: Entity, tile: Tile): Attack | undefined {
  if (state.unit.hasStruckBack[unit]) return undefined;
  if (anyStatus(state, unit, state.content.traits.strikesBack) === undefined) return undefined;
  const [ability] = classOf(state, unit).primaries;
  const from = tileOf(state, unit);
  if (ability.power === 0 || anyStatus(state, unit, ability.barredBy)) return undefined;
  if (checkRange(state, ability, from, tile) !== LEGAL) return undefined;
  return { attacker: unit, from, ability, power: ability.power };
}

/** It deals damage only, and is never answered. */
export function strikeBack(state: State, unit: Entity, attacker: Entity): void {
  const tile = tileOf(state, attacker);
  const attack = counterattackOf(state, unit, tile);
  if (attack === undefined) return;
  state.unit.hasStruckBack[unit] = 1;
  state.report?.({ type: 'struckBack', unit, ability: attack.ability.id, tile });
  hit(state, attack, [attacker]);
}
