// What a player carries: going through it, naming its slots, and finding what is ready to play.
import { type Candidates, type Entity, NOBODY } from 'turnwright';
import {
  countIn,
  firstIn,
  holderOf,
  indexIn,
  isPublic,
  itemAt,
  itemsIn,
  nextAfter,
} from 'turnwright/systems';
import type { Power } from '../../content/compile.ts';
import { MAX_CONTAINER_SIZE } from '../../content/schema.ts';
import type { Container } from '../../view.ts';
import { treasureOf } from '../cards.ts';
import type { State } from '../state.ts';
import { CONTAINERS } from './container-lookup.ts';
import { containerAfter, containerOf, placeIndexOf } from './containers.ts';

export function carried(state: State, player: Entity, container: Container): Entity[] {
  return itemsIn(state, containerOf(state, player, container));
}

/** With `nextAfter`, it goes through a container without making a list. */
export function firstCarried(state: State, player: Entity, container: Container): Entity {
  return firstIn(state, containerOf(state, player, container));
}

export function countOf(state: State, player: Entity, container: Container): number {
  return countIn(state, containerOf(state, player, container));
}

/** The first item in this container or a later one of the same player, or `NOBODY`. */
function firstFrom(state: State, holder: Entity): Entity {
  for (let each = holder; each !== NOBODY; each = containerAfter(state, each)) {
    const card = firstIn(state, each);
    if (card !== NOBODY) return card;
  }
  return NOBODY;
}

/** With `nextBelonging`, it goes through all that a player has, in the order of `CONTAINERS`. */
export function firstBelonging(state: State, player: Entity): Entity {
  return firstFrom(state, containerOf(state, player, 'worn'));
}

export function nextBelonging(state: State, card: Entity): Entity {
  return nextAfter(state, card) || firstFrom(state, containerAfter(state, holderOf(state, card)));
}

export function ownsAnything(state: State, player: Entity): boolean {
  return firstBelonging(state, player) !== NOBODY;
}

/** A fresh list, so the items may be moved while it is gone through. */
export function belongingsOf(state: State, player: Entity): Entity[] {
  const cards: Entity[] = [];
  for (let card = firstBelonging(state, player); card; card = nextBelonging(state, card))
    cards.push(card);
  return cards;
}

/** The item in a slot such as `backpack-1`, or `NOBODY`. */
export function itemInSlot(state: State, player: Entity, slot: number): Entity {
  const index = Math.min((slot / MAX_CONTAINER_SIZE) | 0, CONTAINERS.length - 1);
  return itemAt(
    state,
    containerOf(state, player, CONTAINERS[index]),
    slot - index * MAX_CONTAINER_SIZE,
  );
}

export function slotOf(state: State, card: Entity): number {
  return placeIndexOf(state, card) * MAX_CONTAINER_SIZE + indexIn(state, card);
}

/** Offers each slot that holds an item, in the given container and those after it. */
export function offerSlots(
  state: State,
  player: Entity,
  list: Candidates,
  from: Container = 'worn',
): void {
  const first = firstFrom(state, containerOf(state, player, from));
  for (let card = first; card; card = nextBelonging(state, card))
    list.offer(slotOf(state, card), 0);
}

/**
 * What is in the Bandolier can be used, the earliest acquired first, and then a Lamp in hand. This
 * gives the item after `card`: the first for `NOBODY`, and `NOBODY` after the last.
 */
export function nextReady(state: State, player: Entity, card: Entity): Entity {
  const bandolier = containerOf(state, player, 'bandolier');
  const next = card === NOBODY ? firstIn(state, bandolier) : nextAfter(state, card);
  if (next !== NOBODY || state.content.rules.lampKind !== 'holdable') return next;
  const wasInBandolier = card === NOBODY || holderOf(state, card) === bandolier;
  return wasInBandolier ? firstCarried(state, player, 'hands') : NOBODY;
}

/** The first usable item of this kind, or `NOBODY`. */
export function readyItem(state: State, player: Entity, kind: number): Entity {
  let card = nextReady(state, player, NOBODY);
  while (card !== NOBODY && state.treasure.kind[card] !== kind)
    card = nextReady(state, player, card);
  return card;
}

export function itemWith(state: State, player: Entity, power: Power): Entity {
  let card = nextReady(state, player, NOBODY);
  while (card !== NOBODY && treasureOf(state, card).power !== power)
    card = nextReady(state, player, card);
  return card;
}

function couldBe(state: State, card: Entity, power: Power): boolean {
  return isPublic(state, card)
    ? treasureOf(state, card).power === power
    : state.content.hiddenPowers[state.card.tier[card] - 1].includes(power);
}

/** Whether, as far as everybody knows, the player may have such a card ready. */
export function couldHold(state: State, player: Entity, power: Power): boolean {
  let card = nextReady(state, player, NOBODY);
  while (card !== NOBODY && !couldBe(state, card, power)) card = nextReady(state, player, card);
  return card !== NOBODY;
}
