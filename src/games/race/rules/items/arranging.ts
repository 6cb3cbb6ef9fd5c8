// An arrangement is a draft: `put` only marks where an item is to go, and `confirm` moves them all.
import {
  type Candidates,
  call,
  type Entity,
  finish,
  LEGAL,
  member,
  NOBODY,
  oneOf,
  type Procedure,
  type Verb,
  type Verdict,
} from 'turnwright';
import { putLast } from 'turnwright/systems';
import type { Container } from '../../view.ts';
import { putUnderDeck, treasureOf } from '../cards.ts';
import { activeSeat } from '../players.ts';
import { Refused } from '../refusals.ts';
import type { State } from '../state.ts';
import { CONTAINERS } from './container-lookup.ts';
import { capacityOf, containerIndex, containerOf, placeOf, slotRules } from './containers.ts';
import { firstBelonging, itemInSlot, nextBelonging, offerSlots, slotOf } from './inventory.ts';
import { logItem, logLoss, logStowing } from './transfers.ts';

/** The field `draft` counts the containers from 1. */
const STAYS = 0;

export function draftedPlace(state: State, card: Entity): Container {
  const draft = state.treasure.draft[card];
  return draft === STAYS ? placeOf(state, card) : CONTAINERS[draft - 1];
}

function draftedItems(state: State): Entity[] {
  const cards: Entity[] = [];
  for (let card = firstBelonging(state, state.turn.player); card; card = nextBelonging(state, card))
    if (state.treasure.draft[card] !== STAYS) cards.push(card);
  return cards;
}

export function hasDraft(state: State): boolean {
  return state.turn.drafted > 0;
}

function isEquipped(container: Container): boolean {
  return container === 'worn' || container === 'hands';
}

function cancelDraft(state: State): void {
  if (!hasDraft(state)) return;
  for (let card = firstBelonging(state, state.turn.player); card; card = nextBelonging(state, card))
    state.treasure.draft[card] = STAYS;
  state.turn.drafted = 0;
}

function applyDraft(state: State): void {
  const { player } = state.turn;
  for (const card of draftedItems(state)) {
    const from = placeOf(state, card);
    const to = draftedPlace(state, card);
    putLast(state, containerOf(state, player, to), card);
    state.treasure.draft[card] = STAYS;
    if (isEquipped(from) !== isEquipped(to))
      logItem(state, player, card, isEquipped(to) ? 'Equipped' : 'Unequipped');
    else logStowing(state, card);
  }
  state.turn.drafted = 0;
}

/** Only the finished arrangement is checked (R77). */
function checkFits(state: State): Verdict {
  if (!hasDraft(state)) return Refused.nothingDrafted;
  const { player } = state.turn;
  const filled = [0, 0, 0, 0, 0];
  for (let card = firstBelonging(state, player); card; card = nextBelonging(state, card)) {
    const place = draftedPlace(state, card);
    const capacity = capacityOf(state, player, place);
    if (++filled[containerIndex(place)] > capacity) return Refused.noRoom;
  }
  return LEGAL;
}

/** Each item that moves is new, or gives up its place to one, directly or down a chain (R76). */
function checkMakesRoom(state: State): Verdict {
  const cards = draftedItems(state);
  const wanted: Container[] = ['overflow'];
  let explained = 0;
  for (const container of wanted) {
    for (const card of cards) {
      if (placeOf(state, card) !== container) continue;
      explained++;
      const place = draftedPlace(state, card);
      if (!wanted.includes(place)) wanted.push(place);
    }
  }
  return explained === cards.length ? LEGAL : Refused.notMakingRoom;
}

function checkWindow(state: State): Verdict {
  return state.turn.phase === 'manage' || state.turn.hasNewItems ? LEGAL : Refused.notManaging;
}

function offerPlaces(state: State, card: Entity, list: Candidates): void {
  const slot = slotOf(state, card);
  const { home, store } = treasureOf(state, card);
  const place = draftedPlace(state, card);
  if (place !== home) list.offer(slot, containerIndex(home));
  if (place !== store && store !== home) list.offer(slot, containerIndex(store));
  if (place !== 'overflow') list.offer(slot, containerIndex('overflow'));
}

export const put: Verb<State> = {
  name: 'put',
  params: [member('slots'), oneOf(...CONTAINERS)],
  candidates(state, list) {
    if (checkWindow(state) !== LEGAL) return;
    const { player } = state.turn;
    for (let card = firstBelonging(state, player); card; card = nextBelonging(state, card))
      offerPlaces(state, card, list);
  },
  check(state, slot, container) {
    const card = itemInSlot(state, state.turn.player, slot);
    if (card === NOBODY) return Refused.emptySlot;
    const holder = containerOf(state, state.turn.player, CONTAINERS[container]);
    if (!slotRules.accepts(state, holder, card)) return Refused.wrongContainer;
    return (
      checkWindow(state) ??
      (draftedPlace(state, card) === CONTAINERS[container] ? Refused.alreadyThere : LEGAL)
    );
  },
  apply(state, slot, container) {
    const card = itemInSlot(state, state.turn.player, slot);
    const stays = placeOf(state, card) === CONTAINERS[container];
    if (stays) state.turn.drafted--;
    else if (state.treasure.draft[card] === STAYS) state.turn.drafted++;
    state.treasure.draft[card] = stays ? STAYS : container + 1;
  },
};

export const confirm: Verb<State> = { name: 'confirm', check: checkFits, apply: applyDraft };

export const cancel: Verb<State> = {
  name: 'cancel',
  check: (state) => (hasDraft(state) ? LEGAL : Refused.nothingDrafted),
  apply: cancelDraft,
};

/** Sends one of the active player's items under its deck, with no pickup (R65, R72). */
export function discardVerb(
  check: (state: State) => Verdict,
  then: (state: State) => ReturnType<Verb<State>['apply']>,
): Verb<State> {
  return {
    name: 'discard',
    params: [member('slots')],
    candidates(state, list) {
      if (check(state) === LEGAL) offerSlots(state, state.turn.player, list);
    },
    check: (state, slot) =>
      itemInSlot(state, state.turn.player, slot) === NOBODY ? Refused.emptySlot : check(state),
    apply(state, slot) {
      const card = itemInSlot(state, state.turn.player, slot);
      logLoss(state, state.turn.player, card, NOBODY);
      putUnderDeck(state, card);
      return then(state);
    },
  };
}

export const discard: Verb<State> = discardVerb(
  (state) => checkWindow(state) ?? (hasDraft(state) ? Refused.draftOpen : LEGAL),
  () => undefined,
);

/** Opens the arrangement window if the active player has drawn or looted since the last one. */
export function arrangeNewItems(state: State): void {
  if (state.turn.hasNewItems) call(state.arrangement);
}

function close(state: State): ReturnType<typeof finish> {
  state.turn.hasNewItems = false;
  return finish(state.arrangement);
}

const confirmFit: Verb<State> = {
  name: 'confirm',
  check: (state) => checkFits(state) ?? checkMakesRoom(state),
  apply(state) {
    applyDraft(state);
    return close(state);
  },
};

const pass: Verb<State> = {
  name: 'pass',
  apply(state) {
    cancelDraft(state);
    return close(state);
  },
};

export const arrangement: Procedure<State, 'arrangement'> = {
  arrange: { seat: activeSeat, verbs: [confirmFit, pass, put] },
};
