import { checkSeenBy } from '../checks/fields.ts';
import { described, refuse } from '../checks/values.ts';

/** A piece, a card or any other member of a pool. Components are indexed by it. */
export type Entity = number;
/** A place at the table, numbered from 0. */
export type Seat = number;

/** No entity: bitecs counts from 1. */
export const NOBODY: Entity = 0;
/** No member of a table, no seat, no tile. */
export const NONE = -1;
/** The table of the places on the board. Their order is fixed by geometry, and no version changes it. */
export const TILES = 'tiles';
/** The table of the seats, and the name of their number in a shape. */
export const SEATS = 'seats';
/** The most that a field can hold. */
export const MAX_INT = 0x7fffffff;

/**
 * One declared value: its range, its start and who sees it. `Value` is what a record shows for it;
 * components and grids always show numbers.
 */
export interface Field<Value = unknown> {
  readonly kind: 'number' | 'flag' | 'entity' | 'member' | 'word';
  readonly initial: number;
  /** `everyone`, `nobody`, `owner` (in a grid or pool with one place a seat), or the name of one of the game's secrets. */
  readonly seenBy: string;
  readonly min?: number;
  readonly max?: number;
  readonly table?: string;
  /** The pool that an entity is from, where it is one of a verb's parameters. */
  readonly pool?: string;
  readonly words?: readonly Value[];
  /** The field is repeated for each member of this table. */
  readonly per?: string;
  /** @internal Its number is a set of seats. */
  readonly isSeatSet?: boolean;
}

export type Fields = Readonly<Record<string, Field>>;

/** A whole number, with both bounds allowed. It starts at 0, or as near as it can. */
export function int(min: number, max: number): Field<number> {
  if (![min, max].every((bound) => typeof bound === 'number' && (bound | 0) === bound) || min > max)
    refuse(
      `int(${described(min)}, ${described(max)}) needs whole numbers of 32 bits, the lower one first, as in int(0, 9)`,
    );
  const initial = Math.max(min, Math.min(max, 0));
  return { kind: 'number', initial, seenBy: 'nobody', min, max };
}

/** A whole number from 0 up, or `NONE`, as which it starts: a bid, until it is made. It is set, where an `int` is gained and lost. */
export function intOrNone(max: number): Field<number> {
  return { ...int(0, max), min: NONE, initial: NONE };
}

/** Holds a count that content can push without end to `MAX_INT`, where 32 bits would wrap round. */
export function capped(count: number): number {
  return Math.min(MAX_INT, count);
}

/** A yes or no, which starts as no. A component or a grid holds it as 1 or 0. */
export function flag(): Field<boolean> {
  return { kind: 'flag', initial: 0, seenBy: 'nobody' };
}

/** An entity, or `NOBODY`. As a verb's parameter, it may be held to one pool. */
export function entity(pool?: string): Field<Entity> {
  return { kind: 'entity', initial: NOBODY, seenBy: 'nobody', pool };
}

/** An index into a content table or a declared one, or `NONE`. Files hold the member's name. */
export function member(table: string): Field<number> {
  return { kind: 'member', initial: NONE, seenBy: 'nobody', table };
}

/** A seat, or `NONE`. Commands and files hold its name. */
export function seat(): Field<Seat> {
  return member(SEATS);
}

/** A tile of the board, or `NONE`. */
export function tile(): Field<number> {
  return member(TILES);
}

/** One of a fixed list of words; it starts as the first. */
export function oneOf<const Word extends string>(...words: Word[]): Field<Word> {
  return { kind: 'word', initial: 0, seenBy: 'nobody', words };
}

/** A component field with one array for each member of a table: `left[status][entity]`. */
export function perMember(table: string, field: Field): Field & { readonly per: string } {
  return { ...field, per: table };
}

/**
 * Says who sees these fields: `everyone`, `owner`, or the name of one of the game's `secrets`.
 * Unmarked fields are seen by nobody.
 */
export function seenBy<Group extends Fields>(viewers: string, fields: Group): Group {
  checkSeenBy(viewers, fields);
  const marked = Object.entries(fields).map(([name, field]) => [
    name,
    { ...field, seenBy: viewers },
  ]);
  return Object.fromEntries(marked) as Group;
}

/** Marks fields as seen by everybody, as if face up on the table. */
export function open<Group extends Fields>(fields: Group): Group {
  return seenBy('everyone', fields);
}
