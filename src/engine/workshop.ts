// What a game adds to the designer's overlay. All else is built from its declaration, verbs and schema.
import type { Tree } from './content/tree.ts';
import type { Match } from './match.ts';
import type { BaseState } from './state/declaration.ts';
import { type Entity, entity, type Field } from './state/fields.ts';

/** The colour of a mark, by what it means. */
export type Tone = 'plain' | 'good' | 'bad' | 'note';

/** Something drawn on one tile of the board. */
export interface TileMark {
  readonly tile: number;
  readonly text?: string | number;
  /** Tints the tile. */
  readonly tone?: Tone;
  /** Draws an arrow from it to this tile instead. */
  readonly to?: number;
}

/** For a `MapLayer`: arrows from each tile to the next. */
export function trailMarks(tiles: readonly number[]): TileMark[] {
  return tiles.slice(1).map((to, place) => ({ tile: tiles[place], to, tone: 'note' }));
}

/** What the designer has picked, or else whoever is acting. */
export interface Focus {
  readonly tile: number;
  /** `NOBODY` if nobody stands there. */
  readonly entity: Entity;
}

/** Marks that the designer can lay over the board, such as every tile's threat. */
export interface MapLayer<State> {
  readonly label: string;
  readonly note: string;
  draw(state: State, focus: Focus): TileMark[];
}

export interface ShortcutParam {
  readonly field: Field;
  /** For an entity: the component that it must have. */
  readonly among?: string;
  /** Entities whose fields are all blank are offered too, as an empty container must be. */
  readonly mayBeVacant?: boolean;
}

/** A shortcut's parameter that is any entity with this component. */
export function entityWith(component: string): ShortcutParam {
  return { field: entity(), among: component };
}

/**
 * A change in one step. It runs on a copy, and what it changed there becomes the edit, so a log
 * replays without it. It refuses by throwing an `InputError`.
 */
export interface Shortcut<State, Param extends string = string> {
  readonly label: string;
  readonly params: Readonly<Record<Param, ShortcutParam>>;
  /** It may write to the state, and to `data`, a copy of the content in force. */
  run(state: State, given: Readonly<Record<Param, number>>, data: Tree): void;
}

/** Makes a `Shortcut`. The overlay builds its form from `params`. */
export function shortcut<State, Param extends string>(
  label: string,
  params: Record<Param, Field | ShortcutParam>,
  run: Shortcut<State, Param>['run'],
): Shortcut<State> {
  const listed = Object.entries<Field | ShortcutParam>(params).map(([name, param]) => [
    name,
    'field' in param ? param : { field: param },
  ]);
  return { label, params: Object.fromEntries(listed), run };
}

/** A number, as the sum of its base and each modifier. */
export interface Breakdown {
  readonly label: string;
  readonly total: number;
  readonly terms: readonly { readonly label: string; readonly amount: number }[];
}

/**
 * Makes a `Breakdown` from one of the rules' own functions, which notes each term in the trace that
 * it is given.
 */
export function breakdown(
  label: string,
  work: (trace: Breakdown['terms'][number][]) => number,
): Breakdown {
  const terms: Breakdown['terms'][number][] = [];
  return { label, total: work(terms), terms };
}

/** What a game adds to the designer's overlay. */
export interface Workshop<State extends BaseState = BaseState> {
  readonly layers: readonly MapLayer<State>[];
  readonly shortcuts: readonly Shortcut<State>[];
  /** The content that only the set-up reads, so that a change needs a restart. `*` is any one key. */
  readonly readAtSetUp?: readonly string[];
  /** What the timeline calls each type of event that its own words do not explain. */
  readonly eventNames?: Readonly<Record<string, string>>;
  /** Whose turn it is on the board, or `NOBODY`. */
  actor(state: State): Entity;
  /** Where an entity's numbers come from. */
  breakdowns(state: State, entity: Entity): Breakdown[];
  /** The coming turns in order, for a game on the CT clock. It may play the copy on. */
  forecast?(copy: Match<State>): Entity[];
}
