// Moving the cards of `deckSystem`. Each move keeps right who has seen which card.
import { refuse } from '../../engine/checks/values.ts';
import { markUsed } from '../../engine/content/tables.ts';
import { unknownName } from '../../engine/errors.ts';
import { among, type Param, type ParamOptions } from '../../engine/flow/params.ts';
import type { BaseState, GameEvent } from '../../engine/state/declaration.ts';
import { type Entity, entity, NOBODY, NONE, type Seat } from '../../engine/state/fields.ts';
import { NO_SEAT, withSeat } from '../../engine/state/seat-sets.ts';
import { hasSeen, showTo, shuffle, turnFaceDown, turnFaceUp } from '../cards.ts';
import { countIn, firstIn, holderOf, itemsIn, nextAfter, putFirst, putLast } from '../slots.ts';
import { faceOf, type WithDecks } from './zones.ts';

type State = WithDecks & BaseState;

/** Whoever has seen a card follows it. */
function put(state: State, card: Entity, zone: Entity): void {
  const info = state.zoneInfo[zone];
  const from = holderOf(state, card);
  if (info === undefined || from === NOBODY)
    refuse(
      info
        ? `There is no card ${card} to move; was its zone empty?`
        : 'A card can only move to a zone, such as state.deck or state.hands[seat]',
    );
  state.face.playedBy[card] = info.isSharedRow ? state.zoneInfo[from].owner : NONE;
  (info.isStack ? putFirst : putLast)(state, zone, card);
  if (info.seenBy === 'everyone') turnFaceUp(state, card);
  // The seats remember it, but it no longer lies open.
  if (info.seenBy === 'nobody') state.card.seenBy[card] &= ~withSeat(NO_SEAT, NONE);
  if (info.seenBy !== 'owner') return;
  showTo(state, card, info.owner);
  state.telemetry?.offer(faceOf(state, card), info.owner);
}

/** A hand is held so that the others cannot follow a card through it, even one that they have seen. */
function loseTrack(state: State, card: Entity, hand: Entity, to: Entity): void {
  const { seenBy } = state.card;
  const owner = withSeat(NO_SEAT, state.zoneInfo[hand].owner);
  const isFaceUp = state.zoneInfo[to]?.seenBy === 'everyone';
  const sawIt = seenBy[card];
  for (let held = firstIn(state, hand); held !== NOBODY; held = nextAfter(state, held)) {
    if (!isFaceUp) seenBy[held] &= owner;
    else if (state.face.entry[held] === state.face.entry[card]) seenBy[held] &= sawIt | owner;
  }
}

/** Moves a card from wherever it is: onto the top of a stack, or to the end of a hand or a row. */
export function moveCard(state: State, card: Entity, to: Entity): void {
  const from = holderOf(state, card);
  if (state.zoneInfo[from]?.seenBy === 'owner' && countIn(state, from) > 1)
    loseTrack(state, card, from, to);
  put(state, card, to);
  state.onChange?.();
}

/** Moves `count` cards from the top of a zone to another, or to each of several in turn, for as long as it has any. */
export function deal(state: State, from: Entity, to: Entity | readonly Entity[], count = 1): void {
  for (let dealt = 0; dealt < count; dealt++)
    for (const zone of typeof to === 'number' ? [to] : to)
      if (countIn(state, from) > 0) put(state, firstIn(state, from), zone);
  state.onChange?.();
}

/** Moves every card of one zone, or of several, to another. */
export function moveAll(state: State, from: Entity | readonly Entity[], to: Entity): void {
  for (const zone of typeof from === 'number' ? [from] : from)
    for (const card of itemsIn(state, zone)) put(state, card, to);
  state.onChange?.();
}

/** Each zone's cards go to the next in the list, and the last's to the first: two hands swap, and all pass round. */
export function passCards(state: State, zones: readonly Entity[]): void {
  const held = zones.map((zone) => itemsIn(state, zone));
  const [first, second] = zones.map((zone) => state.seatNames[state.zoneInfo[zone].owner]);
  if (state.report && first && second) {
    const text =
      zones.length === 2
        ? `${first} and ${second} swap cards.`
        : `Cards pass on, from ${first} to ${second}.`;
    const moves = held.filter(({ length }) => length > 0).length;
    state.report({ type: 'passed', moves, text } as GameEvent);
  }
  for (const [place, cards] of held.entries()) {
    for (const card of cards) put(state, card, zones[(place + 1) % zones.length]);
    state.onChange?.();
  }
}

/**
 * Shuffles a deck, once the cards of the zones `from` have joined it. `'all'` gathers every card of the game.
 */
export function reshuffle(
  state: State,
  deck: Entity,
  from: Entity | readonly Entity[] | 'all' = deck,
): void {
  const zones =
    from === 'all' ? state.enrolled.container : typeof from === 'number' ? [from] : from;
  for (const zone of zones) {
    if (zone === deck) continue;
    for (const card of itemsIn(state, zone)) {
      turnFaceDown(state, card);
      state.face.playedBy[card] = NONE;
      putLast(state, deck, card);
    }
  }
  shuffle(state, deck, state.dice.shuffles);
  state.onChange?.();
}

/** Lets some seats see a card or several, or everybody. They know it until it is shuffled, or lost in a hand. */
export function showCard(
  state: State,
  cards: Entity | readonly Entity[],
  to?: readonly Seat[],
): void {
  for (const card of typeof cards === 'number' ? [cards] : cards) {
    if (to === undefined) turnFaceUp(state, card);
    else for (const seat of to) showTo(state, card, seat);
  }
  state.onChange?.();
}

/**
 * A parameter: a card in this zone that the asked seat can see. Where each seat has such a zone, it
 * is that seat's own. The lab counts the card as used.
 */
export function cardIn<Game extends State>(
  zone: keyof Game & string,
  options?: ParamOptions,
): Param<Game> {
  const list = (state: Game): Entity[] => {
    const zones = state[zone] as Entity | readonly Entity[];
    const { seat } = state.match;
    return itemsIn(state, typeof zones === 'number' ? zones : zones[seat]).filter((card) =>
      hasSeen(state, card, seat),
    );
  };
  return {
    ...among(entity(), list, {
      ask: 'Choose a card.',
      whyNot: 'That card cannot be chosen now.',
      ...options,
    }),
    findMistake({ pools = {} }) {
      const zones = Object.keys(pools).filter((name) =>
        pools[name].components?.includes('container'),
      );
      return zones.includes(zone)
        ? undefined
        : `cardIn names an ${unknownName('zone of deckSystem', zone, zones)}`;
    },
    entryOf: (state, card) => faceOf<State>(state, card),
    onPlay: (state, card) => markUsed(state, faceOf<State>(state, card)),
  };
}
