import {
  capped,
  type EffectHandlers,
  type Entity,
  finish,
  NONE,
  type Procedure,
  runEffects,
} from 'turnwright';
import type { Ability, Effect } from '../../content/compile.ts';
import { MAX_HP } from '../../content/schema.ts';
import { hit, strikeBack } from '../combat.ts';
import { isDusk } from '../deadlines.ts';
import { clearSpikes, displace, isFree, pushOrPull } from '../movement.ts';
import type { State } from '../state.ts';
import { areFoes, classOf, gainStatus, isStanding, loseStatuses } from '../units.ts';

function abilityInUse(state: State): Ability {
  return state.content.abilities[state.action.ability];
}

function stillCaught(state: State): Entity[] {
  return state.units.filter((unit) => state.unit.isCaught[unit] && isStanding(state, unit));
}

/** An effect that falls on each unit that the ability caught, even if its user has fallen to it. */
function onEachCaught<Kind extends Effect>(
  affect: (state: State, effect: Kind, unit: Entity, user: Entity) => void,
): (state: State, effect: Kind) => void {
  return (state, effect) => {
    for (const unit of stillCaught(state)) affect(state, effect, unit, state.turn.unit);
  };
}

function heal(state: State, unit: Entity, amount: number, healer: Entity): void {
  if (isDusk(state)) {
    state.report?.({ type: 'failed', unit, what: 'heal', because: 'Dusk' });
    return;
  }
  const healed = Math.min(amount, classOf(state, unit).hp - state.unit.hp[unit]);
  state.unit.hp[unit] += healed;
  state.tally.healed[healer] = capped(state.tally.healed[healer] + healed);
  state.report?.({ type: 'healed', unit, amount: healed, hp: state.unit.hp[unit] });
}

const handlers: EffectHandlers<State, Effect> = {
  damage(state, { power }) {
    const { turn, action } = state;
    const attack = { attacker: turn.unit, from: action.from, ability: abilityInUse(state), power };
    hit(state, attack, stillCaught(state));
  },
  heal: onEachCaught((state, { amount }, unit, user) => heal(state, unit, amount, user)),
  status: onEachCaught((state, { status }, unit, user) => gainStatus(state, unit, status, user)),
  cleanse: onEachCaught((state, _, unit) =>
    loseStatuses(state, unit, state.content.traits.harmful, 'cleanse'),
  ),
  push: onEachCaught((state, _, unit) => pushOrPull(state, unit, state.action.from, 'push')),
  pull: onEachCaught((state, _, unit) => pushOrPull(state, unit, state.action.from, 'pull')),
  ct: onEachCaught((state, { amount }, unit) => {
    state.unit.pendingCt[unit] += amount;
    state.report?.({ type: 'ctQueued', unit, amount });
  }),
  step(state) {
    const { unit } = state.turn;
    const { aim } = state.action;
    if (!isStanding(state, unit) || !isFree(state, aim)) return;
    state.action.from = aim;
    displace(state, unit, aim, 'step');
  },
  spikes(state, { damage }) {
    const { unit } = state.turn;
    const tile = state.action.aim;
    // Nobody may aim at spikes, so any that lie there are from an earlier effect of this ability.
    const earlier = state.unit.spikesDamage[state.spikes[tile]];
    const old = state.unit.spikesAt[unit];
    if (old !== NONE) state.report?.({ type: 'cleared', what: 'spikes', tile: old });
    clearSpikes(state, unit);
    state.spikes[tile] = unit;
    state.unit.spikesAt[unit] = tile;
    state.unit.spikesDamage[unit] = Math.min(MAX_HP, earlier + damage);
    state.report?.({ type: 'laid', unit, what: 'spikes', tile });
  },
  smoke(state, { ticks }) {
    const tile = state.action.aim;
    state.smokeUntil[tile] = Math.max(state.smokeUntil[tile], state.field.tick + ticks);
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
