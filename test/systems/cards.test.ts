import { describe, expect, test } from 'vitest';
import { Dice } from '../../src/engine/dice.ts';
import { MatchObserver } from '../../src/engine/observer.ts';
import { NOBODY, NONE } from '../../src/engine/state/fields.ts';
import { scramble } from '../../src/lab/checks/scramble.ts';
import { loadGame } from '../../src/project/rules.ts';
import {
  dealFaceUp,
  hasSeen,
  isPublic,
  putUnder,
  showTo,
  shuffle,
  topOf,
} from '../../src/systems/cards.ts';
import { countIn, firstIn, itemsIn } from '../../src/systems/slots.ts';
import { begin, playOut } from '../../src/testing/play.ts';

const [race, expedition] = await Promise.all(['race', 'expedition'].map(loadGame));

/** Every cell of the state that the overlay would show to the seat. */
function seenOf(match, seat) {
  const isHidden = match.visibility.maskFor(seat);
  return match.arena.cells.map((cells, place) =>
    Array.from(cells, (value, index) => (isHidden(place, index) ? '?' : value)).join(),
  );
}

function sampled(match) {
  return new MatchObserver(match).choose({ choose: (context) => context.sampleWorld() });
}

describe.each([race, expedition])('in $id', (game) => {
  test.each([0, 60, 200])('after %i commands, no seat can tell two orders apart', (commands) => {
    const { match } = playOut(begin(game, { seats: 3, seed: 'order' }), 'normal', commands);
    for (const seat of [NONE, 0, 1, 2]) {
      const other = match.fork();
      scramble(other, other.visibility.hiddenFrom(seat), commands);
      expect([...other.state.contained.next]).not.toEqual([...match.state.contained.next]);
      expect(seenOf(other, seat)).toEqual(seenOf(match, seat));
      if (seat === match.seat) expect(sampled(other).hash()).toBe(sampled(match).hash());
    }
    expect(sampled(match).findViolation()).toBeUndefined();
  });
});

test('a card is shown to some seats, and forgotten under a pile or in a shuffle', () => {
  const { state } = begin(race).match;
  const [pile] = state.chanceDecks;
  const [card, next] = itemsIn(state, pile);
  const seers = (which) => [NONE, 0, 1, 2].filter((seat) => hasSeen(state, which, seat));
  for (const which of [card, next]) for (const seat of [0, 2]) showTo(state, which, seat);
  expect(seers(card)).toEqual([0, 2]);
  putUnder(state, pile, card);
  expect([seers(card), itemsIn(state, pile).at(-1), seers(next)]).toEqual([[], card, [0, 2]]);
  shuffle(state, pile, new Dice().seed('shuffle'));
  expect(seers(next)).toEqual([]);
});

test('an empty pile is refilled from its discards, face down', () => {
  const { state } = begin(race).match;
  const deck = {
    pile: state.chanceDecks[0],
    discards: state.chanceDiscards[0],
    dice: state.dice.chance,
  };
  const cards = itemsIn(state, deck.pile);
  dealFaceUp(state, deck.pile, deck.discards, 999);
  expect(itemsIn(state, deck.discards).filter((card) => isPublic(state, card))).toEqual(cards);
  expect(topOf(state, deck)).toBe(firstIn(state, deck.pile));
  const again = itemsIn(state, deck.pile);
  expect([again.toSorted(), countIn(state, deck.discards)]).toEqual([cards.toSorted(), 0]);
  expect(again).not.toEqual(cards);
  expect(again.filter((card) => isPublic(state, card))).toEqual([]);
  dealFaceUp(state, deck.pile, state.revealed[0], 999);
  expect(topOf(state, deck)).toBe(NOBODY);
});
