// Ordered containers: decks, hands, packs and gear slots. Items are linked through the arena, so
// moving one takes the same time however many there are.
import { query } from 'bitecs';
import type { Dice } from '../engine/dice.ts';
import type { Component } from '../engine/state/declaration.ts';
import {
  type Entity,
  entity,
  int,
  MAX_INT,
  NOBODY,
  oneOf,
  seenBy,
} from '../engine/state/fields.ts';
import type { System, SystemOverlay } from '../engine/system.ts';
import { entityWith, shortcut } from '../engine/workshop.ts';

const CONTAINER = { first: entity(), last: entity(), count: int(0, MAX_INT) };
const CONTAINED = { holder: entity(), next: entity(), previous: entity() };

export interface WithSlots {
  readonly container: Component<typeof CONTAINER>;
  readonly contained: Component<typeof CONTAINED>;
  readonly enrolled: {
    readonly container: readonly Entity[];
    readonly contained: readonly Entity[];
  };
}

/**
 * Ordered containers: decks, hands, packs and gear slots. A game enrols some pools as containers,
 * and others as the items that go in them.
 */
export const slotsSystem = {
  container: (viewers: string): System<WithSlots> =>
    slots({ container: seenBy(viewers, CONTAINER) }),
  item: (viewers: string): System<WithSlots> => slots({ contained: seenBy(viewers, CONTAINED) }),
};

function slots(components: System['components']): System<WithSlots> {
  return {
    name: 'slots',
    components,
    findMistake: ({ components: all }) =>
      all?.container && all.contained
        ? undefined
        : 'Slots need both containers and items; give one pool slotsSystem.container(…), and another slotsSystem.item(…) or cardSystem()',
    queries(ecs, { container, contained }) {
      return { container: query(ecs, [container]), contained: query(ecs, [contained]) };
    },
    findViolation,
    afterEdit(state) {
      if (findViolation(state) !== undefined) relink(state);
    },
    overlay,
  };
}

/** What a game's containers take. Capacity is derived, so that a class or an edit can change it. */
export interface SlotRules<State> {
  capacity(state: State, container: Entity): number;
  accepts(state: State, container: Entity, item: Entity): boolean;
}

/** How many items a container holds. */
export function countIn({ container }: WithSlots, holder: Entity): number {
  return container.count[holder];
}

/** A container's first item, which is the top of a deck; or `NOBODY`. */
export function firstIn({ container }: WithSlots, holder: Entity): Entity {
  return container.first[holder];
}

/** The item after this one, or `NOBODY`: for loops that allocate nothing. */
export function nextAfter({ contained }: WithSlots, item: Entity): Entity {
  return contained.next[item];
}

/** The container that an item is in, or `NOBODY`. */
export function holderOf({ contained }: WithSlots, item: Entity): Entity {
  return contained.holder[item];
}

/**
 * A container's items, first to last. The list is new, so the container may change while it is gone
 * through.
 */
export function itemsIn({ container, contained }: WithSlots, holder: Entity): Entity[] {
  const items: Entity[] = [];
  for (let item = container.first[holder]; item !== NOBODY; item = contained.next[item])
    items.push(item);
  return items;
}

/** The item at a place counted from 0, or `NOBODY`. */
export function itemAt({ container, contained }: WithSlots, holder: Entity, place: number): Entity {
  let item = container.first[holder];
  for (let passed = 0; passed < place && item !== NOBODY; passed++) item = contained.next[item];
  return item;
}

/** The item's place in its container, counted from 0. */
export function indexIn({ contained }: WithSlots, item: Entity): number {
  let place = 0;
  for (let each = contained.previous[item]; each !== NOBODY; each = contained.previous[each])
    place++;
  return place;
}

/** Whether the container has room for the item, and takes its kind. */
export function canHold<State extends WithSlots>(
  state: State,
  rules: SlotRules<State>,
  holder: Entity,
  item: Entity,
): boolean {
  return (
    countIn(state, holder) < rules.capacity(state, holder) && rules.accepts(state, holder, item)
  );
}

/** Leaves the item in no container. */
export function takeOut({ container, contained }: WithSlots, item: Entity): void {
  const holder = contained.holder[item];
  if (holder === NOBODY) return;
  const next = contained.next[item];
  const previous = contained.previous[item];
  if (previous === NOBODY) container.first[holder] = next;
  else contained.next[previous] = next;
  if (next === NOBODY) container.last[holder] = previous;
  else contained.previous[next] = previous;
  container.count[holder]--;
  contained.holder[item] = NOBODY;
  contained.next[item] = NOBODY;
  contained.previous[item] = NOBODY;
}

function append({ container, contained }: WithSlots, holder: Entity, item: Entity): void {
  const previous = container.last[holder];
  if (previous === NOBODY) container.first[holder] = item;
  else contained.next[previous] = item;
  container.last[holder] = item;
  container.count[holder]++;
  contained.holder[item] = holder;
  contained.next[item] = NOBODY;
  contained.previous[item] = previous;
}

/** Moves the item from wherever it is to the end of a container: the bottom of a deck. */
export function putLast(state: WithSlots, holder: Entity, item: Entity): void {
  takeOut(state, item);
  append(state, holder, item);
}

/** Moves the item from wherever it is to the start of a container: the top of a deck. */
export function putFirst(state: WithSlots, holder: Entity, item: Entity): void {
  const { container, contained } = state;
  takeOut(state, item);
  const next = container.first[holder];
  if (next === NOBODY) container.last[holder] = item;
  else contained.previous[next] = item;
  container.first[holder] = item;
  container.count[holder]++;
  contained.holder[item] = holder;
  contained.next[item] = next;
}

/** Moves everything in `from` to the end of `into`, in a random order. They may be the same. */
export function shuffleInto(state: WithSlots, into: Entity, from: Entity, dice: Dice): void {
  const items = dice.shuffle(itemsIn(state, from));
  const { first, last, count } = state.container;
  first[from] = NOBODY;
  last[from] = NOBODY;
  count[from] = 0;
  for (const item of items) append(state, into, item);
}

/** Rebuilds every container from its items' holders, after those were written by name. */
function relink(state: WithSlots): void {
  const { container, contained, enrolled } = state;
  const holders = contained.holder.slice();
  for (const links of [...Object.values(container), ...Object.values(contained)])
    links.fill(NOBODY);
  for (const item of enrolled.contained) {
    if (enrolled.container.includes(holders[item])) putLast(state, holders[item], item);
  }
}

/** Nothing is lost: each item that has a holder is in that container once, and in no other. */
function findViolation({ container, contained, enrolled }: WithSlots): string | undefined {
  let listed = 0;
  for (const holder of enrolled.container) {
    let previous = NOBODY;
    let count = 0;
    for (let item = container.first[holder]; item !== NOBODY; item = contained.next[item]) {
      if (contained.holder[item] !== holder || contained.previous[item] !== previous) {
        return 'an item is in two places';
      }
      previous = item;
      count++;
    }
    if (count !== container.count[holder] || previous !== container.last[holder]) {
      return 'a container has lost count of its items';
    }
    listed += count;
  }
  const held = enrolled.contained.filter((item) => contained.holder[item] !== NOBODY).length;
  return held === listed ? undefined : 'an item is missing from its container';
}

function overlay(): SystemOverlay<WithSlots> {
  return {
    shortcuts: [
      shortcut(
        'Put in a container',
        {
          what: entityWith('contained'),
          into: { ...entityWith('container'), mayBeVacant: true },
          at: oneOf('top', 'bottom'),
        },
        (state: WithSlots, { what, into, at }) =>
          (at === 0 ? putFirst : putLast)(state, into, what),
      ),
    ],
    sections: [
      {
        title: 'Containers and decks',
        style: { kind: 'counts' },
        rows: (state) =>
          state.enrolled.container
            .filter((holder) => countIn(state, holder) > 0)
            .map((entity) => ({ entity, field: 'container.count' })),
      },
    ],
    contents: (state, holder) =>
      state.enrolled.container.includes(holder)
        ? {
            count: 'container.count',
            items: itemsIn(state, holder).map((entity) => ({ entity, field: 'contained.holder' })),
          }
        : undefined,
  };
}
