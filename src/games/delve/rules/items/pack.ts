// The lettered pack, and the gear slots within it.
import { markUsed } from '../../../../engine/content/tables.ts';
import { type Entity, NOBODY } from '../../../../engine/state/fields.ts';
import { firstIn, nextAfter, putLast, type SlotRules } from '../../../../systems/slots.ts';
import { LETTERS, type Slot, type State } from '../state.ts';
import {
  categoryOf,
  destroy,
  detach,
  knownKind,
  learn,
  makeItem,
  slot,
  trueKind,
} from './things.ts';

const FINGERS = 2;

/** The gear slot that an item goes in, if any. */
export function slotFor(state: State, thing: Entity): Slot | undefined {
  const category = categoryOf(state, thing);
  if (category === 'light') return trueKind(state, thing).radius > 0 ? category : undefined;
  return category === 'weapon' || category === 'armour' || category === 'ring'
    ? category
    : undefined;
}

export const slotRules: SlotRules<State> = {
  capacity(state, holder) {
    if (holder === slot(state, 'pack')) return LETTERS.length;
    return holder === slot(state, 'ring') ? FINGERS : 1;
  },
  accepts: (state, holder, thing) =>
    holder === slot(state, 'pack') || holder === slot(state, slotFor(state, thing) ?? 'pack'),
};

export function hasFreeLetter({ lettered }: State): boolean {
  return lettered.includes(NOBODY);
}

/** The stack in the pack that an item would join, or `NOBODY`: flasks do, and torches of equal fuel. */
export function stackFor(state: State, thing: Entity): Entity {
  const { item } = state;
  const kind = knownKind(state, thing);
  if (kind === undefined || kind.fuel === 0 || kind.holds > 0) return NOBODY;
  for (
    let other = firstIn(state, slot(state, 'pack'));
    other !== NOBODY;
    other = nextAfter(state, other)
  ) {
    if (
      other !== thing &&
      knownKind(state, other) === kind &&
      item.charge[other] === item.charge[thing]
    )
      return other;
  }
  return NOBODY;
}

function assignLetter(state: State, thing: Entity): void {
  state.item.isFound[thing] = 1;
  state.lettered[state.lettered.indexOf(NOBODY)] = thing;
}

/** Puts a lettered item back in the pack. Returns it, or the stack that it has joined. */
export function unequip(state: State, thing: Entity): Entity {
  const stack = stackFor(state, thing);
  if (stack === NOBODY) {
    putLast(state, slot(state, 'pack'), thing);
    return thing;
  }
  state.item.count[stack] += state.item.count[thing];
  destroy(state, thing);
  return stack;
}

/** Takes an item into the pack, which must have a letter or a stack for it. */
export function stow(state: State, thing: Entity): Entity {
  detach(state, thing);
  state.item.isFound[thing] = 1;
  if (stackFor(state, thing) === NOBODY) assignLetter(state, thing);
  return unequip(state, thing);
}

function splitOff(state: State, stack: Entity): Entity {
  const { item } = state;
  const one = makeItem(state, trueKind(state, stack));
  item.charge[one] = item.charge[stack];
  item.count[stack]--;
  assignLetter(state, one);
  return one;
}

/** Equipping shows an item for what it is. Returns the item, which of a stack is a new one. */
export function equip(state: State, chosen: Entity): Entity {
  const thing = state.item.count[chosen] > 1 ? splitOff(state, chosen) : chosen;
  const name = slotFor(state, thing) as Slot;
  const old = firstIn(state, slot(state, name));
  putLast(state, slot(state, name), thing);
  if (name !== 'ring' && old !== NOBODY) unequip(state, old);
  learn(state, thing);
  state.item.isAppraised[thing] = 1;
  markUsed(state, trueKind(state, thing), 0);
  return thing;
}
