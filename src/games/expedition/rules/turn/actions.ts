import { call, LEGAL, member, type Verb, withSeat } from 'turnwright';
import { Point } from '../../content/enums.ts';
import {
  beginFight,
  checkRoamerBeside,
  engageDefenders,
  offerRoamersBeside,
} from '../combat/fight.ts';
import { engageRoamer } from '../combat/foes.ts';
import { activeSeat, here } from '../heroes.ts';
import { canBeTakenBy, canTradeAt, isClosed, siteHere } from '../map/map.ts';
import { Refused } from '../refusals.ts';
import type { State } from '../state.ts';
import { declareAction, gainPoints } from './phases.ts';

export const challenge: Verb<State, 'end'> = {
  name: 'challenge',
  params: [member('tiles')],
  candidates: offerRoamersBeside,
  check: checkRoamerBeside,
  apply(state, hex) {
    beginFight(state, 'challenge');
    engageRoamer(state, hex);
    return 'end';
  },
};

export const explore: Verb<State, 'end'> = {
  name: 'explore',
  check: (state) =>
    canBeTakenBy(state, here(state), 'explore') ? LEGAL : Refused.nothingToExplore,
  apply(state) {
    beginFight(state, 'explore');
    engageDefenders(state);
    return 'end';
  },
};

export const burn: Verb<State, 'end'> = {
  name: 'burn',
  check: (state) => (canBeTakenBy(state, here(state), 'burn') ? LEGAL : Refused.nothingToBurn),
  apply(state) {
    state.closedTo[here(state)] = withSeat(state.closedTo[here(state)], activeSeat(state));
    beginFight(state, 'burn');
    engageDefenders(state);
    return 'end';
  },
};

export const interact: Verb<State, 'end'> = {
  name: 'interact',
  check(state) {
    if (!canTradeAt(state, here(state))) return Refused.nobodyHere;
    return isClosed(state, here(state)) ? Refused.closed : LEGAL;
  },
  apply(state) {
    const site = siteHere(state);
    declareAction(state, 'interact');
    call(state.interaction, { site: site.index });
    const reputation = state.hero.reputation[state.turn.hero];
    gainPoints(state, Point.influence, reputation);
    state.report?.({
      type: 'InteractionBegan',
      seat: activeSeat(state),
      site: site.id,
      reputation,
    });
    return 'end';
  },
};

export const doNothing: Verb<State, 'end'> = {
  name: 'do-nothing',
  apply(state) {
    state.report?.({ type: 'DidNothing', seat: activeSeat(state) });
    declareAction(state, 'nothing');
    return 'end';
  },
};
