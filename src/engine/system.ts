import type { QueryResult, World } from 'bitecs';
import type { BaseState, Declaration } from './state/declaration.ts';
import type { Entity, Seat } from './state/fields.ts';
import type { NamedState } from './state/named.ts';
import type { Secret } from './state/secrets.ts';
import type { MapLayer, Shortcut } from './workshop.ts';

/**
 * Logic that games share, with the state that it owns. A pool or a declaration that lists a system gets all of this.
 * `Parts` is what it adds to a game's state.
 */
export interface System<Parts = unknown> {
  /** Pools that list systems of one name are in one system. */
  readonly name: string;
  /** A game may add fields to these, or declare one again to say who sees it. */
  readonly components?: Declaration['components'];
  readonly grids?: Declaration['grids'];
  readonly records?: Declaration['records'];
  readonly pools?: Declaration['pools'];
  readonly dice?: Declaration['dice'];
  readonly secrets?: Readonly<Record<string, Secret<Parts>>>;
  /** What it needs and the declaration lacks, such as another system. */
  findMistake?(declaration: Declaration): string | undefined;
  /** Runs before the game's own. */
  setUp?(state: Parts & BaseState): void;
  /** Its bitecs queries. They run once for each match, and are then `state.enrolled`. */
  queries?(ecs: World, state: Parts): Readonly<Record<string, QueryResult>>;
  /** Scratch space, as in a declaration. */
  caches?(state: Parts): object;
  findViolation?(state: Parts): string | undefined;
  /** Brings fields that mirror others back in line. Doing it twice changes nothing more. */
  afterEdit?(state: Parts): void;
  /** @internal Other names that a command may give entities by, each with those that the seat knows by it. */
  aliases?(state: Parts, seat: Seat): Map<string, Entity[]>;
  /** @internal Its pools that a position may list the contents of, as `deck` or `hands[0]`. */
  readonly zones?: {
    readonly names: readonly string[];
    fill(state: Parts & BaseState, contents: NamedState): void;
  };
  overlay?(names: OverlayNames): SystemOverlay<Parts>;
  /** Never present: it carries the type. */
  readonly $parts?: Parts;
}

/** What the overlay knows of the present position, for a system that knows no game. */
export interface OverlayNames {
  members(table: string): readonly string[];
  /** Such as `units[2]`. */
  keyOf(entity: Entity): string;
  /** After the content that it is one of, such as `Archer`. */
  nameOf(entity: Entity): string;
  /** `NONE` while it is off the board, and undefined if it is never on one. */
  tileOf(entity: Entity): number | undefined;
}

/** One field of one entity, such as `ct.meter`. The overlay leaves it out if it is hidden. */
export interface EntityField {
  readonly entity: Entity;
  readonly field: string;
  readonly label?: string;
}

export type SectionStyle =
  /** The entities alone; with their fields' values; or with those open to editing. */
  | { readonly kind: 'links' | 'counts' | 'cells' }
  | { readonly kind: 'meters'; readonly threshold: number; readonly max: number };

/** A part of the overview in the Inspect tab. */
export interface OverviewSection<State> {
  readonly title: string;
  readonly style: SectionStyle;
  rows(state: State): EntityField[];
}

export interface SystemOverlay<State> {
  readonly layers?: readonly MapLayer<State>[];
  readonly shortcuts?: readonly Shortcut<State>[];
  readonly sections?: readonly OverviewSection<State>[];
  /**
   * For an entity that holds things: the field that counts them, and each from the top down, with
   * the field that says where it is.
   */
  contents?(state: State, entity: Entity): { count: string; items: EntityField[] } | undefined;
}
