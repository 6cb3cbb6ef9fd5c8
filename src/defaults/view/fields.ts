// Fields of the state as they are shown.
import type { Entry } from '../../engine/content/tables.ts';
import { type Field, NONE, SEATS, TILES } from '../../engine/state/fields.ts';
import type { Column, Layout } from '../../engine/state/layout.ts';
import { groupBy } from '../../engine/util/lists.ts';
import { labelOf } from '../../engine/util/words.ts';
import type { Chart } from '../../systems/topology/topology.ts';
import { type GivenLook, type LookResolver, plainLook } from '../looks.ts';
import type { Look, Stat } from '../tabletop.ts';
import { contentAt, ownLook, printedOn, tablesIn } from './entries.ts';

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

const NOTHING_PRINTED: readonly Stat[] = [];

/** Tiles that take no looks are the same in every layout, and a large board has many. */
const plainTiles = new WeakMap<readonly string[], ValueInfo[]>();

/** A small board is read from the top left: squares as on a chessboard, and hexes by their row and their place in it. */
function shortLabels(chart: Chart): string[] | undefined {
  if (chart.kind === 'squares') {
    const { width, height } = chart;
    if (width > LETTERS.length) return undefined;
    return Array.from(
      { length: width * height },
      (_, tile) => `${LETTERS[tile % width]}${Math.floor(tile / width) + 1}`,
    );
  }
  const rows = groupBy(chart.points, ([, r]) => r);
  if (chart.kind === 'graph' || rows.size > LETTERS.length) return undefined;
  const order = [...rows.keys()].sort((a, b) => a - b);
  return chart.points.map(
    ([q, r]) =>
      `${LETTERS[order.indexOf(r)]}${rows.get(r)?.filter(([other]) => other <= q).length}`,
  );
}

/** One value of a field that has names. */
export interface ValueInfo extends GivenLook, Look {
  readonly label: string;
  readonly word: string;
  readonly printed: readonly Stat[];
}

/** A column that somebody may see. */
export interface ShownField {
  readonly column: Column;
  /** Of the column, in the layout. */
  readonly place: number;
  /** Its path, without the pool. */
  readonly key: string;
  readonly look: GivenLook & Look;
  /** Present if its values have names. */
  readonly values: readonly ValueInfo[] | undefined;
  /** Its limit, where that is a number. */
  readonly outOf: number | undefined;
}

/** Gives the fields and values of one layout and content their looks. */
export class FieldLooks {
  readonly chart: Chart | undefined;
  private readonly tables: Map<string, readonly Entry[]>;

  constructor(
    readonly layout: Layout,
    readonly content: unknown,
    readonly resolver: LookResolver,
  ) {
    this.chart = (layout.board as { chart?: Chart } | undefined)?.chart;
    this.tables = new Map(tablesIn(content));
  }

  /** Undefined for a field of numbers, flags or entities. */
  valuesOf({ kind, table, words }: Field, key: string): readonly ValueInfo[] | undefined {
    if (table === TILES) return this.tileValues();
    if (kind !== 'word' && kind !== 'member') return undefined;
    const names = table === undefined ? (words as string[]) : this.layout.members(table);
    return names.map((word, index) => {
      const entry = this.tables.get(table ?? '')?.[index];
      const seatName = table === SEATS ? this.layout.declaration.seatNames?.[index] : undefined;
      const defaults = entry ? ownLook(entry, this.content) : seatName ? { label: seatName } : {};
      const look = this.resolver.find(`${table ?? key}.${word}`, defaults);
      return {
        ...look,
        ...this.resolver.find(`${key}.${word}`, look),
        word,
        printed: entry ? printedOn(entry, this.resolver) : [],
      };
    });
  }

  /** Undefined for a column that is never shown. */
  shown(column: Column, defaults?: GivenLook): ShownField | undefined {
    const { path, field, first } = column;
    const key = first > 0 ? path.slice(path.indexOf('.') + 1) : path;
    const look = this.resolver.find(path, defaults);
    const values = this.valuesOf(field, path);
    if (look.isHidden || field.seenBy === 'nobody' || field.kind === 'entity') return undefined;
    const outOf = typeof look.outOf === 'string' ? contentAt(this.content, look.outOf) : look.outOf;
    const place = this.layout.columns.indexOf(column);
    return {
      column,
      place,
      key,
      look,
      values,
      outOf: typeof outOf === 'number' ? outOf : undefined,
    };
  }

  private tileValues(): readonly ValueInfo[] {
    const { chart, resolver } = this;
    const names = this.layout.members(TILES);
    if (chart?.kind === 'graph')
      return names.map((word) => ({ ...resolver.find(word), word, printed: NOTHING_PRINTED }));
    const known = plainTiles.get(names);
    if (known !== undefined) return known;
    const labels = chart ? (shortLabels(chart) ?? names) : names.map(labelOf);
    const tiles = names.map((word, tile) => ({
      label: labels[tile],
      word,
      printed: NOTHING_PRINTED,
    }));
    plainTiles.set(names, tiles);
    return tiles;
  }
}

/** `value` is undefined while it is hidden. */
export function statOf(
  { column, key, look, values, outOf }: ShownField,
  value: number | undefined,
): Stat {
  const kind = values ? 'name' : column.field.kind === 'flag' ? 'flag' : 'number';
  const name = value === undefined ? undefined : values?.[value];
  const { min, initial } = column.field;
  return {
    ...plainLook(look),
    key,
    kind,
    value,
    name: name && plainLook(name),
    isOptional: (kind === 'number' && min === NONE && initial === NONE) || undefined,
    outOf,
    isQuiet: look.isQuiet,
    isTotal: look.isTotal,
  };
}

/** Gives each stat whose limit is another of the same thing's, such as `maxHp`, that limit. */
export function withLimits(
  fields: readonly ShownField[],
  stats: readonly Stat[],
  printed: readonly Stat[] = [],
): Stat[] {
  return stats.map((stat) => {
    const other = fields.find(({ key }) => key === stat.key)?.look.outOf;
    if (typeof other !== 'string' || stat.outOf !== undefined) return stat;
    const limit = [...stats, ...printed].find(
      ({ key }) => key !== stat.key && `.${key}`.endsWith(`.${other}`),
    );
    return { ...stat, outOf: limit?.value && Math.max(0, limit.value) };
  });
}
