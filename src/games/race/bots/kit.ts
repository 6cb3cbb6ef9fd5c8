// Which items to equip, carry and leave.
import type { Command } from '../../../engine/flow/verbs.ts';
import type { Match } from '../../../engine/match.ts';
import { type Entity, NOBODY } from '../../../engine/state/fields.ts';
import { nextAfter } from '../../../systems/slots.ts';
import type { Treasure } from '../content/compile.ts';
import { treasureOf } from '../rules/cards.ts';
import { draftedPlace } from '../rules/items/arranging.ts';
import { containerAt, containerIndex, fitsIn, slotRules } from '../rules/items/containers.ts';
import { belongingsOf, firstCarried, slotOf } from '../rules/items/inventory.ts';
import type { State } from '../rules/state.ts';
import type { Container } from '../view.ts';
import { worthsNow } from './worth.ts';

/** A spare in the Backpack is worth this share of its use. */
const SPARE = 0.1;

interface Rated {
  readonly card: Entity;
  readonly treasure: Treasure;
  readonly value: number;
  /** Where `arrange` last put it. */
  place: Container;
}

/** Best first. Equals keep their order, and belongings are listed best place first, so they stay put. */
export function rate(state: State, player: Entity, cards: readonly Entity[]): Rated[] {
  const worths = worthsNow(state, player);
  const kit = new Array<Rated>(cards.length);
  for (let count = 0; count < cards.length; count++) {
    const card = cards[count];
    const treasure = treasureOf(state, card);
    const value = worths[treasure.index];
    let at = count;
    for (; at > 0 && kit[at - 1].value < value; at--) kit[at] = kit[at - 1];
    kit[at] = { card, treasure, value, place: 'overflow' };
  }
  return kit;
}

function isFull(state: State, player: Entity, filled: number[], container: Container): boolean {
  const index = containerIndex(container);
  return filled[index] >= slotRules.capacity(state, containerAt(state, player, index));
}

/** Gives the best items the best places, and says what the whole is then worth. */
export function arrange(state: State, player: Entity, kit: Rated[], without = NOBODY): number {
  const filled = [0, 0, 0, 0, 0];
  let worth = 0;
  for (let index = 0; index < kit.length; index++) {
    const item = kit[index];
    if (item.card === without) continue;
    const { home, store } = item.treasure;
    let place = item.value < 0 ? store : home;
    if (isFull(state, player, filled, place)) place = store;
    if (isFull(state, player, filled, place)) place = 'overflow';
    filled[containerIndex(place)]++;
    item.place = place;
    if (place !== 'overflow')
      worth += place === 'backpack' ? Math.abs(item.value) * SPARE : item.value;
  }
  return worth;
}

/** Whether the Backpack holds something that could replace what is in use. */
export function hasUsefulSpare(state: State, player: Entity): boolean {
  const { kind } = state.treasure;
  for (
    let spare = firstCarried(state, player, 'backpack');
    spare;
    spare = nextAfter(state, spare)
  ) {
    const worths = worthsNow(state, player);
    const { home } = treasureOf(state, spare);
    if (fitsIn(state, player, home, spare)) return true;
    for (let card = firstCarried(state, player, home); card; card = nextAfter(state, card))
      if (worths[kind[card]] < worths[kind[spare]]) return true;
  }
  return false;
}

/** The next `put` on the way to the best arrangement, if the draft is not there yet. */
export function nextPut(match: Match<State>): Command | undefined {
  const { state } = match;
  const { player } = state.turn;
  const kit = rate(state, player, belongingsOf(state, player));
  arrange(state, player, kit);
  for (let index = 0; index < kit.length; index++) {
    const { card, place } = kit[index];
    if (draftedPlace(state, card) !== place)
      return match.commandNamed('put', slotOf(state, card), containerIndex(place));
  }
  return undefined;
}

/** How much better off the owner of these cards would be for a swap. The bot must know them all. */
export function gainFrom(
  state: State,
  player: Entity,
  owned: readonly Entity[],
  gives: readonly Entity[],
  gets: readonly Entity[],
): number {
  const after = owned.filter((card) => !gives.includes(card));
  for (const card of gets) after.push(card);
  return (
    arrange(state, player, rate(state, player, after)) -
    arrange(state, player, rate(state, player, owned))
  );
}
