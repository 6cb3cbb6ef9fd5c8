import { CONTINUE, call, finish, LEGAL, type Procedure, type Verb, type Verdict } from 'turnwright';
import { putUnderDeck } from '../cards.ts';
import { couldHold } from '../items/inventory.ts';
import { logUse, playVerb } from '../items/playing.ts';
import { classOf, seatOf, tileOf } from '../players.ts';
import { Refused } from '../refusals.ts';
import type { State } from '../state.ts';
import { rollForClass } from './combat.ts';

function checkCallOff(state: State): Verdict {
  const { defender } = state.duelOffered;
  const hasTry =
    classOf(state, defender).callsOffOn !== undefined && !state.player.hasCalledOff[defender];
  return hasTry ? LEGAL : Refused.cannotCallOff;
}

function hasAnswer(state: State): boolean {
  const { defender, mayRefuse } = state.duelOffered;
  return mayRefuse || checkCallOff(state) === LEGAL || couldHold(state, defender, 'bomb');
}

/** The try is spent either way, and a Smoke Bomb may still follow a failure (R89, R91). */
const callOff: Verb<State, 'done' | 'answer' | 'fight'> = {
  name: 'call-off',
  check: checkCallOff,
  apply(state) {
    const { defender } = state.duelOffered;
    state.player.hasCalledOff[defender] = 1;
    if (rollForClass(state, defender, 'callOff')) return 'done';
    return hasAnswer(state) ? 'answer' : 'fight';
  },
};

const decline: Verb<State, 'done'> = {
  name: 'decline',
  check: (state) => (state.duelOffered.mayRefuse ? LEGAL : Refused.cannotRefuse),
  apply(state) {
    state.report?.({
      type: 'Declined',
      playerId: seatOf(state, state.duelOffered.defender),
      what: 'duel',
    });
    return 'done';
  },
};

const smokeBomb: Verb<State, 'done'> = playVerb<'done'>({
  bomb: {
    apply(state, card) {
      logUse(state, state.duelOffered.defender, card);
      putUnderDeck(state, card);
      state.turn.duelsBarred = true;
      return 'done';
    },
  },
});

const pass: Verb<State, 'fight'> = { name: 'pass', apply: () => 'fight' };

export const duelOffered: Procedure<State, 'duelOffered'> = {
  ask(state) {
    const { attacker, defender } = state.duelOffered;
    state.report?.({
      type: 'DuelOffered',
      attackerId: seatOf(state, attacker),
      defenderId: seatOf(state, defender),
      tileId: tileOf(state, state.turn.player),
      instanceId: state.flow.instance,
    });
    return hasAnswer(state) ? 'answer' : 'fight';
  },

  answer: {
    seat: (state) => seatOf(state, state.duelOffered.defender),
    verbs: [pass, callOff, decline, smokeBomb],
    pass,
  },

  fight(state) {
    const { attacker, defender } = state.duelOffered;
    const first = state.turn.player;
    const second = attacker === first ? defender : attacker;
    state.player.hasDuelled[second] = 1;
    // The offer's window closes first, so that a late answer to it cannot fall on the duel.
    finish(state.duelOffered);
    call(state.duel);
    state.duel.first = first;
    state.duel.second = second;
    return CONTINUE;
  },

  done: (state) => finish(state.duelOffered),
};
