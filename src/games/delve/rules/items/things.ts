// Items: where they are, and what the hero knows of them.

import { type Entity, NOBODY, NONE } from '../../../../engine/state/fields.ts';
import { signed } from '../../../../engine/util/words.ts';
import {
  firstIn,
  holderOf,
  itemsIn,
  nextAfter,
  putLast,
  takeOut,
} from '../../../../systems/slots.ts';
import type { Tile } from '../../../../systems/topology/topology.ts';
import type { Effect, Kind } from '../../content/compile.ts';
import type { Category } from '../../content/schema.ts';
import type { Handling } from '../../view.ts';
import { isNamed, LETTERS, SLOTS, type Slot, type State, stir } from '../state.ts';

export function trueKind(state: State, thing: Entity): Kind {
  return state.content.items[state.item.kind[thing]];
}

/** The kind of an item that has been found, if the hero knows it. */
export function knownKind(state: State, thing: Entity): Kind | undefined {
  return isNamed(state, thing) ? trueKind(state, thing) : undefined;
}

export function isMystery(state: State, thing: Entity): boolean {
  if (!isNamed(state, thing)) return true;
  const { hasBonus, category } = trueKind(state, thing);
  return (hasBonus || category === 'ring') && !state.item.isAppraised[thing];
}

/** Whether an effect that works on one item could work on this one. */
export function canTake(state: State, effect: Effect, thing: Entity): boolean {
  return effect.kind === 'enchant'
    ? categoryOf(state, thing) === effect.what
    : isMystery(state, thing);
}

export function categoryOf(state: State, thing: Entity): Category {
  return (knownKind(state, thing) ?? state.content.looks[state.item.look[thing]]).category;
}

export function weightOf(state: State, thing: Entity): number {
  const { item, content } = state;
  return (knownKind(state, thing) ?? content.looks[item.look[thing]]).weight * item.count[thing];
}

/** As the hero would call it: `blue potion`, `Long Sword +1 (cursed)`, `Torch ×2`. */
export function nameOf(state: State, thing: Entity): string {
  const { item, content } = state;
  const kind = knownKind(state, thing);
  if (kind === undefined) return content.looks[item.look[thing]].name;
  const isAppraised = item.isAppraised[thing] === 1;
  return [
    kind.name,
    isAppraised && kind.hasBonus && signed(item.bonus[thing]),
    isAppraised && item.isCursed[thing] === 1 && '(cursed)',
    kind.category === 'wand' && `(${item.charge[thing]})`,
    item.count[thing] > 1 && `×${item.count[thing]}`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function tell(state: State, how: Handling, thing: Entity): void {
  state.report?.({
    type: 'handled',
    how,
    item: nameOf(state, thing),
    category: categoryOf(state, thing),
    letter: LETTERS[letterOf(state, thing)] ?? '',
  });
}

/** Names the item's whole kind for the rest of the game. Returns whether that is news. */
export function learn(state: State, thing: Entity): boolean {
  if (isNamed(state, thing)) return false;
  state.kindOf[state.item.look[thing]] = state.item.kind[thing];
  return true;
}

export function slot({ slots }: State, name: Slot): Entity {
  let place = 0;
  while (SLOTS[place] !== name) place++;
  return slots[place];
}

/** The item in a slot (the first, of rings), or `NOBODY`. */
export function equipped(state: State, name: Slot): Entity {
  return firstIn(state, slot(state, name));
}

export function isEquipped(state: State, thing: Entity): boolean {
  return holderOf(state, thing) !== slot(state, 'pack');
}

/** The place in `LETTERS` of a carried item. */
export function letterOf({ lettered }: State, thing: Entity): number {
  let letter = 0;
  while (letter < lettered.length && lettered[letter] !== thing) letter++;
  return letter;
}

/** In the order of their letters. */
export function carried({ lettered }: State): Entity[] {
  const things: Entity[] = [];
  for (let letter = 0; letter < lettered.length; letter++)
    if (lettered[letter] !== NOBODY) things.push(lettered[letter]);
  return things;
}

export function floorOf({ floors, quest }: State): Entity {
  return floors[quest.depth - 1];
}

export function hoardOf({ hoards, quest }: State): Entity {
  return hoards[quest.depth - 1];
}

/** What the hero knows to lie on a tile. */
export function itemsOn(state: State, tile: Tile): Entity[] {
  const things: Entity[] = [];
  for (
    let thing = firstIn(state, floorOf(state));
    thing !== NOBODY;
    thing = nextAfter(state, thing)
  ) {
    if (state.item.tile[thing] === tile) things.push(thing);
  }
  return things;
}

/** All that is on this level, seen or not. */
export function itemsOfLevel(state: State): Entity[] {
  return [...itemsIn(state, floorOf(state)), ...itemsIn(state, hoardOf(state))];
}

/** With no room for another item, one that lies about is lost: on another level, if there is any. */
function makeRoom(state: State): Entity {
  const { item, content } = state;
  const lying = state.items.filter(
    (thing) => item.tile[thing] !== NONE && item.kind[thing] !== content.amulet.index,
  );
  const here = itemsOfLevel(state);
  const lost = lying.find((thing) => !here.includes(thing)) ?? lying[0];
  destroy(state, lost);
  return lost;
}

/** A plain item of the kind, in no place yet. */
export function makeItem(state: State, kind: Kind): Entity {
  const { item, items } = state;
  const unused = item.kind.indexOf(NONE, items[0]);
  const thing = unused < 0 ? makeRoom(state) : unused;
  item.kind[thing] = kind.index;
  item.look[thing] = state.lookOf[kind.index];
  item.count[thing] = 1;
  item.charge[thing] = kind.fuel || kind.scaresFor;
  return thing;
}

/** Takes it from wherever it is: the pack, the floor or a monster. */
export function detach(state: State, thing: Entity): void {
  const { item, lettered } = state;
  const letter = lettered.indexOf(thing);
  if (letter >= 0) lettered[letter] = NOBODY;
  takeOut(state, thing);
  item.tile[thing] = NONE;
  item.carrier[thing] = NOBODY;
  item.isSensed[thing] = 0;
  item.isWarding[thing] = 0;
}

export function destroy(state: State, thing: Entity): void {
  const { item } = state;
  detach(state, thing);
  item.kind[thing] = NONE;
  item.look[thing] = NONE;
  for (const field of [
    item.isFound,
    item.isAppraised,
    item.isVisited,
    item.count,
    item.bonus,
    item.isCursed,
    item.charge,
  ])
    field[thing] = 0;
}

/** Uses up one of a stack. */
export function consume(state: State, thing: Entity): void {
  if (--state.item.count[thing] === 0) destroy(state, thing);
}

function hide(state: State, thing: Entity): void {
  detach(state, thing);
  state.item.isFound[thing] = 0;
  putLast(state, hoardOf(state), thing);
}

/** Leaves it on a tile, for the hero to find. */
export function lay(state: State, thing: Entity, tile: Tile): void {
  hide(state, thing);
  state.item.tile[thing] = tile;
  stir(state);
}

export function handTo(state: State, thing: Entity, monster: Entity): void {
  hide(state, thing);
  state.item.carrier[thing] = monster;
}

export function layGold(state: State, amount: number, tile: Tile): void {
  const pile = makeItem(state, state.content.gold);
  state.item.charge[pile] = amount;
  lay(state, pile, tile);
}

export function find(state: State, thing: Entity): void {
  state.item.isFound[thing] = 1;
  state.item.isSensed[thing] = 0;
  putLast(state, floorOf(state), thing);
  state.telemetry?.offer(trueKind(state, thing), 0);
}
