// Cards by the ids of their entries, as commands and positions name them.
import { InputError, knownName, wholeNumber, withContext } from '../../engine/errors.ts';
import { seatIdOf } from '../../engine/state/builtins.ts';
import type { BaseState } from '../../engine/state/declaration.ts';
import { type Entity, NONE, type Seat } from '../../engine/state/fields.ts';
import type { NamedState } from '../../engine/state/named.ts';
import { plural } from '../../engine/util/words.ts';
import { hasSeen, showTo, turnFaceDown, turnFaceUp } from '../cards.ts';
import { holderOf, itemsIn, putFirst, putLast } from '../slots.ts';
import type { Face, WithDecks } from './zones.ts';

type State = WithDecks & BaseState;

function facesOf({ content, faceTable }: State): readonly Face[] {
  return (content as Record<string, Face[]>)[faceTable];
}

/** Every id, with the cards of it that the seat can see. */
export function cardsById(state: State, seat: Seat): Map<string, Entity[]> {
  const cards = facesOf(state).map(({ id }): [string, Entity[]] => [id, []]);
  for (const card of state.enrolled.card)
    if (hasSeen(state, card, seat)) cards[state.face.entry[card]][1].push(card);
  return new Map(cards);
}

/** Such as `deck`, `hands[0]` or `hands[red]`. */
function zoneAt(state: State, key: string): Entity {
  const [name, owner] = key.split(/[[\]]/);
  const zones: Entity | readonly Entity[] = Reflect.get(state, name);
  if (typeof zones === 'number') {
    if (owner === undefined) return zones;
    throw new InputError(`there is only one, so write ${name}`);
  }
  if (owner === undefined) throw new InputError(`each seat has one, so say whose: ${name}[0]`);
  return zones[seatCalled(state, owner)];
}

/** By its number or its name. */
function seatCalled({ seatNames }: State, word: string): Seat {
  if (/^\d+$/.test(word)) return wholeNumber('the seat', word, 0, seatNames.length - 1);
  const seats = seatNames.map(seatIdOf);
  return seats.indexOf(knownName('seat', seatIdOf(word), seats));
}

/** Cards in their order, each with the seat that played it or `NONE`. */
type Listed = readonly (readonly [card: Entity, playedBy: Seat])[];

/** Takes a card out of `free` for each id, or as many as an `[id, count]` says. `red:ace` is one that Red played. */
function takeCards(
  state: State,
  zone: Entity,
  given: NamedState[string],
  free: Set<Entity>,
): Listed {
  const faces = facesOf(state);
  const ids = faces.map(({ id }) => id);
  return (Array.isArray(given) ? given : [given]).flatMap((run) => {
    const [word, count] = Array.isArray(run) ? run : [run, 1];
    const [, player, id] = /^(?:(.*):)? *(.*)/s.exec(String(word)) as string[];
    if (player !== undefined && !state.zoneInfo[zone].isSharedRow)
      throw new InputError(`only a shared row keeps who played a card, so write ${id}`);
    const playedBy = player === undefined ? NONE : seatCalled(state, player);
    const entry = ids.indexOf(knownName('card', id, ids));
    const cards = [...free].filter((card) => state.face.entry[card] === entry).slice(0, count);
    if (cards.length < count)
      throw new InputError(`the game has only ${plural(faces[entry].copies ?? 1, 'card')} "${id}"`);
    for (const card of cards) free.delete(card);
    return cards.map((card) => [card, playedBy] as const);
  });
}

/** As if it had been dealt or played there: only those who see the zone know it. */
function markAsDealt(state: State, card: Entity, zone: Entity, playedBy: Seat): void {
  const { seenBy, owner } = state.zoneInfo[zone];
  state.face.playedBy[card] = playedBy;
  turnFaceDown(state, card);
  if (seenBy === 'everyone') turnFaceUp(state, card);
  if (seenBy === 'owner') showTo(state, card, owner);
}

/** A card from the bottom of the deck takes the place of each that the zone is about to lose. */
function makeUpFor(state: State, zone: Entity, deck: Entity, free: ReadonlySet<Entity>): void {
  const backOf = (card: Entity): Face['back'] => facesOf(state)[state.face.entry[card]].back;
  for (const card of itemsIn(state, zone)) {
    const spare = free.has(card)
      ? undefined
      : itemsIn(state, deck).findLast((each) => free.has(each) && backOf(each) === backOf(card));
    if (spare !== undefined) markAsDealt(state, spare, zone, state.face.playedBy[card]);
    putLast(state, zone, spare ?? card);
  }
}

/**
 * A face-down stack gets the listed cards on top, and any other zone those alone. What it held goes
 * under the first deck, from which the zones that are not listed are kept at their sizes.
 */
export function fillZones(state: State, contents: NamedState): void {
  // The first zone that is declared has the lowest number.
  const deck = state.zoneInfo.findIndex(Boolean);
  // In the declared order, since a tool that sorts a save's keys must not change which copy goes where.
  const given = Object.keys(contents)
    .map((key) => ({ key, zone: withContext(key, () => zoneAt(state, key)) }))
    .sort((a, b) => a.zone - b.zone);
  const zones = given.map(({ zone }) => zone);
  const repeated = given.find(({ zone }, place) => zones.indexOf(zone) < place);
  if (repeated !== undefined) throw new InputError(`${repeated.key} is given twice`);
  for (const zone of zones.filter((each) => state.zoneInfo[each].seenBy !== 'nobody'))
    for (const card of itemsIn(state, zone)) {
      markAsDealt(state, card, deck, NONE);
      putLast(state, deck, card);
    }
  // The deck's copies come first, so that other zones are disturbed only where they must be.
  const free = new Set([...itemsIn(state, deck), ...state.enrolled.card]);
  const lists = given.map(({ key, zone }) =>
    withContext(key, () => takeCards(state, zone, contents[key], free)),
  );
  for (const zone of new Set(lists.flat().map(([card]) => holderOf(state, card))))
    if (zone !== deck && !zones.includes(zone)) makeUpFor(state, zone, deck, free);
  for (const [place, zone] of zones.entries())
    for (const [card, playedBy] of lists[place].toReversed()) {
      markAsDealt(state, card, zone, playedBy);
      putFirst(state, zone, card);
    }
}
