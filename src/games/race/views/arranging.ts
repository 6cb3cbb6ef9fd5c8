// The ready-made ways of arranging new items.

import { capitalize, type Entity, type Match, minBy } from 'turnwright';
import { cardValue } from '../bots/values.ts';
import { treasureOf } from '../rules/cards.ts';
import { draftedPlace } from '../rules/items/arranging.ts';
import { capacityOf, containerIndex, placeOf } from '../rules/items/containers.ts';
import { belongingsOf, carried, slotOf } from '../rules/items/inventory.ts';
import type { State } from '../rules/state.ts';
import type { Arranging, Container } from '../view.ts';

type Places = Map<Entity, Container>;

function placesNow(state: State): Places {
  return new Map(
    belongingsOf(state, state.turn.player).map((card) => [card, placeOf(state, card)]),
  );
}

/**
 * Each new item, the best first, takes a free place or that of a weaker one, which then does the
 * same. Nothing else moves, so the result is always allowed (R76).
 */
function bestPlaces({ state, seat }: Match<State>): Places {
  const { player } = state.turn;
  const places = placesNow(state);
  const worth = (card: Entity): number => cardValue(state, card, seat);
  const fit = (card: Entity, containers: readonly Container[]): void => {
    places.set(card, 'overflow');
    for (const container of containers) {
      const there = [...places.keys()].filter((each) => places.get(each) === container);
      const isFull = there.length >= capacityOf(state, player, container);
      const weakest = isFull ? minBy(there, worth, worth(card)) : undefined;
      if (isFull && weakest === undefined) continue;
      places.set(card, container);
      if (weakest !== undefined) fit(weakest, [treasureOf(state, weakest).store]);
      return;
    }
  };
  for (const card of carried(state, player, 'overflow').sort((a, b) => worth(b) - worth(a))) {
    const { home, store } = treasureOf(state, card);
    fit(card, [home, store]);
  }
  return places;
}

function putsFor(match: Match<State>, places: Places): string[] {
  const { state } = match;
  return [...places]
    .filter(([card, place]) => draftedPlace(state, card) !== place)
    .map(([card, place]) =>
      match.write(match.commandNamed('put', slotOf(state, card), containerIndex(place))),
    );
}

/** For the seat that is arranging. */
export function arrangingOf(match: Match<State>): Arranging {
  const { state } = match;
  const places = bestPlaces(match);
  const moved = [...places].filter(([card, place]) => placeOf(state, card) !== place);
  const moves = moved
    .reverse()
    .map(([card, place]) => `${treasureOf(state, card).name} to ${capitalize(place)}`);
  const close = match.write(match.commandNamed(moves.length > 0 ? 'confirm' : 'pass'));
  return {
    bestFit: [...putsFor(match, places), close],
    bestFitText:
      moves.length > 0 ? `Best fit: ${moves.join(', ')}.` : 'Best fit keeps what you have.',
    putBack: putsFor(match, placesNow(state)),
  };
}
