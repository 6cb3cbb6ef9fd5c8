import { type EffectHandlers, runEffects } from '../../../engine/flow/effects.ts';
import { finish, type Procedure } from '../../../engine/flow/steps.ts';
import type { Entity } from '../../../engine/state/fields.ts';
import type { Ability, Effect } from '../content/compile.ts';
import { hit, strikeBack } from './combat.ts';
import { isDusk } from './deadlines.ts';
import { clearSpikes, displace, isFree, shove } from './movement.ts';
import type { State } from './state.ts';
import { areFoes, classOf, gainStatus, isStanding, shed, tileOf } from './units.ts';

function abilityInUse(state: State): Ability {
  return state.content.abilities[state.action.ability];
}

/** An effect that falls on each unit that the ability caught, for as long as its user stands. */
function onEachCaught<Kind extends Effect>(
  affect: (state: State, effect: Kind, unit: Entity, user: Entity) => void,
): (state: State, effect: Kind) => void {
  return (state, effect) => {
    const user = state.turn.unit;
    for (const unit of state.units) {
      const isAffected = state.unit.isCaught[unit] && isStanding(state, unit);
      if (isAffected && isStanding(state, user)) affect(state, effect, unit, user);
    }
  };
}

function heal(state: State, unit: Entity, amount: number, healer: Entity): void {
  if (isDusk(state)) {
    state.report?.({ type: 'failed', unit, what: 'heal', because: 'Dusk' });
    return;
  }
  const healed = Math.min(amount, classOf(state, unit).hp - state.unit.hp[unit]);
  state.unit.hp[unit] += healed;
  state.tally.healed[healer] += healed;
  state.report?.({ type: 'healed', unit, amount: healed, hp: state.unit.hp[unit] });
}

const handlers: EffectHandlers<State, Effect> = {
  damage: onEachCaught((state, { power }, unit, attacker) => {
    const from = tileOf(state, attacker);
    hit(state, { attacker, from, ability: abilityInUse(state), power }, unit);
  }),
  heal: onEachCaught((state, { amount }, unit, user) => heal(state, unit, amount, user)),
  status: onEachCaught((state, { status }, unit, user) => gainStatus(state, unit, status, user)),
  cleanse: onEachCaught((state, _, unit) => shed(state, unit, state.content.traits.harmful)),
  push: onEachCaught((state, _, unit, user) => shove(state, unit, tileOf(state, user), 'push')),
  pull: onEachCaught((state, _, unit, user) => shove(state, unit, tileOf(state, user), 'pull')),
  ct: onEachCaught((state, { amount }, unit) => {
    state.unit.pendingCt[unit] += amount;
    state.report?.({ type: 'ctQueued', unit, amount });
  }),
  step(state) {
    const { unit } = state.turn;
    const { aim } = state.action;
    if (isStanding(state, unit) && isFree(state, aim)) displace(state, unit, aim, 'step');
  },
  spikes(state, { damage }) {
    const { unit } = state.turn;
    const tile = state.action.aim;
    clearSpikes(state, unit);
    state.spikes[tile] = unit;
    state.unit.spikesAt[unit] = tile;
    state.unit.spikesDamage[unit] = damage;
    state.report?.({ type: 'laid', unit, what: 'spikes', tile });
  },
  smoke(state, { ticks }) {
    const tile = state.action.aim;
    state.smokeUntil[tile] = state.field.tick + ticks;
    state.report?.({ type: 'laid', unit: state.turn.unit, what: 'smoke', tile });
  },
};

/** One use of an ability: its effects, then the answers of the Braced foes that survived it. */
export const action: Procedure<State, 'action'> = {
  resolve: runEffects({
    cursor: (state: State) => state.action,
    effects: (state: State) => abilityInUse(state).effects,
    handlers,
    afterwards: 'answer',
  }),

  answer(state) {
    const user = state.turn.unit;
    const isPrimary = abilityInUse(state).slot === 'primary';
    for (const unit of state.units) {
      if (!state.unit.isCaught[unit]) continue;
      state.unit.isCaught[unit] = 0;
      const bothStand = isStanding(state, unit) && isStanding(state, user);
      if (isPrimary && bothStand && areFoes(state, unit, user)) strikeBack(state, unit, user);
    }
    return finish(state.action);
  },
};
