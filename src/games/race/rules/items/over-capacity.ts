// Step 6: what does not fit is dropped, and others on the tile may pick it up.
import { type Entity, finish, LEGAL, member, NOBODY, type Procedure, type Verb } from 'turnwright';
import { firstIn, itemsIn, nextAfter, putLast } from 'turnwright/systems';
import { putUnderDeck, treasureOf } from '../cards.ts';
import { sharesTile } from '../combat/challenges.ts';
import { activeSeat, isDown, playerAfter, seatOf, tileOf } from '../players.ts';
import { Refused } from '../refusals.ts';
import type { State } from '../state.ts';
import { canStow, containerOf, placeOf, stowingPlace } from './containers.ts';
import { countOf, firstCarried, itemInSlot, offerSlots } from './inventory.ts';
import { gainItem, logItem, logStowing } from './transfers.ts';

const stow: Verb<State, 'check'> = {
  name: 'stow',
  params: [member('slots')],
  candidates: (state, list) => offerSlots(state, state.turn.player, list, 'overflow'),
  check(state, slot) {
    const card = itemInSlot(state, state.turn.player, slot);
    if (card === NOBODY) return Refused.emptySlot;
    if (placeOf(state, card) !== 'overflow') return Refused.alreadyThere;
    return canStow(state, state.turn.player, card) ? LEGAL : Refused.noRoom;
  },
  apply(state, slot) {
    const { player } = state.turn;
    const card = itemInSlot(state, player, slot);
    putLast(state, containerOf(state, player, stowingPlace(state, player, card)), card);
    logStowing(state, card);
    return 'check';
  },
};

/** From overflow or the container that it competes for, and only until all fits (R71). */
const drop: Verb<State, 'check'> = {
  name: 'drop',
  params: [member('slots')],
  candidates: (state, list) => offerSlots(state, state.turn.player, list, 'bandolier'),
  check(state, slot) {
    const { player } = state.turn;
    const card = itemInSlot(state, player, slot);
    if (card === NOBODY) return Refused.emptySlot;
    const place = placeOf(state, card);
    if (place === 'overflow') return canStow(state, player, card) ? Refused.canStow : LEGAL;
    for (
      let waiting = firstCarried(state, player, 'overflow');
      waiting !== NOBODY;
      waiting = nextAfter(state, waiting)
    ) {
      if (treasureOf(state, waiting).store === place && !canStow(state, player, waiting))
        return LEGAL;
    }
    return Refused.notCompeting;
  },
  apply(state, slot) {
    const card = itemInSlot(state, state.turn.player, slot);
    logItem(state, state.turn.player, card, 'Dropped');
    putLast(state, state.dropPool[0], card);
    return 'check';
  },
};

/** The first dropped item of a kind, or `NOBODY`. */
export function droppedCard(state: State, kind: number): Entity {
  let card = firstIn(state, state.dropPool[0]);
  while (card !== NOBODY && state.treasure.kind[card] !== kind) card = nextAfter(state, card);
  return card;
}

const pick: Verb<State, 'nextPicker'> = {
  name: 'pick',
  params: [member('treasures')],
  candidates(state, list) {
    for (const card of itemsIn(state, state.dropPool[0])) {
      const kind = state.treasure.kind[card];
      if (droppedCard(state, kind) === card) list.offer(kind);
    }
  },
  check(state, kind) {
    const card = droppedCard(state, kind);
    if (card === NOBODY) return Refused.emptySlot;
    return canStow(state, state.overCapacityCheck.picker, card) ? LEGAL : Refused.noRoom;
  },
  apply(state, kind) {
    const { picker } = state.overCapacityCheck;
    const card = droppedCard(state, kind);
    logItem(state, picker, card, 'PickedUp');
    gainItem(state, picker, card, stowingPlace(state, picker, card));
    return 'nextPicker';
  },
};

const pass: Verb<State, 'nextPicker'> = {
  name: 'pass',
  apply(state) {
    state.player.hasPassedPickup[state.overCapacityCheck.picker] = 1;
    return 'nextPicker';
  },
};

export const overCapacityCheck: Procedure<State, 'overCapacityCheck'> = {
  check: (state) => (countOf(state, state.turn.player, 'overflow') > 0 ? 'shed' : 'nextPicker'),

  shed: { seat: activeSeat, verbs: [stow, drop] },

  /** One item a go, round the table; a pass is final (R74). */
  nextPicker(state) {
    const { overCapacityCheck: check, players } = state;
    const { player } = state.turn;
    const cards = itemsIn(state, state.dropPool[0]);
    const hasCompany = state.headcount[tileOf(state, player)] > 1;
    for (let places = 1; hasCompany && places <= players.length; places++) {
      const next = playerAfter(state, check.picker || player, places);
      const mayPick =
        sharesTile(state, player, next) &&
        !isDown(state, next) &&
        !state.player.hasPassedPickup[next];
      if (!mayPick || !cards.some((card) => canStow(state, next, card))) continue;
      check.picker = next;
      return 'pick';
    }
    for (const card of cards) putUnderDeck(state, card);
    return finish(check);
  },

  pick: {
    seat: (state) => seatOf(state, state.overCapacityCheck.picker),
    verbs: [pick, pass],
  },
};
