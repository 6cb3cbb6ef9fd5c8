// An arrangement is a draft: `put` only marks where an item is to go, and `confirm` moves them all.
import { call, finish, type Procedure } from '../../../engine/flow/steps.ts';
import { LEGAL, type Verb, type Verdict } from '../../../engine/flow/verbs.ts';
import { type Entity, member, NOBODY, oneOf } from '../../../engine/state/fields.ts';
import { putLast } from '../../../systems/slots.ts';
import type { Container } from '../view.ts';
import { putUnderDeck, treasureOf } from './cards.ts';
import {
  accepts,
  announce,
  belongingsOf,
  capacityOf,
  containerOf,
  itemInSlot,
  offerSlots,
  placeOf,
  reportLoss,
} from './inventory.ts';
import { activeSeat } from './players.ts';
import { Refused } from './refusals.ts';
import { CONTAINERS, type State } from './state.ts';

/** The field `draft` counts the containers from 1. */
const STAYS = 0;

export function draftedPlace(state: State, card: Entity): Container {
  const draft = state.treasure.draft[card];
  return draft === STAYS ? placeOf(state, card) : CONTAINERS[draft - 1];
}

function moving(state: State): Entity[] {
  return belongingsOf(state, state.turn.player).filter(
    (card) => state.treasure.draft[card] !== STAYS,
  );
}

export function hasDraft(state: State): boolean {
  return state.turn.drafted > 0;
}

function isEquipped(container: Container): boolean {
  return container === 'worn' || container === 'hands';
}

function dropDraft(state: State): void {
  for (const card of moving(state)) state.treasure.draft[card] = STAYS;
  state.turn.drafted = 0;
}

function applyDraft(state: State): void {
  const { player } = state.turn;
  for (const card of moving(state)) {
    const [from, to] = [placeOf(state, card), draftedPlace(state, card)];
    putLast(state, containerOf(state, player, to), card);
    if (isEquipped(from) !== isEquipped(to))
      announce(state, player, card, isEquipped(to) ? 'Equipped' : 'Unequipped');
  }
  dropDraft(state);
}

/** Only the finished arrangement is checked (R77). */
function checkFits(state: State): Verdict {
  if (!hasDraft(state)) return Refused.nothingDrafted;
  const { player } = state.turn;
  const places = belongingsOf(state, player).map((card) => draftedPlace(state, card));
  const isOverfull = (container: Container): boolean =>
    places.filter((place) => place === container).length > capacityOf(state, player, container);
  return CONTAINERS.some(isOverfull) ? Refused.noRoom : LEGAL;
}

/** Each item that moves is new, or gives up its place to one, directly or down a chain (R76). */
function checkMakesRoom(state: State): Verdict {
  const cards = moving(state);
  const wanted = new Set<Container>(['overflow']);
  for (const container of wanted) {
    for (const card of cards)
      if (placeOf(state, card) === container) wanted.add(draftedPlace(state, card));
  }
  return cards.every((card) => wanted.has(placeOf(state, card))) ? LEGAL : Refused.notMakingRoom;
}

function checkWindow(state: State): Verdict {
  return state.turn.phase === 'manage' || state.turn.hasNewItems ? LEGAL : Refused.notManaging;
}

export const put: Verb<State> = {
  name: 'put',
  params: [member('slots'), oneOf(...CONTAINERS)],
  candidates(state, list) {
    if (checkWindow(state) !== LEGAL) return;
    for (const container of CONTAINERS.keys())
      offerSlots(state, state.turn.player, list, container);
  },
  check(state, slot, container) {
    const card = itemInSlot(state, state.turn.player, slot);
    if (card === NOBODY) return Refused.emptySlot;
    if (!accepts(treasureOf(state, card), CONTAINERS[container])) return Refused.wrongContainer;
    return (
      checkWindow(state) ??
      (draftedPlace(state, card) === CONTAINERS[container] ? Refused.alreadyThere : LEGAL)
    );
  },
  apply(state, slot, container) {
    const card = itemInSlot(state, state.turn.player, slot);
    state.treasure.draft[card] =
      placeOf(state, card) === CONTAINERS[container] ? STAYS : container + 1;
    state.turn.drafted = moving(state).length;
  },
};

export const confirm: Verb<State> = { name: 'confirm', check: checkFits, apply: applyDraft };

export const cancel: Verb<State> = {
  name: 'cancel',
  check: (state) => (hasDraft(state) ? LEGAL : Refused.nothingDrafted),
  apply: dropDraft,
};

/** Sends one of the active player's items under its deck, with no pickup (R65, R72). */
export function discardVerb(
  check: (state: State) => Verdict,
  then: (state: State) => ReturnType<Verb<State>['apply']>,
): Verb<State> {
  return {
    name: 'discard',
    params: [member('slots')],
    candidates: (state, list) => offerSlots(state, state.turn.player, list),
    check: (state, slot) =>
      itemInSlot(state, state.turn.player, slot) === NOBODY ? Refused.emptySlot : check(state),
    apply(state, slot) {
      const card = itemInSlot(state, state.turn.player, slot);
      reportLoss(state, state.turn.player, card, NOBODY);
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

const leave: Verb<State> = {
  name: 'pass',
  apply(state) {
    dropDraft(state);
    return close(state);
  },
};

export const arrangement: Procedure<State, 'arrangement'> = {
  arrange: { seat: activeSeat, verbs: [confirmFit, leave, put] },
};
