// The voluntary actions. Each sends the turn to its end, which is what makes it the only one.
import { markUsed } from '../../../../engine/content/tables.ts';
import { call, finish, type Procedure } from '../../../../engine/flow/steps.ts';
import { LEGAL, type Verb, type Verdict } from '../../../../engine/flow/verbs.ts';
import { member, oneOf } from '../../../../engine/state/fields.ts';
import { withSeat } from '../../../../engine/state/seat-sets.ts';
import { countIn } from '../../../../systems/slots.ts';
import type { Ware } from '../../content/compile.ts';
import { EFFECTS, Point, Supply } from '../../content/terms.ts';
import { sourceOf, woundsInHand } from '../cards/piles.ts';
import { resolve } from '../effects/effects.ts';
import { PLAYS } from '../cards/playing.ts';
import { beginFight, checkRoamerBeside, enlistDefenders, offerRoamersBeside } from '../combat/fight.ts';
import { enlist } from '../combat/foes.ts';
import { activeSeat, here, roomInPouch } from '../heroes.ts';
import { awaits, isClosed, trades } from '../map/map.ts';
import { declareAction, gainPoints } from './phases.ts';
import { Refused } from '../refusals.ts';
import type { State } from '../state.ts';

export const challenge: Verb<State, 'end'> = {
  name: 'challenge',
  params: [member('tiles')],
  candidates: offerRoamersBeside,
  check: checkRoamerBeside,
  apply(state, hex) {
    beginFight(state, 'challenge');
    enlist(state, state.roamer[hex], hex, false);
    return 'end';
  },
};

export const explore: Verb<State, 'end'> = {
  name: 'explore',
  check: (state) => (awaits(state, here(state), 'explore') ? LEGAL : Refused.nothingToExplore),
  apply(state) {
    beginFight(state, 'explore');
    enlistDefenders(state);
    return 'end';
  },
};

export const burn: Verb<State, 'end'> = {
  name: 'burn',
  check: (state) => (awaits(state, here(state), 'burn') ? LEGAL : Refused.nothingToBurn),
  apply(state) {
    state.closedTo[here(state)] = withSeat(state.closedTo[here(state)], activeSeat(state));
    beginFight(state, 'burn');
    enlistDefenders(state);
    return 'end';
  },
};

export const interact: Verb<State, 'end'> = {
  name: 'interact',
  check(state) {
    if (!trades(state, here(state))) return Refused.nobodyHere;
    return isClosed(state, here(state)) ? Refused.closed : LEGAL;
  },
  apply(state) {
    const site = state.content.sites[state.site[here(state)]];
    declareAction(state, 'interact');
    call(state.interaction, { site: site.index });
    gainPoints(state, Point.influence, state.hero.reputation[state.turn.hero]);
    state.report?.({ type: 'InteractionBegan', seat: activeSeat(state), site: site.id });
    return 'end';
  },
};

export const doNothing: Verb<State, 'end'> = {
  name: 'do-nothing',
  apply(state) {
    declareAction(state, 'nothing');
    return 'end';
  },
};

function wareOf(state: State, lead: number): Ware | undefined {
  for (const ware of state.content.sites[state.interaction.site].wares)
    if (ware.script.lead === lead) return ware;
  return undefined;
}

/** Nobody is sold what they could not receive. */
export function checkNeed(state: State, { script }: Ware): Verdict {
  const { kind } = script.effects[0];
  if (kind === 'heal') return woundsInHand(state) > 0 ? LEGAL : Refused.unhurt;
  if (kind === 'crystal') return roomInPouch(state) > 0 ? LEGAL : Refused.crystalsFull;
  const isCard = kind === 'advanced' || kind === 'spell' || kind === 'artifact';
  return isCard && countIn(state, sourceOf(state, Supply[kind])) === 0 ? Refused.soldOut : LEGAL;
}

export const buy: Verb<State> = {
  name: 'buy',
  params: [oneOf(...EFFECTS)],
  candidates(state, list) {
    for (const ware of state.content.sites[state.interaction.site].wares)
      list.offer(ware.script.lead);
  },
  check(state, lead) {
    const ware = wareOf(state, lead);
    if (ware === undefined) return Refused.notSold;
    return (
      checkNeed(state, ware) ??
      (ware.price <= state.points[Point.influence] ? LEGAL : Refused.noInfluence)
    );
  },
  apply(state, lead) {
    const { price, script } = wareOf(state, lead) as Ware;
    state.points[Point.influence] -= price;
    markUsed(state, state.content.sites[state.interaction.site]);
    state.report?.({ type: 'Bought', seat: activeSeat(state), price });
    resolve(state, script);
  },
};

export const leave: Verb<State> = { name: 'leave', apply: (state) => finish(state.interaction) };

export const interaction: Procedure<State, 'interaction'> = {
  trade: { seat: activeSeat, verbs: [leave, buy, ...PLAYS] },
};
