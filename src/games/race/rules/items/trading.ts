import { type Entity, finish, LEGAL, member, NOBODY, type Procedure, type Verb } from 'turnwright';
import { putLast, showTo } from 'turnwright/systems';
import type { Container } from '../../view.ts';
import { activeSeat, seatOf } from '../players.ts';
import { Refused } from '../refusals.ts';
import type { State } from '../state.ts';
import { containerOf, placeOf } from './containers.ts';
import {
  belongingsOf,
  firstBelonging,
  itemInSlot,
  nextBelonging,
  offerSlots,
} from './inventory.ts';
import { handOver } from './transfers.ts';

const NOTHING_OFFERED = {
  ...Refused.nothingDrafted,
  message: 'Choose an item to give or to ask for first.',
};

export function offeredBy(state: State, player: Entity): Entity[] {
  return belongingsOf(state, player).filter((card) => state.treasure.isOffered[card]);
}

function offersAnything(state: State, player: Entity): boolean {
  let card = firstBelonging(state, player);
  while (card !== NOBODY && !state.treasure.isOffered[card]) card = nextBelonging(state, card);
  return card !== NOBODY;
}

function close(state: State): ReturnType<typeof finish> {
  state.treasure.isOffered.fill(0);
  return finish(state.trade);
}

/** Adds one of a party's items to the draft, or takes it out again. */
function toggle(name: string, ownerOf: (state: State) => Entity): Verb<State> {
  return {
    name,
    params: [member('slots')],
    candidates: (state, list) => offerSlots(state, ownerOf(state), list),
    check: (state, slot) =>
      itemInSlot(state, ownerOf(state), slot) === NOBODY ? Refused.emptySlot : LEGAL,
    apply(state, slot) {
      const card = itemInSlot(state, ownerOf(state), slot);
      state.treasure.isOffered[card] = 1 - state.treasure.isOffered[card];
    },
  };
}

const give: Verb<State> = toggle('give', (state) => state.turn.player);
const want: Verb<State> = toggle('want', (state) => state.trade.partner);

const propose: Verb<State, 'answer'> = {
  name: 'propose',
  check: (state) =>
    offersAnything(state, state.turn.player) || offersAnything(state, state.trade.partner)
      ? LEGAL
      : NOTHING_OFFERED,
  apply(state) {
    for (const card of offeredBy(state, state.turn.player))
      showTo(state, card, seatOf(state, state.trade.partner));
    state.report?.({
      type: 'TradeProposed',
      playerId: activeSeat(state),
      partnerId: seatOf(state, state.trade.partner),
    });
    return 'answer';
  },
};

const accept: Verb<State> = {
  name: 'accept',
  apply(state) {
    const one = state.turn.player;
    const other = state.trade.partner;
    state.report?.({ type: 'TradeAccepted', playerId: seatOf(state, other) });
    const moves: { card: Entity; from: Container; giver: Entity }[] = [];
    for (const giver of [one, other])
      for (const card of offeredBy(state, giver))
        moves.push({ card, from: placeOf(state, card), giver });
    // Everything leaves its slot first, so that each side has the room that the other's gifts need.
    for (const { card, giver } of moves)
      putLast(state, containerOf(state, giver, 'overflow'), card);
    for (const { card, from, giver } of moves)
      handOver(state, giver, giver === one ? other : one, card, from);
    return close(state);
  },
};

const decline: Verb<State> = {
  name: 'decline',
  apply(state) {
    const { partner } = state.trade;
    state.player.hasDeclinedTrade[partner] = 1;
    state.report?.({ type: 'Declined', playerId: seatOf(state, partner), what: 'trade' });
    return close(state);
  },
};

export const trade: Procedure<State, 'trade'> = {
  draft: { seat: activeSeat, verbs: [propose, { name: 'cancel', apply: close }, give, want] },
  answer: { seat: (state) => seatOf(state, state.trade.partner), verbs: [decline, accept] },
};
