import {
  call,
  finish,
  LEGAL,
  markUsed,
  member,
  NOBODY,
  type Procedure,
  type Verb,
  type Verdict,
} from 'turnwright';
import { anyStatus, CT_READY, setMeter, startCtTurn, UNREACHABLE } from 'turnwright/systems';
import type { Ability } from '../../content/compile.ts';
import { catches, checkAim, possibleAims } from '../aiming.ts';
import { walk } from '../movement.ts';
import { claim, endIfDecided } from '../objectives.ts';
import { currentReach } from '../paths.ts';
import { Refused } from '../refusals.ts';
import { BANK_CAP, type State } from '../state.ts';
import { recordClose } from '../telemetry.ts';
import {
  classOf,
  gainStatus,
  isStanding,
  loseStatuses,
  sideOf,
  terrainAt,
  tileOf,
} from '../units.ts';

/** The head start that Wait leaves on the meter (R6). */
export const WAIT_CT = 60;

export const move: Verb<State, 'review'> = {
  name: 'move',
  params: [member('tiles')],
  candidates(state, list) {
    const { reached, count } = currentReach(state);
    for (let index = 1; index < count; index++) list.offer(reached[index]);
  },
  check(state, tile) {
    if (tile === tileOf(state, state.turn.unit)) return Refused.alreadyThere;
    if (state.occupant[tile] !== NOBODY) return Refused.occupied;
    if (!terrainAt(state, tile).passable) return Refused.impassable;
    return currentReach(state).cost[tile] === UNREACHABLE ? Refused.tooFar : LEGAL;
  },
  apply(state, tile) {
    walk(state, tile);
    return 'review';
  },
};

/** Whether the acting unit could use one of its abilities now, given something to aim at. */
export function checkUsable(state: State, ability: Ability): Verdict {
  const { turn } = state;
  if (ability.slot === 'cantrip' && turn.cantripUsed) return Refused.cantripSpent;
  if (ability.cost > turn.remaining) return Refused.tooCostly;
  return anyStatus(state, turn.unit, ability.barredBy) ? Refused.barred : LEGAL;
}

export const use: Verb<State, 'review'> = {
  name: 'use',
  params: [member('abilities'), member('tiles')],
  candidates(state, list) {
    const { unit } = state.turn;
    for (const ability of classOf(state, unit).abilities) {
      if (checkUsable(state, ability) !== LEGAL) continue;
      for (const tile of possibleAims(state, ability, tileOf(state, unit))) {
        list.offer(ability.index, tile);
      }
    }
  },
  check(state, index, tile) {
    const { unit } = state.turn;
    const ability = state.content.abilities[index];
    if (!classOf(state, unit).abilities.includes(ability)) return Refused.notItsAbility;
    return checkUsable(state, ability) ?? checkAim(state, unit, ability, tileOf(state, unit), tile);
  },
  apply(state, index, tile) {
    const { turn, action } = state;
    const user = turn.unit;
    const ability = state.content.abilities[index];
    const from = tileOf(state, user);
    turn.remaining -= ability.cost;
    if (ability.slot === 'cantrip') turn.cantripUsed = true;
    for (const unit of state.units) {
      if (catches(state, user, ability, from, tile, unit)) state.unit.isCaught[unit] = 1;
    }
    markUsed(state, ability);
    state.report?.({ type: 'used', unit: user, ability: ability.id, tile, cost: ability.cost });
    call(action, { ability: index, from, aim: tile });
    return 'review';
  },
};

/** R6: a head start on the meter, and what is left goes into the bank. */
export const wait: Verb<State, 'close'> = {
  name: 'wait',
  apply(state) {
    const { unit, remaining } = state.turn;
    const bank = Math.min(remaining, BANK_CAP);
    const ct = state.content.rules.waitCt === 'fixed' ? WAIT_CT : Math.min(remaining, WAIT_CT);
    state.unit.bank[unit] = bank;
    setMeter(state, unit, ct);
    recordClose(state, unit, 'wait');
    state.report?.({ type: 'waited', unit, ct, bank, lost: remaining - bank });
    return 'close';
  },
};

/** R6: meter and bank are emptied. In return the unit braces and claims what it stands on. */
export const endTurn: Verb<State, 'close'> = {
  name: 'end',
  apply(state) {
    const { unit, remaining } = state.turn;
    const { endTurnBraces, bracedStatus } = state.content.rules;
    state.unit.bank[unit] = 0;
    setMeter(state, unit, 0);
    recordClose(state, unit, 'end');
    state.report?.({ type: 'endedTurn', unit, lost: remaining });
    if (endTurnBraces) gainStatus(state, unit, bracedStatus, unit);
    claim(state, unit);
    return 'close';
  },
};

export const turn: Procedure<State, 'turn'> = {
  /** R3: CT above the threshold moves into the bank, once. */
  begin(state) {
    const { turn, field } = state;
    const { unit } = turn;
    const overflow = startCtTurn(state, unit);
    const offered = state.unit.bank[unit] + overflow;
    const bank = Math.min(offered, BANK_CAP);
    state.unit.bank[unit] = bank;
    turn.budget = CT_READY + bank;
    turn.remaining = turn.budget;
    field.turns++;
    markUsed(state, classOf(state, unit));
    state.report?.({
      type: 'turnBegan',
      unit,
      tick: field.tick,
      budget: turn.budget,
      overflow,
      lost: offered - bank,
    });
    loseStatuses(state, unit, state.content.traits.endsOnTurn, 'turn');
    return 'act';
  },

  act: { seat: (state) => sideOf(state, state.turn.unit), verbs: [move, use, wait, endTurn] },

  /** A unit that falls on its own turn gets no close of its choosing. */
  review: (state) =>
    endIfDecided(state, 'midTick') ?? (isStanding(state, state.turn.unit) ? 'act' : 'close'),

  close(state) {
    const { pendingCt, hasStruckBack } = state.unit;
    for (const unit of state.units) {
      if (pendingCt[unit] !== 0 && isStanding(state, unit)) {
        setMeter(state, unit, state.ct.meter[unit] + pendingCt[unit]);
      }
      pendingCt[unit] = 0;
      hasStruckBack[unit] = 0;
    }
    return (
      (state.field.flagTaken ? endIfDecided(state, 'midTick') : undefined) ?? finish(state.turn)
    );
  },
};
