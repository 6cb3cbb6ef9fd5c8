// Items that change hands, and the events that log them.

import { type Entity, NOBODY, NONE, type Seat } from 'turnwright';
import { hasSeen, putLast, showTo, topOf, turnFaceUp } from 'turnwright/systems';
import type { Container, ItemAction, RaceEvent } from '../../view.ts';
import { treasureDeck, treasureOf } from '../cards.ts';
import { activeSeat, classOf, reportHindrance, seatOf, seatOrNone } from '../players.ts';
import type { State } from '../state.ts';
import { containerOf, fitsIn, placeOf } from './containers.ts';

export type ItemPayload = Extract<RaceEvent, { type: 'ItemLogged' }>['payload'];

const ACTION_WORDS: Readonly<Record<ItemAction, string>> = {
  Used: 'uses',
  Equipped: 'equips',
  Unequipped: 'unequips',
  Placed: 'places',
  Triggered: 'sets off',
  Dropped: 'drops',
  PickedUp: 'picks up',
};

/** Shows an item to everybody, and logs what was done with it. */
export function logItem(
  state: State,
  player: Entity,
  card: Entity,
  actionType: ItemAction,
  payload?: ItemPayload,
): void {
  turnFaceUp(state, card);
  if (state.report === undefined) return;
  const { id: itemId, name: itemName } = treasureOf(state, card);
  const message = payload?.prevented
    ? `A ${itemName} prevented ${payload.prevented} HP.`
    : `${classOf(state, player).name} ${ACTION_WORDS[actionType]} ${itemName}.`;
  state.report({
    type: 'ItemLogged',
    ts: state.match.commands,
    actorUid: seatOf(state, player),
    itemId,
    itemName,
    actionType,
    payload: payload ?? {},
    message,
  });
}

export function gainItem(state: State, player: Entity, card: Entity, container: Container): void {
  showTo(state, card, seatOf(state, player));
  putLast(state, containerOf(state, player, container), card);
  state.tally.gained[player]++;
  state.telemetry?.offer(treasureOf(state, card), seatOf(state, player));
}

export function drawTreasure(state: State, player: Entity, tier: number): void {
  const card = topOf(state, treasureDeck(state, tier));
  if (card === NOBODY) {
    reportHindrance(state, player, 'noCardLeft');
    return;
  }
  gainItem(state, player, card, 'overflow');
  if (player === state.turn.player) state.turn.hasNewItems = true;
  const playerId = seatOf(state, player);
  const instanceId = ++state.table.draws;
  state.report?.(
    { type: 'ItemDrawn', playerId, tier, instanceId },
    {
      seat: playerId,
      event: { type: 'ItemDrawn', playerId, itemId: treasureOf(state, card).id, tier, instanceId },
    },
  );
}

/** Reports an event about a player's item, which it names only to those who know it. */
function reportItem(
  state: State,
  playerId: Seat,
  card: Entity,
  event: { type: 'ItemLost'; to: Seat } | { type: 'ItemStowed'; container: Container },
): void {
  const eventFor = (seat: Seat): RaceEvent => ({
    ...event,
    playerId,
    tier: state.card.tier[card],
    itemId: hasSeen(state, card, seat) ? treasureOf(state, card).id : undefined,
  });
  state.report?.(eventFor(NONE), { seat: playerId, event: eventFor(playerId) });
}

/** Logs that an item leaves a player, for another or for `NOBODY`. */
export function logLoss(state: State, player: Entity, card: Entity, taker: Entity): void {
  if (state.report === undefined) return;
  reportItem(state, seatOf(state, player), card, {
    type: 'ItemLost',
    to: seatOrNone(state, taker),
  });
}

/** Logs that one of the active player's items has moved between two places out of sight. */
export function logStowing(state: State, card: Entity): void {
  if (state.report === undefined) return;
  reportItem(state, activeSeat(state), card, {
    type: 'ItemStowed',
    container: placeOf(state, card),
  });
}

/** Hands an item over. Where it lands follows from where it was, so that its kind stays hidden. */
export function handOver(
  state: State,
  giver: Entity,
  taker: Entity,
  card: Entity,
  from = placeOf(state, card),
): void {
  const home = from === 'worn' || from === 'hands' ? 'backpack' : from;
  logLoss(state, giver, card, taker);
  gainItem(state, taker, card, fitsIn(state, taker, home, card) ? home : 'overflow');
}
