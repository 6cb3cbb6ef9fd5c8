// The game's cards and decks.
import { type Entity, NOBODY, NONE } from 'turnwright';
import { type Deck, firstIn, nextAfter, putLast, putUnder, type Tile } from 'turnwright/systems';
import type { Chance, Enemy, Treasure } from '../content/compile.ts';
import { seatOf } from './players.ts';
import type { State } from './state.ts';

export function treasureOf(state: State, card: Entity): Treasure {
  return state.content.treasures[state.treasure.kind[card]];
}

export function chanceOf(state: State, card: Entity): Chance {
  return state.content.chances[state.chance.kind[card]];
}

export function isDrawnThisTurn(state: State, chance: Entity): boolean {
  return state.chance.drawnOnTurn[chance] === state.table.turns;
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

export function putUnderDeck(state: State, card: Entity): void {
  putUnder(state, state.treasureDecks[state.card.tier[card] - 1], card);
}

export function discardTreasure(state: State, card: Entity): void {
  putLast(state, state.treasureDiscards[state.card.tier[card] - 1], card);
}

/** Puts a card on a tile, or with `NONE` notes that it has left the board. */
export function setSpot(state: State, card: Entity, tile: Tile): void {
  state.card.spot[card] = tile;
  if (tile !== NONE) putLast(state, state.onBoard[0], card);
}

/** The first such Chance card that the player has kept, or `NOBODY`. */
export function keptCard(state: State, player: Entity, keptAs: Chance['keptAs']): Entity {
  let card = firstIn(state, state.kept[seatOf(state, player)]);
  while (card !== NOBODY && chanceOf(state, card).keptAs !== keptAs) card = nextAfter(state, card);
  return card;
}
