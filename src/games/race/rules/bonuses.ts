import { markUsed } from '../../../engine/content/tables.ts';
import { type Entity, NOBODY } from '../../../engine/state/fields.ts';
import { firstIn, nextAfter } from '../../../systems/slots.ts';
import { stackedBonus, type Trace, term } from '../../../systems/stats.ts';
import type { Treasure } from '../content/compile.ts';
import type { Throw } from '../view.ts';
import { treasureOf } from './cards.ts';
import { carried, containerOf } from './inventory.ts';
import { classOf, seatOf } from './players.ts';
import type { State } from './state.ts';

export type Against = 'fight' | 'duel';
export type Bonus = (state: State, player: Entity, against: Against, trace?: Trace) => number;

const EQUIPPED = ['worn', 'hands'] as const;

function gearBonus(
  state: State,
  player: Entity,
  amountOf: (gear: Treasure) => number,
  trace: Trace,
): number {
  let bonus = 0;
  for (const container of EQUIPPED) {
    for (
      let card = firstIn(state, containerOf(state, player, container));
      card !== NOBODY;
      card = nextAfter(state, card)
    ) {
      const gear = treasureOf(state, card);
      bonus += term(trace, gear.name, amountOf(gear));
    }
  }
  return bonus;
}

export const attackBonus: Bonus = (state, player, against, trace) => {
  const { name, fightAttack, duelAttack } = classOf(state, player);
  return (
    gearBonus(
      state,
      player,
      (gear) => gear.attack + (against === 'fight' ? gear.fightAttack : 0),
      trace,
    ) +
    term(trace, name, against === 'fight' ? fightAttack : duelAttack) +
    stackedBonus(state, player, state.content.modifiers.attack, trace)
  );
};

export const defenseBonus: Bonus = (state, player, against, trace) => {
  const { name, fightDefense } = classOf(state, player);
  return (
    gearBonus(state, player, (gear) => gear.defense, trace) +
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
  const gear = gearBonus(state, player, ({ move }) => move, trace);
  return isStepFour
    ? gear + stackedBonus(state, player, state.content.modifiers.move, trace)
    : gear;
}

/** A die with its modifiers spelt out, for the log. */
export function throwOf(die: number, bonus: (trace: Trace) => number): Throw {
  const modifiers: Throw['modifiers'][number][] = [];
  return { die, total: die + bonus(modifiers), modifiers };
}

/** Tells a soak run which equipped items have just counted towards a roll. */
export function markGearUsed(
  state: State,
  player: Entity,
  counts: (gear: Treasure) => boolean,
): void {
  if (state.ledger === undefined) return;
  for (const container of EQUIPPED) {
    for (const card of carried(state, player, container)) {
      if (counts(treasureOf(state, card)))
        markUsed(state, treasureOf(state, card), seatOf(state, player));
    }
  }
}
