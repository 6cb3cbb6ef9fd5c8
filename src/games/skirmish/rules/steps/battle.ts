import { call, NOBODY, type Procedure } from 'turnwright';
import { chargeMeters, hasStatus, nextReady, tickStatuses } from 'turnwright/systems';
import { duskAfter, isDusk } from '../deadlines.ts';
import { endIfDecided, objectiveOf, scoreBeacons } from '../objectives.ts';
import type { State } from '../state.ts';
import { harm, isStanding, loseStatus, speedOf } from '../units.ts';

/** Statuses such as Burning, and then dusk. */
function applyTickHarm(state: State): void {
  const { rules, modifiers } = state.content;
  for (const { status, amount } of modifiers.damagePerTick) {
    for (const unit of state.units) {
      if (hasStatus(state, unit, status)) harm(state, unit, amount, 'status', status);
    }
  }
  if (!isDusk(state)) return;
  for (const unit of state.units) {
    if (isStanding(state, unit)) harm(state, unit, rules.duskDamage, 'dusk');
  }
}

/** What changes only because the tick's number has. */
function reportNewTick(state: State): void {
  const { tick } = state.field;
  const { smokeUntil } = state;
  if (tick === duskAfter(state) + 1)
    state.report?.({ type: 'duskFell', tick, damage: state.content.rules.duskDamage });
  for (let tile = smokeUntil.indexOf(tick); tile >= 0; tile = smokeUntil.indexOf(tick, tile + 1))
    state.report?.({ type: 'cleared', what: 'smoke', tile });
}

/** The clock: each tick, meters charge, a ready unit takes its turn, and timers run down. */
export const battle: Procedure<State, 'battle'> = {
  muster(state) {
    if (objectiveOf(state).kind === 'captain') call(state.marking);
    return 'tick';
  },

  tick(state) {
    state.field.tick++;
    if (state.report) reportNewTick(state);
    chargeMeters(state, speedOf);
    return 'nextTurn';
  },

  nextTurn(state) {
    const unit = nextReady(state, speedOf);
    if (unit === NOBODY) return 'upkeep';
    call(state.turn, { unit });
    return 'afterTurn';
  },

  afterTurn: (state) => (state.content.rules.turnsPerTick === 1 ? 'upkeep' : 'nextTurn'),

  upkeep(state) {
    applyTickHarm(state);
    tickStatuses(state, state.content.statuses, loseStatus);
    scoreBeacons(state);
    return endIfDecided(state, 'endOfTick') ?? 'tick';
  },
};
