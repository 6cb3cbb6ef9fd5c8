// The cards of a content table, and the zones in which they lie. A zone says who sees its cards.

import { byName, known, listOf, refuse, text } from '../../engine/checks/values.ts';
import type { StandardFields } from '../../engine/content/inferred.ts';
import type { Entry } from '../../engine/content/tables.ts';
import type { Dice } from '../../engine/dice.ts';
import type { BaseState, Pool } from '../../engine/state/declaration.ts';
import {
  type Entity,
  member,
  NONE,
  open,
  SEATS,
  type Seat,
  seat,
  seenBy,
} from '../../engine/state/fields.ts';
import type { System } from '../../engine/system.ts';
import { sumOf } from '../../engine/util/lists.ts';
import { cardSystem, hiddenFace, type WithSeenCards } from '../cards.ts';
import { putLast, shuffleInto, slotsSystem } from '../slots.ts';
import { cardsById, fillZones } from './by-id.ts';

const ZONE_KINDS = {
  deck: { seenBy: 'nobody', isStack: true, isOwned: false },
  discards: { seenBy: 'everyone', isStack: true, isOwned: false },
  row: { seenBy: 'everyone', isStack: false, isOwned: false },
  hand: { seenBy: 'owner', isStack: false, isOwned: true },
  ownDeck: { seenBy: 'nobody', isStack: true, isOwned: true },
  ownDiscards: { seenBy: 'everyone', isStack: true, isOwned: true },
  ownRow: { seenBy: 'everyone', isStack: false, isOwned: true },
} as const;

/**
 * A `deck` is a face-down stack, `discards` a face-up one, and a `row` lies spread out face up.
 * Each seat has its own `ownDeck`, `ownDiscards` or `ownRow`, and a `hand` that only it sees.
 */
export type ZoneKind = keyof typeof ZONE_KINDS;

export interface ZoneInfo {
  readonly seenBy: 'nobody' | 'owner' | 'everyone';
  /** A card that comes goes on top, where it is the first. In any other zone it is the last. */
  readonly isStack: boolean;
  readonly owner: Seat;
  /** It keeps who played each of its cards. */
  readonly isSharedRow: boolean;
}

export type Face = Entry & Partial<StandardFields>;

/** What `deckSystem` adds to the state, beside the cards' pool and the zones. */
export interface WithDecks<Table extends string = string> extends WithSeenCards {
  /** By card: the index of its entry, and what `playedBy` gives. */
  readonly face: { readonly entry: Int32Array; readonly playedBy: Int32Array };
  readonly faceTable: Table;
  /** By zone. */
  readonly zoneInfo: readonly ZoneInfo[];
  readonly dice: { readonly shuffles: Dice };
}

type Zones<Kinds> = {
  readonly [Name in keyof Kinds]: Kinds[Name] extends 'deck' | 'discards' | 'row'
    ? Entity
    : readonly Entity[];
};

function facesIn(content: unknown, table: string): readonly Face[] {
  const faces = (content as Record<string, readonly Face[] | undefined>)[table];
  if (Array.isArray(faces) && faces[0]?.serial !== undefined) return faces;
  return refuse(
    `deckSystem needs a table "${table}" in the content, with an entry for each kind of card`,
  );
}

/** The card's entry in the content. */
export function faceOf<State extends WithDecks & BaseState>(
  state: State,
  card: Entity,
): State['content'] extends Readonly<Record<State['faceTable'], readonly (infer Found)[]>>
  ? Found
  : Face {
  return (state.content as Record<string, never[]>)[state.faceTable][state.face.entry[card]];
}

/** The seat that put a card of its own into a shared `row`, as into a trick; `NONE` for any other card. */
export function playedBy({ face }: WithDecks, card: Entity): Seat {
  return face.playedBy[card];
}

/** Unseen cards could be each other if their backs are alike. */
function backOf(state: WithDecks & BaseState, card: Entity): number {
  const { back } = faceOf(state, card);
  return facesIn(state.content, state.faceTable).findIndex((face) => face.back === back);
}

function zoneInfoOf(kinds: Readonly<Record<string, ZoneKind>>, state: object): ZoneInfo[] {
  const info: ZoneInfo[] = [];
  for (const [name, kind] of Object.entries(kinds)) {
    const { seenBy, isStack, isOwned } = ZONE_KINDS[kind];
    for (const [seat, zone] of [Reflect.get(state, name) as Entity | Entity[]].flat().entries())
      info[zone] = { seenBy, isStack, owner: isOwned ? seat : NONE, isSharedRow: kind === 'row' };
  }
  return info;
}

/**
 * Cards, for a declaration's `systems`: as many of each entry of the content's `table` as its
 * `copies` say. They are `state[table]`, and begin shuffled in the first zone, which must be a `deck`.
 * A zone is `state.deck`, or `state.hands[seat]` where each seat has one. Each card also has the
 * game's own `components`.
 */
export function deckSystem<
  const Table extends string,
  const Kinds extends Record<string, ZoneKind>,
>(
  table: Table,
  zones: Kinds,
  components: readonly string[] = [],
): System<WithDecks<Table> & Zones<Kinds> & Readonly<Record<Table, readonly Entity[]>>> {
  text(table, "deckSystem's table, such as 'cards',");
  byName(
    (kind, place) => known('kind', kind, Object.keys(ZONE_KINDS), place),
    "{ deck: 'deck', hands: 'hand' }",
  )(zones, "deckSystem's zones");
  listOf(text, "['mark']")(components, "deckSystem's components");
  if (Object.hasOwn(zones, table))
    refuse(`deckSystem has both the table and a zone called "${table}"; rename the zone`);
  const kinds = Object.entries(zones);
  if (kinds[0]?.[1] !== 'deck')
    refuse("The first zone of deckSystem must be a 'deck', in which the cards begin");
  const faces = {
    name: 'faces',
    components: {
      face: { ...seenBy('face', { entry: member(table) }), ...open({ playedBy: seat() }) },
    },
  };
  const zonePools = kinds.map(([name, kind]): [string, Pool] => {
    const { isOwned } = ZONE_KINDS[kind];
    const systems = [slotsSystem.container('everyone')];
    return [name, { size: isOwned ? SEATS : 1, isSingle: !isOwned, systems }];
  });
  const size = (content: unknown): number =>
    sumOf(facesIn(content, table), ({ copies = 1 }) => copies);
  const system: System<WithDecks & BaseState> = {
    name: 'decks',
    pools: {
      [table]: { size, components, systems: [cardSystem(), faces] },
      ...Object.fromEntries(zonePools),
    },
    dice: ['shuffles'],
    aliases: cardsById,
    zones: { names: Object.keys(zones), fill: fillZones },
    secrets: { face: hiddenFace(backOf) },
    caches: (state) => ({ faceTable: table, zoneInfo: zoneInfoOf(zones, state) }),
    setUp(state) {
      const deck: Entity = Reflect.get(state, kinds[0][0]);
      let made = 0;
      for (const { index, copies = 1 } of facesIn(state.content, table)) {
        for (let copy = 0; copy < copies; copy++) {
          const card = state.enrolled.card[made++];
          state.face.entry[card] = index;
          putLast(state, deck, card);
        }
      }
      shuffleInto(state, deck, deck, state.dice.shuffles);
    },
  };
  return system as never;
}
