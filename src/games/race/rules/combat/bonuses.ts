import { type Entity, markUsed, NOBODY, type Seat } from 'turnwright';
import { addTerm, nextAfter, stackedBonus, type Term, type Trace } from 'turnwright/systems';
import type { Treasure } from '../../content/compile.ts';
import type { Throw } from '../../view.ts';
import { treasureOf } from '../cards.ts';
import { firstCarried } from '../items/inventory.ts';
import { classOf, seatOf } from '../players.ts';
import type { State } from '../state.ts';

export type CombatKind = 'fight' | 'duel';
export type Bonus = (state: State, player: Entity, combat: CombatKind, trace?: Trace) => number;

type GearStat = 'fightAttack' | 'duelAttack' | 'defense' | 'move';

function amountOf(gear: Treasure, stat: GearStat): number {
  if (stat === 'defense') return gear.defense;
  if (stat === 'move') return gear.move;
  return stat === 'fightAttack' ? gear.attack + gear.fightAttack : gear.attack;
}

function gearBonus(state: State, player: Entity, stat: GearStat, trace: Trace): number {
  const worn = firstCarried(state, player, 'worn');
  const held = firstCarried(state, player, 'hands');
  return bonusFrom(state, worn, stat, trace) + bonusFrom(state, held, stat, trace);
}

/** Of one container's items, from `first` on. */
function bonusFrom(state: State, first: Entity, stat: GearStat, trace: Trace): number {
  let bonus = 0;
  for (let card = first; card !== NOBODY; card = nextAfter(state, card)) {
    const gear = treasureOf(state, card);
    bonus += addTerm(trace, gear.name, amountOf(gear, stat));
  }
  return bonus;
}

export const attackBonus: Bonus = (state, player, combat, trace) => {
  const { name, fightAttack, duelAttack } = classOf(state, player);
  return (
    gearBonus(state, player, combat === 'fight' ? 'fightAttack' : 'duelAttack', trace) +
    addTerm(trace, name, combat === 'fight' ? fightAttack : duelAttack) +
    stackedBonus(state, player, state.content.modifiers.attack, trace)
  );
};

export const defenseBonus: Bonus = (state, player, combat, trace) => {
  const { name, fightDefense } = classOf(state, player);
  return (
    gearBonus(state, player, 'defense', trace) +
    addTerm(trace, name, combat === 'fight' ? fightDefense : 0) +
    stackedBonus(state, player, state.content.modifiers.defense, trace)
  );
};

/** Gear counts for any movement roll (R16). */
export function gearMoveBonus(state: State, player: Entity, trace?: Trace): number {
  return gearBonus(state, player, 'move', trace);
}

/** For the roll in Step 4, the only one to which a status such as Beer's adds (R16). */
export function moveBonus(state: State, player: Entity, trace?: Trace): number {
  return (
    gearMoveBonus(state, player, trace) +
    stackedBonus(state, player, state.content.modifiers.move, trace)
  );
}

/** A die with its modifiers spelt out, for the log. */
export function throwOf(die: number, bonus: (trace: Trace) => number): Throw {
  const modifiers: Term[] = [];
  return { die, total: die + bonus(modifiers), modifiers };
}

function countsIn(
  { attack, defense, fightAttack, move }: Treasure,
  roll: CombatKind | 'move',
): boolean {
  if (roll === 'move') return move !== 0;
  return attack !== 0 || defense !== 0 || (roll === 'fight' && fightAttack !== 0);
}

function markUsedFrom(state: State, first: Entity, roll: CombatKind | 'move', seat: Seat): void {
  for (let card = first; card !== NOBODY; card = nextAfter(state, card)) {
    const gear = treasureOf(state, card);
    if (countsIn(gear, roll)) markUsed(state, gear, seat);
  }
}

/** Records for a soak run which equipped items have just counted towards a roll. */
export function markGearUsed(state: State, player: Entity, roll: CombatKind | 'move'): void {
  if (state.telemetry === undefined) return;
  const seat = seatOf(state, player);
  markUsedFrom(state, firstCarried(state, player, 'worn'), roll, seat);
  markUsedFrom(state, firstCarried(state, player, 'hands'), roll, seat);
}
