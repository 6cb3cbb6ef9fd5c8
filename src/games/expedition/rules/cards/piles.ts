// Where cards lie, and how they get from one pile to another. Hands are open: the heroes co-operate.
import { type Candidates, type Entity, markUsed, NOBODY, type Seat, type Secret } from 'turnwright';
import {
  countIn,
  dealFaceUp,
  firstIn,
  hiddenFace,
  holderOf,
  itemsIn,
  nextAfter,
  putFirst,
  putLast,
  turnFaceUp,
} from 'turnwright/systems';
import type { Card } from '../../content/compile.ts';
import { Supply } from '../../content/enums.ts';
import { activeSeat } from '../heroes.ts';
import type { State } from '../state.ts';

export function faceOf(state: State, card: Entity): Card {
  return state.content.cards[state.card.kind[card]];
}

export function handOf(state: State): Entity {
  return state.hands[activeSeat(state)];
}

export function deckOf(state: State): Entity {
  return state.decks[activeSeat(state)];
}

/** The first card of this kind in a face-up pile, or `NOBODY`. */
export function findIn(state: State, pile: Entity, kind: number): Entity {
  let card = firstIn(state, pile);
  while (card !== NOBODY && state.card.kind[card] !== kind) card = nextAfter(state, card);
  return card;
}

export function findInHand(state: State, kind: number): Entity {
  return findIn(state, handOf(state), kind);
}

/** Commands name a kind of card, so only the first of each kind in a pile is offered. */
export function isFirstOfKind(state: State, card: Entity): boolean {
  return findIn(state, holderOf(state, card), state.card.kind[card]) === card;
}

export function offerKindsIn(state: State, pile: Entity, list: Candidates): void {
  for (let card = firstIn(state, pile); card !== NOBODY; card = nextAfter(state, card))
    if (isFirstOfKind(state, card)) list.offer(state.card.kind[card]);
}

export function woundsInHand(state: State): number {
  let wounds = 0;
  for (let card = firstIn(state, handOf(state)); card !== NOBODY; card = nextAfter(state, card))
    if (state.card.kind[card] === state.content.wound.index) wounds++;
  return wounds;
}

export function nonWoundsInHand(state: State): number {
  return countIn(state, handOf(state)) - woundsInHand(state);
}

export function moveAll(state: State, from: Entity, into: Entity): void {
  while (countIn(state, from) > 0) putLast(state, into, firstIn(state, from));
}

export function draw(state: State, seat: Seat, count: number): void {
  dealFaceUp(state, state.decks[seat], state.hands[seat], count);
}

/** The active hero's draw. `extra` of the cards are owed to a site that they hold. */
export function drawInTurn(state: State, wanted: number, extra = 0): void {
  const seat = activeSeat(state);
  const count = Math.min(wanted, countIn(state, deckOf(state)));
  draw(state, seat, count);
  if (count > 0)
    state.report?.({ type: 'CardsDrawn', seat, count, isExtra: count > wanted - extra });
}

export function discard(state: State, card: Entity): void {
  const seat = activeSeat(state);
  state.report?.({ type: 'CardDiscarded', seat, card: faceOf(state, card).id });
  putLast(state, state.discards[seat], card);
}

/** Artifacts are drawn blind, so they have no offer. */
export function refillOffer(state: State, supply: number): void {
  if (supply === Supply.artifact) return;
  const offer = state.offers[supply];
  dealFaceUp(
    state,
    state.supplies[supply],
    offer,
    state.content.rules.offerSize - countIn(state, offer),
  );
}

/** Where the next card of a supply would be gained from. */
export function sourcePile(state: State, supply: number): Entity {
  return supply === Supply.artifact ? state.supplies[supply] : state.offers[supply];
}

/** It goes on top of the deck, and everybody knows that it is there. */
export function gainCard(state: State, supply: number, card: Entity): void {
  if (state.telemetry)
    for (const each of itemsIn(state, state.offers[supply]))
      state.telemetry.offer(faceOf(state, each), activeSeat(state));
  turnFaceUp(state, card);
  putFirst(state, deckOf(state), card);
  state.report?.({ type: 'CardGained', seat: activeSeat(state), card: faceOf(state, card).id });
  const next = firstIn(state, state.supplies[supply]);
  refillOffer(state, supply);
  if (next !== NOBODY && holderOf(state, next) === state.offers[supply])
    state.report?.({ type: 'CardOffered', seat: activeSeat(state), card: faceOf(state, next).id });
}

/** Returns how many were taken: a hero's wound pile can run out. */
export function takeWounds(state: State, into: Entity, wanted: number): number {
  const pile = state.woundPiles[activeSeat(state)];
  const count = Math.min(wanted, countIn(state, pile));
  dealFaceUp(state, pile, into, count);
  state.tally.wounds[state.turn.hero] += count;
  markUsed(state, state.content.wound);
  return count;
}

/** Surplus healing is lost. */
export function heal(state: State, pile: Entity, max: number): void {
  const seat = activeSeat(state);
  let amount = 0;
  for (; amount < max; amount++) {
    const wound = findIn(state, pile, state.content.wound.index);
    if (wound === NOBODY) break;
    putLast(state, state.woundPiles[seat], wound);
  }
  if (amount > 0) state.report?.({ type: 'Healed', seat, amount });
}

export function woundsOwned(state: State, seat: Seat): number {
  return state.content.rules.mostWounds - countIn(state, state.woundPiles[seat]);
}

export const secrets: Record<string, Secret<State>> = {
  face: hiddenFace<State>(holderOf),
};
