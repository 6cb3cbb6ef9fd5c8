// Rest, which is the whole turn. The hand decides which kind it is (E23).
import {
  call,
  finish,
  LEGAL,
  member,
  NOBODY,
  type Procedure,
  type Verb,
  type Verdict,
} from 'turnwright';
import { countIn } from 'turnwright/systems';
import { Phase } from '../../content/enums.ts';
import {
  discard,
  findInHand,
  handOf,
  nonWoundsInHand,
  offerKindsIn,
  woundsInHand,
} from '../cards/piles.ts';
import { PLAYS } from '../cards/playing.ts';
import { activeSeat } from '../heroes.ts';
import { Refused } from '../refusals.ts';
import type { State } from '../state.ts';
import { countDeed, enterPhase, phaseOf } from './phases.ts';

export function checkFirstCommand(state: State): Verdict {
  return phaseOf(state) === Phase.movement && state.turn.commands === 0 ? LEGAL : Refused.turnBegun;
}

export function isSlowRecovery(state: State): boolean {
  return state.rest.others === 0 && nonWoundsInHand(state) === 0;
}

export const beginRest: Verb<State, 'end'> = {
  name: 'rest',
  check: (state) =>
    checkFirstCommand(state) ?? (countIn(state, handOf(state)) > 0 ? LEGAL : Refused.emptyHand),
  apply(state) {
    enterPhase(state, Phase.resting);
    countDeed(state, 'rest');
    call(state.rest);
    return 'end';
  },
};

export const restDiscard: Verb<State> = {
  name: 'discard',
  params: [member('cards')],
  candidates: (state, list) => offerKindsIn(state, handOf(state), list),
  check(state, kind) {
    if (findInHand(state, kind) === NOBODY) return Refused.notHeld;
    if (kind !== state.content.wound.index)
      return state.rest.others === 0 ? LEGAL : Refused.oneNonWound;
    return isSlowRecovery(state) && state.rest.wounds > 0 ? Refused.oneWound : LEGAL;
  },
  apply(state, kind) {
    discard(state, findInHand(state, kind));
    if (kind === state.content.wound.index) state.rest.wounds++;
    else state.rest.others++;
  },
};

export const confirmRest: Verb<State> = {
  name: 'confirm',
  check(state) {
    if (!isSlowRecovery(state)) return state.rest.others === 1 ? LEGAL : Refused.oneNonWound;
    // With `playWhileResting`, the last wound may have been healed meanwhile.
    return state.rest.wounds === 1 || woundsInHand(state) === 0 ? LEGAL : Refused.oneWound;
  },
  apply(state) {
    state.report?.({
      type: 'Rested',
      seat: activeSeat(state),
      isSlow: isSlowRecovery(state),
      wounds: state.rest.wounds,
    });
    return finish(state.rest);
  },
};

export const rest: Procedure<State, 'rest'> = {
  choose: { seat: activeSeat, verbs: [confirmRest, restDiscard, ...PLAYS] },
};
