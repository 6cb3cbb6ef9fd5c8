// The lettered pack, and the gear slots within it.

import { type Entity, markUsed, NOBODY, sumOf } from 'turnwright';
import { firstIn, nextAfter, putLast, type SlotRules } from 'turnwright/systems';
import type { Category } from '../../content/schema.ts';
import { LETTERS, type Slot, type State } from '../state.ts';
import { categoryOf, knownKind, learnKind, trueKind } from './identity.ts';
import { carried, destroy, detach, makeItem, slot } from './items.ts';

const FINGERS = 2;

/** The gear slot that an item goes in; the pack, if it cannot be equipped. */
export function slotFor(state: State, item: Entity): Slot {
  const category = categoryOf(state, item);
  if (category === 'light') return trueKind(state, item).radius > 0 ? category : 'pack';
  return category === 'weapon' || category === 'armour' || category === 'ring' ? category : 'pack';
}

export const slotRules: SlotRules<State> = {
  capacity(state, holder) {
    if (holder === slot(state, 'pack')) return LETTERS.length;
    return holder === slot(state, 'ring') ? FINGERS : 1;
  },
  accepts: (state, holder, item) =>
    holder === slot(state, 'pack') || holder === slot(state, slotFor(state, item)),
};

export function hasFreeLetter({ lettered }: State): boolean {
  return lettered.includes(NOBODY);
}

/** The stack in the pack that an item would join, or `NOBODY`: flasks do, and torches of equal fuel. */
export function stackFor(state: State, item: Entity): Entity {
  const kind = knownKind(state, item);
  if (kind === undefined || kind.fuel === 0 || kind.holds > 0) return NOBODY;
  for (
    let other = firstIn(state, slot(state, 'pack'));
    other !== NOBODY;
    other = nextAfter(state, other)
  ) {
    if (
      other !== item &&
      knownKind(state, other) === kind &&
      state.item.charge[other] === state.item.charge[item]
    )
      return other;
  }
  return NOBODY;
}

function assignLetter(state: State, item: Entity): void {
  state.item.isFound[item] = 1;
  state.lettered[state.lettered.indexOf(NOBODY)] = item;
}

/** Puts a lettered item back in the pack. Returns it, or the stack that it has joined. */
export function unequip(state: State, item: Entity): Entity {
  const stack = stackFor(state, item);
  if (stack === NOBODY) {
    putLast(state, slot(state, 'pack'), item);
    return item;
  }
  state.item.count[stack] += state.item.count[item];
  destroy(state, item);
  return stack;
}

/** Takes an item into the pack, which must have a letter or a stack for it. */
export function stow(state: State, item: Entity): Entity {
  detach(state, item);
  state.item.isFound[item] = 1;
  if (stackFor(state, item) === NOBODY) assignLetter(state, item);
  return unequip(state, item);
}

/** One of a stack, in no place yet. */
export function splitOff(state: State, stack: Entity): Entity {
  const one = makeItem(state, trueKind(state, stack));
  state.item.charge[one] = state.item.charge[stack];
  state.item.isFound[one] = 1;
  state.item.count[stack]--;
  return one;
}

/** Equipping shows an item for what it is. Returns the item, which of a stack is a new one. */
export function equip(state: State, chosen: Entity): Entity {
  const item = state.item.count[chosen] > 1 ? splitOff(state, chosen) : chosen;
  if (item !== chosen) assignLetter(state, item);
  const name = slotFor(state, item);
  const old = firstIn(state, slot(state, name));
  putLast(state, slot(state, name), item);
  if (name !== 'ring' && old !== NOBODY) unequip(state, old);
  learnKind(state, item);
  state.item.isAppraised[item] = 1;
  markUsed(state, trueKind(state, item), 0);
  return item;
}

function carriedOf(state: State, category: Category): Entity[] {
  return carried(state).filter((item) => categoryOf(state, item) === category);
}

export function foodCarried(state: State): number {
  return sumOf(carriedOf(state, 'food'), (food) => state.item.count[food]);
}

/** In turns, of lights and oil together. */
export function fuelCarried(state: State): number {
  const { count, charge } = state.item;
  return sumOf(carriedOf(state, 'light'), (light) => count[light] * charge[light]);
}
