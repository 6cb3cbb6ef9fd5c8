import { type Entity, NOBODY, NONE } from 'turnwright';
import { hasSeen, holderOf, isPublic, itemsIn, showTo, turnFaceUp } from 'turnwright/systems';
import { CONTAINERS } from './items/container-lookup.ts';
import { containerOf, slotRules } from './items/containers.ts';
import { belongingsOf, carried } from './items/inventory.ts';
import { isDown, seatOf, tileOf } from './players.ts';
import type { State } from './state.ts';

function playerViolation(state: State, player: Entity): string | undefined {
  const hp = state.player.hp[player];
  if (state.player.class[player] === NONE || tileOf(state, player) === NONE)
    return 'needs a class and a tile';
  if (!state.turnOrder.includes(player)) return 'is not in the turn order';
  if (hp > state.content.rules.maxHp || (hp === 0 && !isDown(state, player)))
    return `cannot have ${hp} HP`;
  if (isDown(state, player) && state.player.hasPendingTile[player])
    return 'is down with a pending tile';
  for (const container of CONTAINERS) {
    const holder = containerOf(state, player, container);
    const cards = itemsIn(state, holder);
    const isEquipped = container === 'worn' || container === 'hands';
    if (cards.length > slotRules.capacity(state, holder)) return `has too much in ${container}`;
    if (cards.some((card) => !slotRules.accepts(state, holder, card)))
      return `has the wrong kind in ${container}`;
    if (
      cards.some(
        (card) =>
          !(isEquipped ? isPublic(state, card) : hasSeen(state, card, seatOf(state, player))),
      )
    ) {
      return `has an unseen card in ${container}`;
    }
  }
  return undefined;
}

export function findViolation(state: State): string | undefined {
  const { enrolled, turn, movementHistory } = state;
  if (
    enrolled.card.some(
      (card) => (holderOf(state, card) === state.onBoard[0]) !== (state.card.spot[card] !== NONE),
    )
  ) {
    return 'a card is on a tile and elsewhere too';
  }
  for (const laid of [state.trapAt, state.ambushAt]) {
    if (laid.some((card, tile) => card !== NOBODY && state.card.spot[card] !== tile))
      return 'a tile holds a card that is elsewhere';
  }
  for (const player of state.players) {
    const found = playerViolation(state, player);
    if (found !== undefined) return `players[${seatOf(state, player)}] ${found}`;
  }
  const endsElsewhere =
    turn.player !== NOBODY &&
    movementHistory[turn.historyLength - 1] !== tileOf(state, turn.player);
  return endsElsewhere ? 'the movement history does not end on the active player' : undefined;
}

/** Lets an edit give a player's tile or a card's holder alone. */
export function afterEdit(state: State): void {
  const { turn, movementHistory } = state;
  for (const player of state.players) {
    for (const card of belongingsOf(state, player)) showTo(state, card, seatOf(state, player));
    for (const card of [...carried(state, player, 'worn'), ...carried(state, player, 'hands')])
      turnFaceUp(state, card);
  }
  if (
    turn.player !== NOBODY &&
    movementHistory[turn.historyLength - 1] !== tileOf(state, turn.player)
  ) {
    movementHistory.fill(NONE)[0] = tileOf(state, turn.player);
    turn.historyLength = 1;
  }
}
