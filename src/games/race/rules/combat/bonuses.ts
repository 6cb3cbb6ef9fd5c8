import { markUsed } from '../../../../engine/content/tables.ts';
import { type Entity, NOBODY, type Seat } from '../../../../engine/state/fields.ts';
import { nextAfter } from '../../../../systems/slots.ts';
import { stackedBonus, type Trace, term } from '../../../../systems/stats.ts';
import type { Treasure } from '../../content/compile.ts';
import type { Throw } from '../../view.ts';
import { treasureOf } from '../cards.ts';
import { firstCarried } from '../items/inventory.ts';
import { classOf, seatOf } from '../players.ts';
import type { State } from '../state.ts';

export type Against = 'fight' | 'duel';
export type Bonus = (state: State, player: Entity, against: Against, trace?: Trace) => number;

type Use = 'fightAttack' | 'duelAttack' | 'defense' | 'move';

function amountOf(gear: Treasure, use: Use): number {
  if (use === 'defense') return gear.defense;
  if (use === 'move') return gear.move;
  return use === 'fightAttack' ? gear.attack + gear.fightAttack : gear.attack;
}

function gearBonus(state: State, player: Entity, use: Use, trace: Trace): number {
  const worn = firstCarried(state, player, 'worn');
  const held = firstCarried(state, player, 'hands');
  return bonusFrom(state, worn, use, trace) + bonusFrom(state, held, use, trace);
}

/** Of one container's items, from `first` on. */
function bonusFrom(state: State, first: Entity, use: Use, trace: Trace): number {
  let bonus = 0;
  for (let card = first; card !== NOBODY; card = nextAfter(state, card)) {
    const gear = treasureOf(state, card);
    bonus += term(trace, gear.name, amountOf(gear, use));
  }
  return bonus;
}

export const attackBonus: Bonus = (state, player, against, trace) => {
  const { name, fightAttack, duelAttack } = classOf(state, player);
  return (
    gearBonus(state, player, against === 'fight' ? 'fightAttack' : 'duelAttack', trace) +
    term(trace, name, against === 'fight' ? fightAttack : duelAttack) +
    stackedBonus(state, player, state.content.modifiers.attack, trace)
  );
};

export const defenseBonus: Bonus = (state, player, against, trace) => {
  const { name, fightDefense } = classOf(state, player);
  return (
    gearBonus(state, player, 'defense', trace) +
    term(trace, name, against === 'fight' ? fightDefense : 0) +
    stackedBonus(state, player, state.content.modifiers.defense, trace)
  );
};

/** Gear counts for any movement roll; a Beer waits for the one in Step 4 (R16). */
export function moveBonus(
  state: State,
  player: Entity,
  isStepFour: boolean,
  trace?: Trace,
): number {
  const gear = gearBonus(state, player, 'move', trace);
  return isStepFour
    ? gear + stackedBonus(state, player, state.content.modifiers.move, trace)
    : gear;
}

/** A die with its modifiers spelt out, for the log. */
export function throwOf(die: number, bonus: (trace: Trace) => number): Throw {
  const modifiers: Throw['modifiers'][number][] = [];
  return { die, total: die + bonus(modifiers), modifiers };
}

function countsIn(
  { attack, defense, fightAttack, move }: Treasure,
  roll: Against | 'move',
): boolean {
  if (roll === 'move') return move !== 0;
  return attack !== 0 || defense !== 0 || (roll === 'fight' && fightAttack !== 0);
}

function markUsedFrom(state: State, first: Entity, roll: Against | 'move', seat: Seat): void {
  for (let card = first; card !== NOBODY; card = nextAfter(state, card)) {
    const gear = treasureOf(state, card);
    if (countsIn(gear, roll)) markUsed(state, gear, seat);
  }
}

/** Tells a soak run which equipped items have just counted towards a roll. */
export function markGearUsed(state: State, player: Entity, roll: Against | 'move'): void {
  if (state.telemetry === undefined) return;
  const seat = seatOf(state, player);
  markUsedFrom(state, firstCarried(state, player, 'worn'), roll, seat);
  markUsedFrom(state, firstCarried(state, player, 'hands'), roll, seat);
}
