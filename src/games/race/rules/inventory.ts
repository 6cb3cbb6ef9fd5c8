import type { Candidates } from '../../../engine/flow/verbs.ts';
import { type Entity, NOBODY, NONE } from '../../../engine/state/fields.ts';
import {
  countIn,
  firstIn,
  fits,
  holderOf,
  itemAt,
  itemsIn,
  nextAfter,
  putLast,
  type SlotRules,
} from '../../../systems/slots.ts';
import type { Power, Treasure } from '../content/compile.ts';
import { LARGEST_CONTAINER, MOST_TREASURES } from '../content/schema.ts';
import type { Container, ItemAction, RaceEvent } from '../view.ts';
import {
  hasSeen,
  homesOf,
  isPublic,
  showTo,
  topOf,
  treasureDeck,
  treasureOf,
  turnFaceUp,
} from './cards.ts';
import { classOf, seatOf } from './players.ts';
import { CONTAINERS, type State } from './state.ts';

const WORN = 1;
const HANDS = 2;

type Payload = Extract<RaceEvent, { type: 'ItemLogged' }>['payload'];

export function containerOf(state: State, player: Entity, container: Container): Entity {
  // The five pools lie one after another, in the order of `CONTAINERS`.
  return state.worn[seatOf(state, player)] + CONTAINERS.indexOf(container) * state.players.length;
}

function kindOf(state: State, holder: Entity): Container {
  return CONTAINERS[Math.floor((holder - state.worn[0]) / state.players.length)];
}

/** Which of its owner's containers an item is in. */
export function placeOf(state: State, card: Entity): Container {
  return kindOf(state, holderOf(state, card));
}

export function capacityOf(state: State, player: Entity, container: Container): number {
  if (container === 'overflow') return MOST_TREASURES;
  if (container === 'worn') return WORN;
  return container === 'hands' ? HANDS : classOf(state, player)[container];
}

export function accepts(treasure: Treasure, container: Container): boolean {
  return container === 'overflow' || homesOf(treasure).includes(container);
}

const SLOTS: SlotRules<State> = {
  capacity: (state, holder) =>
    capacityOf(
      state,
      state.players[(holder - state.worn[0]) % state.players.length],
      kindOf(state, holder),
    ),
  accepts: (state, holder, card) => accepts(treasureOf(state, card), kindOf(state, holder)),
};

export function fitsIn(state: State, player: Entity, container: Container, card: Entity): boolean {
  return fits(state, SLOTS, containerOf(state, player, container), card);
}

export function carried(state: State, player: Entity, container: Container): Entity[] {
  return itemsIn(state, containerOf(state, player, container));
}

export function countOf(state: State, player: Entity, container: Container): number {
  return countIn(state, containerOf(state, player, container));
}

export function belongingsOf(state: State, player: Entity): Entity[] {
  const cards: Entity[] = [];
  for (const container of CONTAINERS) {
    for (
      let card = firstIn(state, containerOf(state, player, container));
      card !== NOBODY;
      card = nextAfter(state, card)
    )
      cards.push(card);
  }
  return cards;
}

/** The item in a slot such as `backpack-1`, or `NOBODY`. */
export function itemInSlot(state: State, player: Entity, slot: number): Entity {
  const container = Math.min(Math.floor(slot / LARGEST_CONTAINER), CONTAINERS.length - 1);
  return itemAt(
    state,
    containerOf(state, player, CONTAINERS[container]),
    slot - container * LARGEST_CONTAINER,
  );
}

export function slotOf(state: State, card: Entity): number {
  return (
    CONTAINERS.indexOf(placeOf(state, card)) * LARGEST_CONTAINER +
    itemsIn(state, holderOf(state, card)).indexOf(card)
  );
}

export function offerSlots(state: State, player: Entity, list: Candidates, second = 0): void {
  for (let container = 0; container < CONTAINERS.length; container++) {
    const count = countOf(state, player, CONTAINERS[container]);
    for (let place = 0; place < count; place++)
      list.offer(container * LARGEST_CONTAINER + place, second);
  }
}

/** The earliest-acquired item that passes the test and is where it can be used, or `NOBODY`. */
export function readyItem(
  state: State,
  player: Entity,
  test: (treasure: Treasure, card: Entity) => boolean,
): Entity {
  for (const container of ['bandolier', 'hands'] as const) {
    for (
      let card = firstIn(state, containerOf(state, player, container));
      card !== NOBODY;
      card = nextAfter(state, card)
    ) {
      if (test(treasureOf(state, card), card)) return card;
    }
  }
  return NOBODY;
}

export function itemWith(state: State, player: Entity, power: Power): Entity {
  return readyItem(state, player, (treasure) => treasure.power === power);
}

/** Whether, as far as the whole table knows, the player may have such a card ready. */
export function couldHold(state: State, player: Entity, power: Power): boolean {
  const mayBe = (treasure: Treasure, card: Entity): boolean =>
    isPublic(state, card)
      ? treasure.power === power
      : state.content.treasures.some(
          (each) =>
            each.power === power &&
            each.tier === state.card.tier[card] &&
            each.category === 'small',
        );
  return readyItem(state, player, mayBe) !== NOBODY;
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
    actorUid: seatOf(state, player),
    itemId,
    itemName,
    actionType,
    payload: payload ?? {},
    message,
  });
}

export function gain(state: State, player: Entity, card: Entity, container: Container): void {
  showTo(state, card, player);
  putLast(state, containerOf(state, player, container), card);
  state.tally.gained[player]++;
  state.ledger?.offer(treasureOf(state, card), seatOf(state, player));
}

/** Into free Bandolier or Backpack space, never an equipped slot, or else into overflow. */
export function stowingPlace(state: State, player: Entity, card: Entity): Container {
  const home = homesOf(treasureOf(state, card)).at(-1) as Container;
  return fitsIn(state, player, home, card) ? home : 'overflow';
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
  gain(
    state,
    taker,
    card,
    countOf(state, taker, home) < capacityOf(state, taker, home) ? home : 'overflow',
  );
}
