// Decks and hands. Each entity is one printed card, so to know which entity lies face down in a
// place is to know its face: `hiddenFace` hides both.
import { query } from 'bitecs';
import type { Dice } from '../engine/dice.ts';
import type { Component } from '../engine/state/declaration.ts';
import {
  type Entity,
  type Fields,
  flag,
  NOBODY,
  NONE,
  open,
  type Seat,
} from '../engine/state/fields.ts';
import { EVERY_SEAT, isInSeatSet, NO_SEAT, seatSet, withSeat } from '../engine/state/seat-sets.ts';
import type { Secret } from '../engine/state/secrets.ts';
import type { System } from '../engine/system.ts';
import {
  countIn,
  firstIn,
  holderOf,
  nextAfter,
  putLast,
  shuffleInto,
  slotsSystem,
  type WithSlots,
} from './slots.ts';

const CARD = { seenBy: seatSet() };
const OPEN_CARD = { isFaceDown: flag() };

interface WithCards<Card = typeof CARD | typeof OPEN_CARD> extends WithSlots {
  readonly card: Card extends unknown ? Component<Card> : never;
  readonly enrolled: WithSlots['enrolled'] & { readonly card: readonly Entity[] };
}

/** The state of a game whose cards can be shown to some seats. */
export type WithSeenCards = WithCards<typeof CARD>;

/** For cards that can be shown to some seats and not to others. They start unseen. */
export function cardSystem(): System<WithSeenCards> {
  return cards(CARD);
}

/** For cards that everybody sees or nobody does, as where hands are open. They start face up. */
export function openCardSystem(): System<WithCards<typeof OPEN_CARD>> {
  return cards(OPEN_CARD);
}

/** Cards are items in slots. Their links are open, since `hiddenFace` hides which card a link names. */
function cards(card: Fields): Omit<System<WithCards>, '$parts'> {
  return {
    name: 'cards',
    components: { card: open(card), ...slotsSystem.item('everyone').components },
    queries: (ecs, { card, contained }) => ({ card: query(ecs, [card, contained]) }),
    findViolation: (state) =>
      state.enrolled.card.some((each) => holderOf(state, each) === NOBODY)
        ? 'a card has been lost'
        : undefined,
  };
}

/** A draw pile, with the discards that refill it and the dice that shuffle them. */
export interface Deck {
  readonly pile: Entity;
  readonly discards: Entity;
  readonly dice: Dice;
}

/** Whether a seat knows the card's face. */
export function hasSeen({ card }: WithCards, which: Entity, seat: Seat): boolean {
  return 'seenBy' in card ? isInSeatSet(card.seenBy[which], seat) : card.isFaceDown[which] === 0;
}

/** Whether even a spectator knows the card's face. */
export function isPublic(state: WithCards, card: Entity): boolean {
  return hasSeen(state, card, NONE);
}

/** Lets one more seat know the card's face, until it is turned face down. */
export function showTo({ card }: WithSeenCards, which: Entity, seat: Seat): void {
  card.seenBy[which] = withSeat(card.seenBy[which], seat);
}

/** Shows the card to everybody. */
export function turnFaceUp({ card }: WithCards, which: Entity): void {
  if ('seenBy' in card) card.seenBy[which] = EVERY_SEAT;
  else card.isFaceDown[which] = 0;
}

/** Hides the card from everybody, even those who had seen it. */
export function turnFaceDown({ card }: WithCards, which: Entity): void {
  if ('seenBy' in card) card.seenBy[which] = NO_SEAT;
  else card.isFaceDown[which] = 1;
}

/** Shuffles a pile, or puts the cards of `from` under it in a random order. Nobody can follow a card through it. */
export function shuffle(state: WithCards, pile: Entity, dice: Dice, from = pile): void {
  for (let card = firstIn(state, from); card !== NOBODY; card = nextAfter(state, card))
    turnFaceDown(state, card);
  shuffleInto(state, pile, from, dice);
}

/** The card to draw, after a reshuffle if the pile is empty; `NOBODY` if there is none. */
export function topOf(state: WithCards, { pile, discards, dice }: Deck): Entity {
  if (countIn(state, pile) === 0) shuffle(state, pile, dice, discards);
  return firstIn(state, pile);
}

/** Turns up cards from the top of a pile, for as long as it has any. */
export function dealFaceUp(state: WithCards, from: Entity, into: Entity, count: number): void {
  for (let dealt = 0; dealt < count && countIn(state, from) > 0; dealt++) {
    const card = firstIn(state, from);
    turnFaceUp(state, card);
    putLast(state, into, card);
  }
}

/** Moves the card, face down, to the bottom of a pile. */
export function putUnder(state: WithCards, pile: Entity, card: Entity): void {
  turnFaceDown(state, card);
  putLast(state, pile, card);
}

/** Every card, container by container and from the top down. */
function inOrderOfPlace(state: WithSlots): Entity[] {
  const { container, contained } = state.enrolled;
  const cards = contained.filter((card) => holderOf(state, card) === NOBODY);
  for (const holder of container)
    for (let card = firstIn(state, holder); card !== NOBODY; card = nextAfter(state, card))
      cards.push(card);
  return cards;
}

/**
 * The secret for the fields that are printed on a card's face. `pile` says which unseen cards
 * could be each other, and `allows` rules out a face for a place, as for any secret.
 */
export function hiddenFace<State extends WithCards>(
  pile: NonNullable<Secret<State>['pile']>,
  allows?: Secret<State>['allows'],
): Secret<State> {
  return { seenBy: hasSeen, places: inOrderOfPlace, pile, allows };
}
