import { declare, defineGame, NONE } from 'turnwright';
import {
  cardIn,
  countIn,
  deal,
  deckSystem,
  faceOf,
  firstIn,
  hasSeen,
  itemsIn,
  moveCard,
  passCards,
  reshuffle,
  showCard,
  turnSystem,
} from 'turnwright/systems';
import { begin, legal } from 'turnwright/testing';
import { expect, test } from 'vitest';
import { MatchObserver } from '../../src/engine/observer.ts';

const cards = {
  ace: { copies: 3 },
  king: { copies: 3 },
  queen: {},
  quest: { copies: 2, back: 'green' },
};
const game = defineGame({
  id: 'decks',
  seats: 3,
  declaration: declare({
    content: { cards },
    systems: [
      turnSystem(),
      deckSystem('cards', { deck: 'deck', pile: 'discards', hands: 'hand', kept: 'ownDeck' }),
    ],
  }),
  verbs: [{ name: 'play', params: [cardIn('hands', { isOptional: true })], apply() {} }],
});

/** A match whose hands hold these faces. */
function dealt(...hands) {
  const history = begin(game);
  const { state } = history.match;
  for (const [seat, ids] of hands.entries())
    for (const id of ids)
      moveCard(
        state,
        itemsIn(state, state.deck).find((card) => faceOf(state, card).id === id),
        state.hands[seat],
      );
  const seers = (card) => [NONE, 0, 1, 2].filter((seat) => hasSeen(state, card, seat));
  return { history, state, seers, hand: itemsIn(state, state.hands[0]) };
}

test('the content says how many cards there are, and they begin shuffled and unseen', () => {
  const orders = ['a', 'b'].map((seed) => {
    const { state } = begin(game, { seed, sets: ['cards.queen.copies=4'] }).match;
    expect(state.cards.some((card) => hasSeen(state, card, 0))).toBe(false);
    return itemsIn(state, state.deck).map((card) => faceOf(state, card).id);
  });
  expect(orders[0].filter((id) => id === 'queen')).toHaveLength(4);
  expect(orders[0]).not.toEqual(orders[1]);
  expect(orders[0].toSorted()).toEqual(orders[1].toSorted());
});

test('a zone says who sees a card, and showing it adds to those until it is shuffled', () => {
  const {
    state,
    seers,
    hand: [ace, king],
  } = dealt(['ace', 'king']);
  showCard(state, ace, [2]);
  expect([seers(ace), seers(king)]).toEqual([[0, 2], [0]]);
  moveCard(state, king, state.pile);
  expect([seers(ace), seers(king)]).toEqual([
    [0, 2],
    [NONE, 0, 1, 2],
  ]);
  reshuffle(state, state.deck, 'all');
  expect([seers(ace), seers(king), countIn(state, state.deck)]).toEqual([[], [], 9]);
});

test('one who passed a hand on cannot tell which of its cards is then put down unseen', () => {
  const {
    state,
    seers,
    hand: [ace, king],
  } = dealt(['ace', 'king']);
  passCards(state, state.hands);
  expect(seers(ace)).toEqual([0, 1]);
  moveCard(state, ace, state.kept[1]);
  expect([seers(ace), seers(king)]).toEqual([[1], [1]]);
});

test('one who saw an ace cannot tell that the ace which is played is another', () => {
  const {
    state,
    seers,
    hand: [seen, other],
  } = dealt(['ace', 'ace']);
  showCard(state, seen, [1]);
  moveCard(state, other, state.pile);
  expect(seers(seen)).toEqual([0]);
});

test('dealing goes round, and stops when the deck is empty', () => {
  const { state } = dealt();
  deal(state, state.deck, state.hands.slice(0, 2), 9);
  expect(state.hands.map((hand) => countIn(state, hand))).toEqual([5, 4, 0]);
  expect(() => moveCard(state, firstIn(state, state.deck), state.pile)).toThrow(
    'was its zone empty?',
  );
});

test("a command can name only the asked seat's own cards", () => {
  const { history, hand } = dealt(['ace', 'queen'], ['king']);
  expect(history.match.legal().map((command) => history.match.paramsOf(command)[0])).toEqual(hand);
  expect(legal(history)).toHaveLength(2);
});

test("a bot's guess at a hidden card keeps to its back", () => {
  const { history } = dealt(['queen'], ['ace', 'quest']);
  const observer = new MatchObserver(history.match);
  const guesses = Array.from({ length: 40 }, (_, round) => {
    observer.dice.seed(`${round}`);
    const { state } = observer.sampleWorld();
    return itemsIn(state, state.hands[1])
      .map((card) => faceOf(state, card).id)
      .join();
  });
  expect(new Set(guesses)).toEqual(new Set(['ace,quest', 'king,quest']));
});
