import {
  CONTINUE,
  type Entity,
  finish,
  LEGAL,
  member,
  NOBODY,
  type Procedure,
  type Verb,
} from 'turnwright';
import { Refused } from '../refusals.ts';
import { SIDES, type State } from '../state.ts';
import { isStanding, sideOf, squadOf, tileOf } from '../units.ts';

/** The units from which the prompted side picks its captain. */
export function eligibleCaptains(state: State): Entity[] {
  return squadOf(state, state.marking.side).filter((unit) => isStanding(state, unit));
}

function makeCaptain(state: State, unit: Entity): void {
  state.unit.isCaptain[unit] = 1;
  state.report?.({ type: 'marked', unit });
  state.marking.side++;
}

export const mark: Verb<State, 'begin'> = {
  name: 'mark',
  params: [member('tiles')],
  candidates(state, list) {
    for (const unit of eligibleCaptains(state)) list.offer(tileOf(state, unit));
  },
  check(state, tile) {
    const unit = state.occupant[tile];
    return unit !== NOBODY && sideOf(state, unit) === state.marking.side
      ? LEGAL
      : Refused.notOwnUnit;
  },
  apply(state, tile) {
    makeCaptain(state, state.occupant[tile]);
    return 'begin';
  },
};

/** Each side in turn marks its captain. A lone unit is marked without asking. */
export const marking: Procedure<State, 'marking'> = {
  begin(state) {
    if (state.marking.side === SIDES) return finish(state.marking);
    const units = eligibleCaptains(state);
    if (units.length !== 1) return 'choose';
    makeCaptain(state, units[0]);
    return CONTINUE;
  },
  choose: { seat: (state) => state.marking.side, verbs: [mark] },
};
