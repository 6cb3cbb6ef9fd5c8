// Which items to equip, carry and leave.
import { type Command, type Entity, type Match, NOBODY } from 'turnwright';
import { nextAfter } from 'turnwright/systems';
import type { Treasure } from '../content/compile.ts';
import { treasureOf } from '../rules/cards.ts';
import { draftedPlace } from '../rules/items/arranging.ts';
import { capacityOf, containerIndex, fitsIn } from '../rules/items/containers.ts';
import { belongingsOf, firstCarried, slotOf } from '../rules/items/inventory.ts';
import type { State } from '../rules/state.ts';
import type { Container } from '../view.ts';
import { treasureValuesNow } from './values.ts';

/** A spare in the Backpack has this share of its value in use. */
const SPARE_SHARE = 0.1;

interface RankedItem {
  readonly card: Entity;
  readonly treasure: Treasure;
  readonly value: number;
  /** Where `assignPlaces` last put it. */
  place: Container;
}

/** Best first. Equals keep their order, and belongings are listed best place first, so they stay put. */
export function rankItems(state: State, player: Entity, cards: readonly Entity[]): RankedItem[] {
  const values = treasureValuesNow(state, player);
  const items = new Array<RankedItem>(cards.length);
  for (let count = 0; count < cards.length; count++) {
    const card = cards[count];
    const treasure = treasureOf(state, card);
    const value = values[treasure.index];
    let at = count;
    for (; at > 0 && items[at - 1].value < value; at--) items[at] = items[at - 1];
    items[at] = { card, treasure, value, place: 'overflow' };
  }
  return items;
}

function isFull(state: State, player: Entity, filled: number[], container: Container): boolean {
  return filled[containerIndex(container)] >= capacityOf(state, player, container);
}

/** Gives the best items the best places, and returns the value of the whole. */
export function assignPlaces(
  state: State,
  player: Entity,
  items: RankedItem[],
  without = NOBODY,
): number {
  const filled = [0, 0, 0, 0, 0];
  let total = 0;
  for (let index = 0; index < items.length; index++) {
    const item = items[index];
    if (item.card === without) continue;
    const { home, store } = item.treasure;
    let place = item.value < 0 ? store : home;
    if (isFull(state, player, filled, place))
      place = isFull(state, player, filled, store) ? 'overflow' : store;
    filled[containerIndex(place)]++;
    item.place = place;
    if (place !== 'overflow')
      total += place === 'backpack' ? Math.abs(item.value) * SPARE_SHARE : item.value;
  }
  return total;
}

/** Whether the Backpack holds something that could replace what is in use. */
export function hasUsefulSpare(state: State, player: Entity): boolean {
  const { kind } = state.treasure;
  for (
    let spare = firstCarried(state, player, 'backpack');
    spare;
    spare = nextAfter(state, spare)
  ) {
    const values = treasureValuesNow(state, player);
    const { home } = treasureOf(state, spare);
    if (fitsIn(state, player, home, spare)) return true;
    for (let card = firstCarried(state, player, home); card; card = nextAfter(state, card))
      if (values[kind[card]] < values[kind[spare]]) return true;
  }
  return false;
}

/** The next `put` on the way to the best arrangement, if the draft is not there yet. */
export function nextPut(match: Match<State>): Command | undefined {
  const { state } = match;
  const { player } = state.turn;
  const items = rankItems(state, player, belongingsOf(state, player));
  assignPlaces(state, player, items);
  for (let index = 0; index < items.length; index++) {
    const { card, place } = items[index];
    if (draftedPlace(state, card) !== place)
      return match.commandNamed('put', slotOf(state, card), containerIndex(place));
  }
  return undefined;
}

/** What the owner of these cards would gain by a swap. The bot must know them all. */
export function swapGain(
  state: State,
  player: Entity,
  owned: readonly Entity[],
  gives: readonly Entity[],
  gets: readonly Entity[],
): number {
  const after = owned.filter((card) => !gives.includes(card));
  for (const card of gets) after.push(card);
  return (
    assignPlaces(state, player, rankItems(state, player, after)) -
    assignPlaces(state, player, rankItems(state, player, owned))
  );
}
