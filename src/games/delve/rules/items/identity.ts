// What an item is, and how much of that the hero knows.

import { type Entity, signed } from 'turnwright';
import type { Effect, Kind } from '../../content/compile.ts';
import type { Category } from '../../content/schema.ts';
import { isNamed, type State } from '../state.ts';

export function trueKind(state: State, item: Entity): Kind {
  return state.content.items[state.item.kind[item]];
}

/** The kind of an item that has been found, if the hero knows it. */
export function knownKind(state: State, item: Entity): Kind | undefined {
  return isNamed(state, item) ? trueKind(state, item) : undefined;
}

export function isUnidentified(state: State, item: Entity): boolean {
  if (!isNamed(state, item)) return true;
  const { hasBonus, category } = trueKind(state, item);
  return (hasBonus || category === 'ring') && !state.item.isAppraised[item];
}

/** Whether an effect that works on one item could work on this one. */
export function canAffect(state: State, effect: Effect, item: Entity): boolean {
  return effect.kind === 'enchant'
    ? categoryOf(state, item) === effect.what
    : isUnidentified(state, item);
}

export function categoryOf(state: State, item: Entity): Category {
  return (knownKind(state, item) ?? state.content.looks[state.item.look[item]]).category;
}

export function weightOf(state: State, item: Entity): number {
  const { look, count } = state.item;
  return (knownKind(state, item) ?? state.content.looks[look[item]]).weight * count[item];
}

/** As the hero would call so many of it: `blue potion`, `Long Sword +1 (cursed)`, `Torch ×2`. */
export function nameOf(state: State, item: Entity, count = state.item.count[item]): string {
  const { look, bonus, isCursed, charge } = state.item;
  const kind = knownKind(state, item);
  if (kind === undefined) return state.content.looks[look[item]].name;
  const isAppraised = state.item.isAppraised[item] === 1;
  return [
    kind.name,
    isAppraised && kind.hasBonus && signed(bonus[item]),
    isAppraised && isCursed[item] === 1 && '(cursed)',
    kind.category === 'wand' && `(${charge[item]})`,
    count > 1 && `×${count}`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Names the item's whole kind for the rest of the game. Returns whether that is news. */
export function learnKind(state: State, item: Entity): boolean {
  if (isNamed(state, item)) return false;
  state.kindOf[state.item.look[item]] = state.item.kind[item];
  return true;
}
