import type { Candidates } from '../../../../engine/flow/verbs.ts';
import { type Entity, NOBODY, NONE } from '../../../../engine/state/fields.ts';
import { hasSeen, isPublic, showTo, topOf, turnFaceUp } from '../../../../systems/cards.ts';
import {
  countIn,
  firstIn,
  holderOf,
  itemAt,
  itemsIn,
  nextAfter,
  placeIn,
  putLast,
} from '../../../../systems/slots.ts';
import type { Power, Treasure } from '../../content/compile.ts';
import { MAX_CONTAINER_SIZE, MAX_TREASURES } from '../../content/schema.ts';
import type { Container, ItemAction, RaceEvent } from '../../view.ts';
import { treasureDeck, treasureOf } from '../cards.ts';
import { classOf, seatOf } from '../players.ts';
import { CONTAINERS, type State } from '../state.ts';

const WORN = 1;
const HANDS = 2;

type Payload = Extract<RaceEvent, { type: 'ItemLogged' }>['payload'];

/** A player's container by its place in `CONTAINERS`: the five pools lie in that order. */
function nthContainer({ worn, players }: State, player: Entity, place: number): Entity {
  return worn[player - players[0]] + place * players.length;
}

/** `CONTAINERS.indexOf`, in a form that costs nothing where the name is spelt out. */
export function numberOf(container: Container): number {
  if (container === 'worn') return 0;
  if (container === 'hands') return 1;
  if (container === 'bandolier') return 2;
  return container === 'backpack' ? 3 : 4;
}

export function containerOf(state: State, player: Entity, container: Container): Entity {
  return nthContainer(state, player, numberOf(container));
}

function numberOfPlace(state: State, card: Entity): number {
  return ((holderOf(state, card) - state.worn[0]) / state.players.length) | 0;
}

/** Which of its owner's containers an item is in. */
export function placeOf(state: State, card: Entity): Container {
  return CONTAINERS[numberOfPlace(state, card)];
}

export function capacityOf(state: State, player: Entity, container: Container): number {
  if (container === 'overflow') return MAX_TREASURES;
  if (container === 'worn') return WORN;
  if (container === 'hands') return HANDS;
  const { bandolier, backpack } = classOf(state, player);
  return container === 'bandolier' ? bandolier : backpack;
}

/** Anything can wait in overflow. */
export function accepts({ home, store }: Treasure, container: Container): boolean {
  return container === home || container === store || container === 'overflow';
}

export function hasRoom(state: State, player: Entity, container: Container): boolean {
  return countOf(state, player, container) < capacityOf(state, player, container);
}

export function carried(state: State, player: Entity, container: Container): Entity[] {
  return itemsIn(state, containerOf(state, player, container));
}

/** With `nextAfter`, it goes through a container without making a list. */
export function firstCarried(state: State, player: Entity, container: Container): Entity {
  return firstIn(state, containerOf(state, player, container));
}

export function countOf(state: State, player: Entity, container: Container): number {
  return countIn(state, containerOf(state, player, container));
}

/** The first item in this container or a later one of the same player, or `NOBODY`. */
function firstFrom(state: State, holder: Entity): Entity {
  const seats = state.players.length;
  for (let each = holder, end = state.overflow[seats - 1]; each <= end; each += seats) {
    const card = firstIn(state, each);
    if (card !== NOBODY) return card;
  }
  return NOBODY;
}

/** With `nextBelonging`, it goes through all that a player has, in the order of `CONTAINERS`. */
export function firstBelonging(state: State, player: Entity): Entity {
  return firstFrom(state, containerOf(state, player, 'worn'));
}

export function nextBelonging(state: State, card: Entity): Entity {
  return nextAfter(state, card) || firstFrom(state, holderOf(state, card) + state.players.length);
}

export function ownsAnything(state: State, player: Entity): boolean {
  return firstBelonging(state, player) !== NOBODY;
}

/** A fresh list, so the items may be moved while it is gone through. */
export function belongingsOf(state: State, player: Entity): Entity[] {
  const cards: Entity[] = [];
  for (let card = firstBelonging(state, player); card; card = nextBelonging(state, card))
    cards.push(card);
  return cards;
}

/** The item in a slot such as `backpack-1`, or `NOBODY`. */
export function itemInSlot(state: State, player: Entity, slot: number): Entity {
  const place = Math.min((slot / MAX_CONTAINER_SIZE) | 0, CONTAINERS.length - 1);
  return itemAt(state, nthContainer(state, player, place), slot - place * MAX_CONTAINER_SIZE);
}

export function slotOf(state: State, card: Entity): number {
  return numberOfPlace(state, card) * MAX_CONTAINER_SIZE + placeIn(state, card);
}

/** Offers each slot that holds an item, in the given container and those after it. */
export function offerSlots(
  state: State,
  player: Entity,
  list: Candidates,
  from: Container = 'worn',
): void {
  const first = firstFrom(state, containerOf(state, player, from));
  for (let card = first; card; card = nextBelonging(state, card))
    list.offer(slotOf(state, card), 0);
}

/**
 * What is in the Bandolier can be used, the earliest acquired first, and then a Lamp in hand. This
 * gives the item after `card`: the first for `NOBODY`, and `NOBODY` after the last.
 */
export function nextReady(state: State, player: Entity, card: Entity): Entity {
  const bandolier = containerOf(state, player, 'bandolier');
  const next = card === NOBODY ? firstIn(state, bandolier) : nextAfter(state, card);
  if (next !== NOBODY || state.content.rules.lampKind !== 'holdable') return next;
  const wasInBandolier = card === NOBODY || holderOf(state, card) === bandolier;
  return wasInBandolier ? firstCarried(state, player, 'hands') : NOBODY;
}

/** The first usable item of this kind, or `NOBODY`. */
export function readyItem(state: State, player: Entity, kind: number): Entity {
  let card = nextReady(state, player, NOBODY);
  while (card !== NOBODY && state.treasure.kind[card] !== kind)
    card = nextReady(state, player, card);
  return card;
}

export function itemWith(state: State, player: Entity, power: Power): Entity {
  let card = nextReady(state, player, NOBODY);
  while (card !== NOBODY && treasureOf(state, card).power !== power)
    card = nextReady(state, player, card);
  return card;
}

function couldBe(state: State, card: Entity, power: Power): boolean {
  return isPublic(state, card)
    ? treasureOf(state, card).power === power
    : state.content.hiddenPowers[state.card.tier[card] - 1].includes(power);
}

/** Whether, as far as the whole table knows, the player may have such a card ready. */
export function couldHold(state: State, player: Entity, power: Power): boolean {
  let card = nextReady(state, player, NOBODY);
  while (card !== NOBODY && !couldBe(state, card, power)) card = nextReady(state, player, card);
  return card !== NOBODY;
}

const VERBS: Readonly<Record<ItemAction, string>> = {
  Used: 'uses',
  Equipped: 'equips',
  Unequipped: 'unequips',
  Placed: 'places',
  Triggered: 'sets off',
  Dropped: 'drops',
  PickedUp: 'picks up',
};

/** Shows an item to the table, and logs what was done with it. */
export function announce(
  state: State,
  player: Entity,
  card: Entity,
  actionType: ItemAction,
  payload?: Payload,
): void {
  turnFaceUp(state, card);
  if (state.report === undefined) return;
  const { id: itemId, name: itemName } = treasureOf(state, card);
  const message = payload?.prevented
    ? `A ${itemName} prevented ${payload.prevented} HP.`
    : `${classOf(state, player).name} ${VERBS[actionType]} ${itemName}.`;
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

export function gain(state: State, player: Entity, card: Entity, container: Container): void {
  showTo(state, card, seatOf(state, player));
  putLast(state, containerOf(state, player, container), card);
  state.tally.gained[player]++;
  state.telemetry?.offer(treasureOf(state, card), seatOf(state, player));
}

/** Into free Bandolier or Backpack space, never an equipped slot, or else into overflow. */
export function stowingPlace(state: State, player: Entity, card: Entity): Container {
  const { store } = treasureOf(state, card);
  return hasRoom(state, player, store) ? store : 'overflow';
}

/** Where the item works if there is room, or else where it would be stowed. */
export function bestFreePlace(state: State, player: Entity, card: Entity): Container {
  const { home } = treasureOf(state, card);
  return hasRoom(state, player, home) ? home : stowingPlace(state, player, card);
}

export function drawTreasure(state: State, player: Entity, tier: number): void {
  const card = topOf(state, treasureDeck(state, tier));
  if (card === NOBODY) return;
  gain(state, player, card, 'overflow');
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

/** Logs that an item leaves a player, for another or for `NOBODY`, naming it only if all know it. */
export function reportLoss(state: State, player: Entity, card: Entity, taker: Entity): void {
  if (state.report === undefined) return;
  const playerId = seatOf(state, player);
  const to = taker === NOBODY ? NONE : seatOf(state, taker);
  const told = (seat: number): RaceEvent => ({
    type: 'ItemLost',
    playerId,
    to,
    tier: state.card.tier[card],
    itemId: hasSeen(state, card, seat) ? treasureOf(state, card).id : undefined,
  });
  state.report(told(NONE), { seat: playerId, event: told(playerId) });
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
  reportLoss(state, giver, card, taker);
  gain(state, taker, card, hasRoom(state, taker, home) ? home : 'overflow');
}
