import type { Match } from '../../engine/match.ts';
import { MatchObserver } from '../../engine/observer.ts';
import { type Arena, cellPath } from '../../engine/state/arena.ts';
import type { Scalar } from '../../engine/state/domain.ts';
import {
  type Entity,
  entity as entityField,
  type Field,
  NOBODY,
  NONE,
  type Seat,
  TILES,
} from '../../engine/state/fields.ts';
import type { Column, Layout, PoolRange } from '../../engine/state/layout.ts';
import type { Mask } from '../../engine/state/secrets.ts';
import type { EntityField, OverlayNames } from '../../engine/system.ts';
import { groupBy } from '../../engine/util/lists.ts';

/** Something that can be inspected: `units[2]`, `tiles[3,4]`, a record, a step or a grid. */
export interface Link {
  readonly key: string;
  readonly name: string;
}

/** What can be typed into a field: one of a list in the catalogue, a flag or a number. */
export type Range =
  | { readonly kind: 'name'; readonly list: string }
  | { readonly kind: 'word'; readonly words: readonly string[] }
  | { readonly kind: 'flag' }
  | { readonly kind: 'number'; readonly min: number; readonly max: number };

export interface CellView {
  /** As edits and scenarios name it. */
  readonly path: string;
  readonly label: string;
  readonly range: Range;
  /** Undefined if it is hidden from the chosen seat. */
  readonly value: Scalar | undefined;
  /** Present if the last entry of the log changed it, and it could be seen before. */
  readonly before?: Scalar;
  readonly link?: Link;
  /** Its numbers are sets of seats. */
  readonly isSeatSet?: boolean;
}

export const ENTITIES = 'entities';
/** So many deals of what is hidden seldom agree by chance. */
const DEALS = 12;

export function rangeOf({ kind, table, words, min = 0, max = 0 }: Field): Range {
  if (kind === 'entity' || kind === 'member') return { kind: 'name', list: table ?? ENTITIES };
  if (kind === 'word') return { kind, words: words as string[] };
  return kind === 'flag' ? { kind } : { kind, min, max };
}

/** Reads a position by name, as one seat or as one who sees all. It knows no game. */
export class StateReader implements OverlayNames {
  readonly layout: Layout;
  /** The places of the live columns, by the record, step, pool or grid that they belong to. */
  readonly groups: Map<string, number[]>;
  /** The position before the last entry of the log. */
  readonly before: Arena;
  private readonly isHidden: Mask | undefined;
  private readonly wasHidden: Mask | undefined;

  constructor(
    readonly match: Match,
    before: Match,
    private readonly seat: Seat | undefined,
  ) {
    this.layout = match.arena.layout;
    const { columns } = this.layout;
    this.groups = groupBy(columns.keys(), (place) => columns[place].path.split('.', 1)[0]);
    this.groups.delete('pages');
    this.before = before.arena;
    this.isHidden = seat === undefined ? undefined : match.visibility.maskFor(seat);
    this.wasHidden = seat === undefined ? undefined : before.visibility.maskFor(seat);
  }

  /** Undefined if it is hidden. */
  raw(place: number, index: number): number | undefined {
    return this.isHidden?.(place, index) ? undefined : this.match.arena.cells[place][index];
  }

  /** What `work` lists on a copy. For a seat, only what it lists however the hidden things are dealt. */
  deduce<Item>(work: (copy: Match) => Item[]): Item[] {
    if (this.seat === undefined) return work(this.match.fork());
    const observer = new MatchObserver(this.match);
    observer.seat = this.seat;
    observer.dice.seed('deals');
    let items = work(observer.sampleWorld());
    for (let deal = 1; deal < DEALS && items.length > 0; deal++) {
      const again = new Set(work(observer.sampleWorld()).map((item) => JSON.stringify(item)));
      items = items.filter((item) => again.has(JSON.stringify(item)));
    }
    return items;
  }

  cell(place: number, index: number, label?: string): CellView {
    const column = this.layout.columns[place];
    const { field, domain } = column;
    const path = cellPath(column, index);
    const raw = this.raw(place, index);
    const earlier = this.wasHidden?.(place, index) ? undefined : this.before.cells[place][index];
    const view = { path, label: label ?? path, range: rangeOf(field) };
    if (raw === undefined) return { ...view, value: undefined };
    const link = field.kind === 'entity' && raw !== NOBODY ? this.entityLink(raw) : undefined;
    return {
      ...view,
      value: domain.write(raw),
      before: earlier === undefined || earlier === raw ? undefined : domain.write(earlier),
      link,
      isSeatSet: field.isSeatSet,
    };
  }

  poolOf(entity: Entity): PoolRange {
    return this.layout.pools.findLast(({ first }) => first <= entity) as PoolRange;
  }

  /** The columns of an entity's pool, and its index in them. */
  columnsOf(entity: Entity): { index: number; columns: [place: number, column: Column][] } {
    const { name, first } = this.poolOf(entity);
    const places = this.groups.get(name) ?? [];
    return {
      index: entity - first,
      columns: places.map((place) => [place, this.layout.columns[place]]),
    };
  }

  /** Undefined if the entity lacks the field, or it is hidden. */
  cellOf({ entity, field, label }: EntityField): CellView | undefined {
    const { index, columns } = this.columnsOf(entity);
    const found = columns.find(([, { path }]) => path.slice(path.indexOf('.') + 1) === field);
    const cell = found && this.cell(found[0], index, label);
    return cell?.value === undefined ? undefined : cell;
  }

  members(table: string): readonly string[] {
    return this.layout.members(table);
  }

  entities(component?: string): Entity[] {
    return this.layout.pools
      .filter(({ components }) => component === undefined || components.includes(component))
      .flatMap(({ first, size }) => Array.from({ length: size }, (_, index) => first + index));
  }

  /** It is a place in its pool that nothing has taken, as far as can be seen. */
  isVacant(entity: Entity): boolean {
    const { index, columns } = this.columnsOf(entity);
    return columns.every(
      ([place, { field }]) => (this.raw(place, index) ?? field.initial) === field.initial,
    );
  }

  entityLink(entity: Entity): Link {
    return { key: this.keyOf(entity), name: this.nameOf(entity) };
  }

  keyOf(entity: Entity): string {
    return String(this.layout.domainOf(entityField()).write(entity));
  }

  nameOf(entity: Entity): string {
    const { index, columns } = this.columnsOf(entity);
    const content = this.match.state.content as Record<
      string,
      { name?: string; id: string }[] | undefined
    >;
    const entries = columns.flatMap(([place, { field }]) =>
      field.table === undefined || field.table === TILES
        ? []
        : (content[field.table]?.[this.raw(place, index) ?? NONE] ?? []),
    );
    return entries
      .map(({ name, id }) => name ?? id)
      .reverse()
      .join(', ');
  }

  tileLink(tile: number): Link {
    return { key: `${TILES}[${this.layout.members(TILES)[tile]}]`, name: '' };
  }

  /** The tile that an entity is on: the first of its fields that is named for one. */
  tileOf(entity: Entity): number | undefined {
    const { index, columns } = this.columnsOf(entity);
    const found = columns.find(
      ([, { field, path }]) => field.table === TILES && /\.(tile|spot)$/.test(path),
    );
    return found && (this.raw(found[0], index) ?? NONE);
  }

  /** Whatever moves comes first. */
  entitiesOn(tile: number): Entity[] {
    const all = new Set([...this.entities('position'), ...this.entities()]);
    return [...all].filter((entity) => this.tileOf(entity) === tile);
  }

  /** The entity or the tile that a key names; `NOBODY` and `NONE` for what it does not. */
  locate(key: string): { entity: Entity; tile: number } {
    const [, group, index] = /^(\w+)\[(.+)\]$/.exec(key) ?? [];
    if (group === TILES) return { entity: NOBODY, tile: this.layout.members(TILES).indexOf(index) };
    const pool = this.layout.pools.find(({ name, size }) => name === group && Number(index) < size);
    const entity = pool ? pool.first + Number(index) : NOBODY;
    return { entity, tile: (pool && this.tileOf(entity)) ?? NONE };
  }
}
