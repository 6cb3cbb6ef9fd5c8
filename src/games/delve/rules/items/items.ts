// Where items are, and how they are made, moved and destroyed.

import { type Entity, NOBODY, NONE } from 'turnwright';
import {
  firstIn,
  holderOf,
  itemsIn,
  nextAfter,
  putLast,
  type Tile,
  takeOut,
} from 'turnwright/systems';
import type { Kind } from '../../content/compile.ts';
import type { Handling } from '../../view.ts';
import { invalidateSight, LETTERS, SLOTS, type Slot, type State } from '../state.ts';
import { categoryOf, nameOf, trueKind } from './identity.ts';

export function reportItem(state: State, how: Handling, item: Entity, count?: number): void {
  state.report?.({
    type: 'handled',
    how,
    item: nameOf(state, item, count),
    category: categoryOf(state, item),
    letter: LETTERS[letterOf(state, item)] ?? '',
  });
}

export function slot({ slots }: State, name: Slot): Entity {
  let index = 0;
  while (SLOTS[index] !== name) index++;
  return slots[index];
}

/** The item in a slot (the first, of rings), or `NOBODY`. */
export function equipped(state: State, name: Slot): Entity {
  return firstIn(state, slot(state, name));
}

export function isEquipped(state: State, item: Entity): boolean {
  return holderOf(state, item) !== slot(state, 'pack');
}

/** Equipped and cursed, so that it cannot be taken off. */
export function isCursedGear(state: State, item: Entity): boolean {
  return item !== NOBODY && isEquipped(state, item) && state.item.isCursed[item] === 1;
}

/** The index in `LETTERS` of a carried item. */
export function letterOf({ lettered }: State, item: Entity): number {
  let letter = 0;
  while (letter < lettered.length && lettered[letter] !== item) letter++;
  return letter;
}

/** In the order of their letters. */
export function carried({ lettered }: State): Entity[] {
  const items: Entity[] = [];
  for (let letter = 0; letter < lettered.length; letter++)
    if (lettered[letter] !== NOBODY) items.push(lettered[letter]);
  return items;
}

/** The container of the items that the hero has seen lying on this level. */
export function floorOf({ floors, quest }: State): Entity {
  return floors[quest.depth - 1];
}

/** The container of this level's other items: those not yet seen, and those that monsters carry. */
export function hoardOf({ hoards, quest }: State): Entity {
  return hoards[quest.depth - 1];
}

/** What the hero knows to lie on a tile. */
export function itemsOn(state: State, tile: Tile): Entity[] {
  const items: Entity[] = [];
  for (let item = firstIn(state, floorOf(state)); item !== NOBODY; item = nextAfter(state, item)) {
    if (state.item.tile[item] === tile) items.push(item);
  }
  return items;
}

/** All that is on this level, seen or not. */
export function itemsOfLevel(state: State): Entity[] {
  return [...itemsIn(state, floorOf(state)), ...itemsIn(state, hoardOf(state))];
}

/** With no room for another item, one that lies about is lost: on another level, if there is any. */
function recycleItem(state: State): Entity {
  const { tile, kind } = state.item;
  const lying = state.items.filter(
    (item) => tile[item] !== NONE && kind[item] !== state.content.amulet.index,
  );
  const here = itemsOfLevel(state);
  const lost = lying.find((item) => !here.includes(item)) ?? lying[0];
  destroy(state, lost);
  return lost;
}

/** A plain item of the kind, in no place yet. */
export function makeItem(state: State, kind: Kind): Entity {
  const item = state.items.find((each) => state.item.kind[each] === NONE) ?? recycleItem(state);
  state.item.kind[item] = kind.index;
  state.item.look[item] = state.lookOf[kind.index];
  state.item.count[item] = 1;
  state.item.charge[item] = kind.fuel || kind.scaresFor;
  return item;
}

/** Takes it from wherever it is: the pack, the floor or a monster. */
export function detach(state: State, item: Entity): void {
  const { lettered } = state;
  const letter = lettered.indexOf(item);
  if (letter >= 0) lettered[letter] = NOBODY;
  takeOut(state, item);
  state.item.tile[item] = NONE;
  state.item.carrier[item] = NOBODY;
  state.item.isSensed[item] = 0;
  state.item.isWarding[item] = 0;
}

export function destroy(state: State, item: Entity): void {
  const { kind, look, isFound, isAppraised, isVisited, count, bonus, isCursed, charge } =
    state.item;
  detach(state, item);
  kind[item] = NONE;
  look[item] = NONE;
  for (const field of [isFound, isAppraised, isVisited, count, bonus, isCursed, charge])
    field[item] = 0;
}

/** Uses up one of a stack. */
export function consume(state: State, item: Entity): void {
  if (--state.item.count[item] === 0) destroy(state, item);
}

function hide(state: State, item: Entity): void {
  detach(state, item);
  state.item.isFound[item] = 0;
  putLast(state, hoardOf(state), item);
}

/** Leaves it on a tile, for the hero to find. */
export function lay(state: State, item: Entity, tile: Tile): void {
  hide(state, item);
  state.item.tile[item] = tile;
  invalidateSight(state);
}

export function giveToMonster(state: State, item: Entity, monster: Entity): void {
  hide(state, item);
  state.item.carrier[item] = monster;
}

export function layGold(state: State, amount: number, tile: Tile): void {
  const pile = makeItem(state, state.content.gold);
  state.item.charge[pile] = amount;
  lay(state, pile, tile);
}

export function markFound(state: State, item: Entity): void {
  state.item.isFound[item] = 1;
  state.item.isSensed[item] = 0;
  putLast(state, floorOf(state), item);
  state.telemetry?.offer(trueKind(state, item), 0);
}
