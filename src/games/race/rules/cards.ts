// Decks, and who has seen which card.
import type { Dice } from '../../../engine/dice.ts';
import { type Entity, NOBODY, NONE, type Seat } from '../../../engine/state/fields.ts';
import { EVERY_SEAT, isInSeatSet, NO_SEAT, withSeat } from '../../../engine/state/seat-sets.ts';
import type { Secret } from '../../../engine/state/secrets.ts';
import {
  countIn,
  firstIn,
  holderOf,
  itemsIn,
  putLast,
  shuffleInto,
} from '../../../systems/slots.ts';
import type { Tile } from '../../../systems/topology.ts';
import type { Chance, Enemy, Treasure } from '../content/compile.ts';
import { activeSeat, seatOf } from './players.ts';
import type { State } from './state.ts';

export interface Deck {
  readonly pile: Entity;
  readonly discards: Entity;
  readonly dice: Dice;
}

export function treasureOf(state: State, card: Entity): Treasure {
  return state.content.treasures[state.treasure.kind[card]];
}

export function chanceOf(state: State, card: Entity): Chance {
  return state.content.chances[state.chance.kind[card]];
}

export function enemyOf(state: State, card: Entity): Enemy {
  return state.content.enemies[state.enemy.kind[card]];
}

export function treasureDeck({ treasureDecks, treasureDiscards, dice }: State, tier: number): Deck {
  return {
    pile: treasureDecks[tier - 1],
    discards: treasureDiscards[tier - 1],
    dice: tier === 1 ? dice.treasure1 : tier === 2 ? dice.treasure2 : dice.treasure3,
  };
}

export function enemyDeck({ enemyDecks, enemyDiscards, dice }: State, tier: number): Deck {
  return {
    pile: enemyDecks[tier - 1],
    discards: enemyDiscards[tier - 1],
    dice: tier === 1 ? dice.enemy1 : tier === 2 ? dice.enemy2 : dice.enemy3,
  };
}

export function chanceDeck({ chanceDecks, chanceDiscards, dice }: State): Deck {
  return { pile: chanceDecks[0], discards: chanceDiscards[0], dice: dice.chance };
}

/** The card to draw, after a reshuffle if the deck is empty; `NOBODY` if there is none (R109). */
export function topOf(state: State, { pile, discards, dice }: Deck): Entity {
  if (countIn(state, pile) === 0) {
    for (const card of itemsIn(state, discards)) turnFaceDown(state, card);
    shuffleInto(state, pile, discards, dice);
  }
  return firstIn(state, pile);
}

export function hasSeen(state: State, card: Entity, seat: Seat): boolean {
  return isInSeatSet(state.card.seenBy[card], seat);
}

export function isPublic(state: State, card: Entity): boolean {
  return hasSeen(state, card, NONE);
}

export function showTo(state: State, card: Entity, player: Entity): void {
  state.card.seenBy[card] = withSeat(state.card.seenBy[card], seatOf(state, player));
}

export function turnFaceUp(state: State, card: Entity): void {
  state.card.seenBy[card] = EVERY_SEAT;
}

export function turnFaceDown(state: State, card: Entity): void {
  state.card.seenBy[card] = NO_SEAT;
}

export function putUnderDeck(state: State, card: Entity): void {
  turnFaceDown(state, card);
  putLast(state, state.treasureDecks[state.card.tier[card] - 1], card);
}

export function discardTreasure(state: State, card: Entity): void {
  putLast(state, state.treasureDiscards[state.card.tier[card] - 1], card);
}

/** Puts a card on a tile, or with `NONE` notes that it has left the board. */
export function setSpot(state: State, card: Entity, tile: Tile): void {
  state.card.spot[card] = tile;
  if (tile !== NONE) putLast(state, state.onBoard[0], card);
}

const face: Secret<State> = { seenBy: hasSeen, pile: (state, card) => state.card.tier[card] };

export const secrets: Record<string, Secret<State>> = {
  face,
  treasureFace: {
    ...face,
    // Everybody sees which container a card is in, so an imagined card must suit it.
    allows(state, card, kind) {
      const holder = holderOf(state, card);
      const { store } = state.content.treasures[kind];
      if (state.bandolier.includes(holder)) return store === 'bandolier';
      return store === 'backpack' || !state.backpack.includes(holder);
    },
  },
  activePlayer: {
    seenBy: (state, _, seat) => state.turn.player === NOBODY || seat === activeSeat(state),
  },
};
