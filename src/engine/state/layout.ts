import { checkBoard, checkPoolSize, checkStateSize, checkTable } from '../checks/sizes.ts';
import { refuse, within } from '../checks/values.ts';
import { STREAM_WORDS } from '../dice.ts';
import { unknownName } from '../errors.ts';
import type { System } from '../system.ts';
import { sumOf } from '../util/lists.ts';
import {
  MATCH_STATUS,
  SCRIPT,
  STACK,
  STREAM_WORD,
  seatIdOf,
  seatNamesOf,
  stageNames,
} from './builtins.ts';
import { type Board, type Declaration, type Grid, type Shape, seatsIn } from './declaration.ts';
import { type Domain, FLAGS, named, numbers } from './domain.ts';
import { systemsOf } from './enrolment.ts';
import { type Entity, type Field, type Fields, NOBODY, NONE, SEATS, TILES } from './fields.ts';
import { codeOf } from './mix.ts';

/** A run of cells in the arena. Grids have 2 bytes a cell if their values fit; all else has 4. */
export interface Span {
  readonly offset: number;
  readonly length: number;
  readonly cellBytes: 2 | 4;
}

/** One field of one record, pool or grid: the unit in which state is hashed, saved and hidden. */
export interface Column extends Span {
  /** Such as `battle.tick`, `units.unit.hp` or `terrain`. */
  readonly path: string;
  readonly code: number;
  readonly field: Field;
  readonly initial: number;
  readonly domain: Domain;
  /** The entity in the first cell of a pool's column; otherwise 0. */
  readonly first: number;
  /** The names of a grid's cells, if a table gives them any. */
  readonly cellNames: Domain | undefined;
  /** For a grid over a table that a later version may reorder: each cell's code, which depends on its name. */
  readonly cellCodes: Int32Array | undefined;
}

export interface PoolRange {
  readonly name: string;
  readonly first: Entity;
  readonly size: number;
  readonly components: readonly string[];
}

type ColumnPlace = Pick<Column, 'path' | 'field' | 'first' | 'cellNames'> &
  Partial<Pick<Column, 'cellCodes'>>;

const MAX_NARROW_VALUE = 0x7fff;
// Copies between slots at other strides can be many times slower.
const STRIDE_BYTES = 64;

/** A large board takes long to name, so every layout that has it shares that. */
const tileDomains = new WeakMap<Board, Domain>();

/** Where each declared field lies in the arena, for one shape and one set of content tables. */
export class Layout {
  readonly columns: Column[] = [];
  readonly pools: PoolRange[] = [];
  /** Each live column that is paged, with its stored copies in page order. */
  readonly paged: { live: Column; stored: Column[] }[] = [];
  readonly systems: readonly System[];
  readonly board: Board | undefined;
  readonly bytes: number;
  /** How many of them come before the stored pages. */
  readonly liveBytes: number;
  private readonly spans = new Map<string, Span>();
  private readonly domains = new Map<string, Domain>();
  private readonly entities: Domain;
  private used = 0;

  constructor(
    readonly declaration: Declaration,
    readonly shape: Shape,
    private readonly content: unknown,
  ) {
    this.systems = systemsOf(declaration);
    const { board } = declaration;
    this.board = typeof board === 'function' ? board(shape) : board;
    if (board) checkBoard(this.board);
    this.entities = this.numberEntities();
    const steps = entries(declaration.steps);
    const deepest = sumOf(steps, ([, step]) => step.nesting);
    this.addRecord('match', MATCH_STATUS, 1);
    this.addRecord('stack', STACK, deepest);
    for (const [name, step] of steps) this.addRecord(name, step.locals, step.nesting);
    for (const [name, fields] of entries(declaration.records)) this.addRecord(name, fields, 1);
    for (const [name, fields] of entries(declaration.components)) this.addComponent(name, fields);
    for (const [name, cells] of entries(declaration.grids)) this.addGrid(name, cells);
    this.addGrid('script', SCRIPT);
    for (const name of this.streamNames())
      this.addRecord('dice', { [name]: STREAM_WORD }, STREAM_WORDS);
    this.liveBytes = this.used;
    this.addPages();
    this.bytes = Math.ceil(this.used / STRIDE_BYTES) * STRIDE_BYTES;
  }

  /** The cells behind `record.field`, `component.field` or a grid's name. */
  span(name: string): Span {
    return this.spans.get(name) as Span;
  }

  /** The column that holds the byte at this offset. They lie in the order of their offsets. */
  columnAt(offset: number): Column | undefined {
    const { columns } = this;
    let [first, end] = [0, columns.length];
    while (end - first > 1) {
      const middle = (first + end) >> 1;
      if (columns[middle].offset <= offset) first = middle;
      else end = middle;
    }
    const column = columns[first];
    return offset < column.offset + column.length * column.cellBytes ? column : undefined;
  }

  /** The names of a table's members, in order. */
  members(table: string): readonly string[] {
    if (table === 'stages') return stageNames(this.declaration);
    if (table === TILES && this.board) return this.board.names;
    if (table === SEATS) return seatNamesOf(this.declaration, this.shape.seats).map(seatIdOf);
    const declared = entries(this.declaration.tables).find(([name]) => name === table)?.[1](
      this.shape,
    );
    const listed = (this.content as Record<string, { id: string }[] | undefined>)[table];
    const names =
      declared ?? (Array.isArray(listed) ? listed.map((entry) => entry?.id) : undefined);
    return checkTable(table, names, this.declaration, this.content as object);
  }

  /** The first and the last entity of a pool, or of all. */
  entitiesOf(pool: string | undefined): [first: Entity, last: Entity] {
    if (pool === undefined) return [NOBODY + 1, this.entities.max];
    const names = this.pools.map(({ name }) => name);
    if (!names.includes(pool)) refuse(`names an ${unknownName('pool', pool, names)}`);
    const found = this.pools[names.indexOf(pool)];
    return [found.first, found.first + found.size - 1];
  }

  domainOf(field: Field): Domain {
    switch (field.kind) {
      case 'number':
        return numbers(field.min as number, field.max as number);
      case 'flag':
        return FLAGS;
      case 'entity':
        return this.entities;
      case 'word':
        return named('word', 0, field.words as string[]);
      case 'member':
        return this.tableDomain(field.table as string);
    }
  }

  private streamNames(): string[] {
    const { dice = [], seatDice = [] } = this.declaration;
    const seats = seatsIn(this.shape);
    return [...dice, ...seatDice.flatMap((name) => seats.map((seat) => `${name}.${seat}`))];
  }

  private tableDomain(table: string): Domain {
    const board = table === TILES ? this.board : undefined;
    const domain =
      (board ? tileDomains.get(board) : this.domains.get(table)) ??
      named(`name in ${table}`, NONE, [null, ...this.members(table)]);
    if (board) tileDomains.set(board, domain);
    else this.domains.set(table, domain);
    return domain;
  }

  private numberEntities(): Domain {
    const names: (string | null)[] = [null];
    for (const [name, pool] of entries(this.declaration.pools)) {
      const size =
        typeof pool.size === 'number'
          ? pool.size
          : this.shape[typeof pool.size === 'string' ? pool.size : name];
      checkPoolSize(name, pool, size, this.shape);
      this.pools.push({ name, first: names.length, size, components: pool.components ?? [] });
      for (let index = 0; index < size; index++) names.push(`${name}[${index}]`);
    }
    return named('entity', NOBODY, names);
  }

  private reserve(name: string, length: number, cellBytes: 2 | 4): Span {
    if (this.spans.has(name)) refuse(`"${name}" is a field of the engine's; rename yours`);
    const offset = Math.ceil(this.used / cellBytes) * cellBytes;
    const span = { offset, length, cellBytes };
    this.used = offset + length * cellBytes;
    checkStateSize(this.used, name);
    this.spans.set(name, span);
    return span;
  }

  private addColumn({ offset, length, cellBytes }: Span, place: ColumnPlace): Column {
    const { path, field, first, cellNames, cellCodes } = place;
    const domain = within(path, () => this.domainOf(field));
    const code = codeOf(path);
    const column = {
      offset,
      length,
      cellBytes,
      path,
      code,
      field,
      initial: field.initial,
      domain,
      first,
      cellNames,
      cellCodes,
    };
    this.columns.push(column);
    return column;
  }

  private addRecord(name: string, fields: Fields, length: number): void {
    for (const [key, field] of Object.entries(fields)) {
      const path = `${name}.${key}`;
      this.addColumn(this.reserve(path, length, 4), {
        path,
        field,
        first: 0,
        cellNames: undefined,
      });
    }
  }

  private addComponent(name: string, fields: Fields): void {
    const pools = this.pools.filter((pool) => pool.components.includes(name));
    const length = Math.max(1, ...pools.map((pool) => pool.first + pool.size));
    for (const [key, field] of Object.entries(fields)) {
      const { per } = field;
      const keys = per
        ? within(`${name}.${key}`, () => this.members(per)).map((id) => `${key}.${id}`)
        : [key];
      for (const array of keys.map((each) => `${name}.${each}`)) {
        const { offset } = this.reserve(array, length, 4);
        for (const { name: pool, first, size } of pools) {
          const span: Span = { offset: offset + first * 4, length: size, cellBytes: 4 };
          this.addColumn(span, { path: `${pool}.${array}`, field, first, cellNames: undefined });
        }
      }
    }
  }

  private addGrid(path: string, { over, cell }: Grid): void {
    const cellNames =
      typeof over === 'string' ? within(path, () => this.tableDomain(over)) : undefined;
    const cellCodes = over === TILES ? undefined : cellNames?.codes?.subarray(-NONE);
    const length = cellNames ? cellNames.max + 1 : (over as number);
    const { min, max } = within(path, () => this.domainOf(cell));
    const cellBytes = Math.max(max, -min) > MAX_NARROW_VALUE ? 4 : 2;
    this.addColumn(this.reserve(path, length, cellBytes), {
      path,
      field: cell,
      first: 0,
      cellNames,
      cellCodes,
    });
  }

  private addPages(): void {
    const { count = 0, of = [] } = this.declaration.pages ?? {};
    for (const live of this.columns.filter(({ path }) => of.includes(path.split('.')[0]))) {
      // A secret's rule speaks of the live state, so on a stored page the field is simply hidden.
      const seenBy = live.field.seenBy === 'everyone' ? 'everyone' : 'nobody';
      const stored = Array.from({ length: count }, (_, page) => {
        const path = `pages.${page}.${live.path}`;
        const span = this.reserve(path, live.length, live.cellBytes);
        return this.addColumn(span, { ...live, path, field: { ...live.field, seenBy } });
      });
      this.paged.push({ live, stored });
    }
  }
}

/** What a secret is asked about: the entity of a pool's cell, or else the cell's own index. */
export function ownerOfCell({ first }: Column, index: number): number {
  return first + index;
}

export function entries<Value>(
  group: Readonly<Record<string, Value>> | undefined,
): [string, Value][] {
  return Object.entries(group ?? {});
}
