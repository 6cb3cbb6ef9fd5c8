import { byId, call, type Entity, type Entry, type Options, picksIn } from 'turnwright';
import {
  type Deck,
  itemsIn,
  placeOnSharedTile,
  putLast,
  shuffle,
  turnFaceUp,
} from 'turnwright/systems';
import { TIERS } from '../content/schema.ts';
import { chanceDeck, enemyDeck, treasureDeck, treasureOf } from './cards.ts';
import { bestFreePlace, containerOf } from './items/containers.ts';
import { classOf, seatOf } from './players.ts';
import { D6, type State } from './state.ts';

function fillDecks(
  state: State,
  cards: readonly Entity[],
  kinds: Int32Array,
  table: readonly (Entry & { copies: number; tier?: number })[],
  deckOf: (state: State, tier: number) => Deck,
): void {
  let next = 0;
  for (const { index, copies, tier = 0 } of table) {
    const { pile } = deckOf(state, tier);
    for (let copy = 0; copy < copies; copy++) {
      const card = cards[next++];
      kinds[card] = index;
      state.card.tier[card] = tier;
      putLast(state, pile, card);
    }
  }
}

/** They come out of the decks before the shuffle, and gear starts equipped (R108). */
function handOutStartingItems(state: State, player: Entity): void {
  for (const treasure of classOf(state, player).startsWith) {
    const card = itemsIn(state, treasureDeck(state, treasure.tier).pile).find(
      (each) => treasureOf(state, each) === treasure,
    );
    if (card === undefined) continue;
    turnFaceUp(state, card);
    putLast(state, containerOf(state, player, bestFreePlace(state, player, card)), card);
  }
}

/** Highest d6 first; each tied group rolls again among itself (R107). */
function rollTurnOrder(state: State, players: readonly Entity[]): Entity[] {
  if (players.length < 2) return [...players];
  const rolls = players.map((player) => {
    const roll = state.dice.order.roll(D6, 'turn order');
    state.report?.({ type: 'OrderRolled', playerId: seatOf(state, player), roll });
    return roll;
  });
  const ranked: Entity[] = [];
  for (let face = D6; face > 0; face--) {
    const tied = players.filter((_, place) => rolls[place] === face);
    if (tied.length > 0) ranked.push(...rollTurnOrder(state, tied));
  }
  return ranked;
}

export function setUp(state: State, options: Options): void {
  const { content, players } = state;
  fillDecks(state, state.treasures, state.treasure.kind, content.treasures, treasureDeck);
  fillDecks(state, state.chances, state.chance.kind, content.chances, chanceDeck);
  fillDecks(state, state.enemies, state.enemy.kind, content.enemies, enemyDeck);
  for (const [seat, id] of picksIn(options.classes).entries()) {
    const player = players[seat];
    state.player.class[player] = byId(content.classes, id).index;
    state.player.hp[player] = content.rules.maxHp;
    placeOnSharedTile(state, player, content.board.start);
    handOutStartingItems(state, player);
  }
  const decks = [chanceDeck(state)];
  for (let tier = 1; tier <= TIERS; tier++)
    decks.push(treasureDeck(state, tier), enemyDeck(state, tier));
  for (const { pile, dice } of decks) shuffle(state, pile, dice);
  state.turnOrder.set(rollTurnOrder(state, players));
  call(state.race);
}
