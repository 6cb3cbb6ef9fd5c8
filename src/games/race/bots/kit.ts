// Which items to equip, carry and leave.
import type { Command } from '../../../engine/flow/verbs.ts';
import type { Match } from '../../../engine/match.ts';
import type { Entity } from '../../../engine/state/fields.ts';
import { draftedPlace } from '../rules/arranging.ts';
import { homesOf, treasureOf } from '../rules/cards.ts';
import { belongingsOf, capacityOf, slotOf } from '../rules/inventory.ts';
import { CONTAINERS, type State } from '../rules/state.ts';
import type { Container } from '../view.ts';
import { worthNow } from './worth.ts';

/** A spare in the Backpack is worth this share of its use. */
const SPARE = 0.1;

export interface Kit {
  readonly places: Map<Entity, Container>;
  readonly worth: number;
}

/** The best items take the best places. The player must know all the cards. */
export function bestKit(state: State, player: Entity, cards: readonly Entity[]): Kit {
  const rated = cards.map((card) => ({ card, value: worthNow(state, player, card) }));
  const filled = { worn: 0, hands: 0, bandolier: 0, backpack: 0, overflow: 0 };
  const places = new Map<Entity, Container>();
  let worth = 0;
  // The sort is stable and belongings are listed best place first, so equals stay where they are.
  for (const { card, value } of rated.sort((a, b) => b.value - a.value)) {
    const homes = homesOf(treasureOf(state, card)).slice(value < 0 ? -1 : 0);
    const place =
      homes.find((home) => filled[home] < capacityOf(state, player, home)) ?? 'overflow';
    filled[place]++;
    places.set(card, place);
    if (place !== 'overflow') worth += place === 'backpack' ? Math.abs(value) * SPARE : value;
  }
  return { places, worth };
}

/** The next `put` on the way to the best arrangement, if the draft is not there yet. */
export function nextPut(match: Match<State>): Command | undefined {
  const { state } = match;
  const { player } = state.turn;
  for (const [card, place] of bestKit(state, player, belongingsOf(state, player)).places) {
    if (draftedPlace(state, card) !== place)
      return match.say('put', slotOf(state, card), CONTAINERS.indexOf(place));
  }
  return undefined;
}

/** How much better off the player would be for giving and getting these cards. */
export function gainFrom(
  state: State,
  player: Entity,
  gives: readonly Entity[],
  gets: readonly Entity[],
): number {
  const owned = belongingsOf(state, player);
  const after = [...owned.filter((card) => !gives.includes(card)), ...gets];
  return bestKit(state, player, after).worth - bestKit(state, player, owned).worth;
}
