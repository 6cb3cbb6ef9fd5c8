// A player's five containers: whose each is, how much it holds and what it takes.
import type { Entity } from 'turnwright';
import { canHold, holderOf, type SlotRules } from 'turnwright/systems';
import { MAX_TREASURES } from '../../content/schema.ts';
import type { Container } from '../../view.ts';
import { treasureOf } from '../cards.ts';
import { classOf } from '../players.ts';
import type { State } from '../state.ts';
import { CONTAINERS } from './container-lookup.ts';

export const WORN_CAPACITY = 1;
export const HANDS_CAPACITY = 2;

/** `CONTAINERS.indexOf`, in a form that costs nothing where the name is spelt out. */
export function containerIndex(container: Container): number {
  if (container === 'worn') return 0;
  if (container === 'hands') return 1;
  if (container === 'bandolier') return 2;
  return container === 'backpack' ? 3 : 4;
}

export function containerOf(state: State, player: Entity, container: Container): Entity {
  return state.containerLookup.ofPlayer[containerIndex(container)][player];
}

/** The same player's next container in the order of `CONTAINERS`, or `NOBODY`. */
export function containerAfter(state: State, holder: Entity): Entity {
  return state.containerLookup.next[holder];
}

/** The index in `CONTAINERS` of the container that a player's item is in. */
export function placeIndexOf(state: State, card: Entity): number {
  return state.containerLookup.index[holderOf(state, card)];
}

/** Which of its owner's containers an item is in. */
export function placeOf(state: State, card: Entity): Container {
  return CONTAINERS[placeIndexOf(state, card)];
}

export function capacityOf(state: State, player: Entity, container: Container): number {
  if (container === 'overflow') return MAX_TREASURES;
  if (container === 'worn') return WORN_CAPACITY;
  if (container === 'hands') return HANDS_CAPACITY;
  const { bandolier, backpack } = classOf(state, player);
  return container === 'bandolier' ? bandolier : backpack;
}

export const slotRules: SlotRules<State> = {
  capacity(state, holder) {
    const { index, owner } = state.containerLookup;
    return capacityOf(state, owner[holder], CONTAINERS[index[holder]]);
  },
  /** Anything can wait in overflow. */
  accepts(state, holder, card) {
    const container = CONTAINERS[state.containerLookup.index[holder]];
    const { home, store } = treasureOf(state, card);
    return container === home || container === store || container === 'overflow';
  },
};

export function fitsIn(state: State, player: Entity, container: Container, card: Entity): boolean {
  return canHold(state, slotRules, containerOf(state, player, container), card);
}

/** Into free Bandolier or Backpack space, never an equipped slot, or else into overflow. */
export function stowingPlace(state: State, player: Entity, card: Entity): Container {
  const { store } = treasureOf(state, card);
  return fitsIn(state, player, store, card) ? store : 'overflow';
}

/** Where the item works if there is room, or else where it would be stowed. */
export function bestFreePlace(state: State, player: Entity, card: Entity): Container {
  const { home } = treasureOf(state, card);
  return fitsIn(state, player, home, card) ? home : stowingPlace(state, player, card);
}

export function canStow(state: State, player: Entity, card: Entity): boolean {
  return stowingPlace(state, player, card) !== 'overflow';
}
