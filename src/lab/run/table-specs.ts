// The tables of figures that every game has, followed by the game's own.

import type { Entry } from '../../engine/content/tables.ts';
import type { Game } from '../../engine/game.ts';
import type { RowSpec, TableSpec } from '../../engine/measures.ts';
import { seatNamesOf } from '../../engine/state/builtins.ts';
import { sumOf } from '../../engine/util/lists.ts';
import { hasMixedBots } from './rotation.ts';

/** The upper ends of the bins for a game's length: ten to each power of ten. */
export const LENGTH_BINS: readonly number[] = [1, 10, 100, 1000, 10_000, 100_000].flatMap((scale) =>
  [12, 16, 20, 25, 32, 40, 50, 64, 80, 100].map((step) => step * scale),
);

/** The tables that say most about a run: they lead a report, and a comparison tests them apart. */
const HEADLINE_TABLES: readonly string[] = ['bots', 'seats', 'wins', 'outcomes', 'metrics'];
const LAB_TABLES = [
  ...HEADLINE_TABLES,
  'length',
  'chosen',
  'offered',
  'used',
  'won',
  'games',
  'uses',
];

/** For a table, or a figure of one. */
export function isHeadline({ id }: { readonly id: string }): boolean {
  return HEADLINE_TABLES.includes(id.split('.', 1)[0]);
}

/** For a table of `measures.tables`, or a figure of one. */
export function isGamesOwn({ id }: { readonly id: string }): boolean {
  return !LAB_TABLES.includes(id.split('.', 1)[0]);
}

/** Maps and the bins of a length are pictures of what other figures say. */
export function isCompared({ id, chart }: Pick<TableSpec, 'id' | 'chart'>): boolean {
  return chart !== 'map' && id !== 'length';
}

function rowNamed(id: string): RowSpec {
  return { id, label: id.replace(/([a-z])([A-Z\d])/g, (_, a, b) => `${a} ${b.toLowerCase()}`) };
}

/** The entries, such as classes, that seats play with. */
export function pickableEntries(
  { measures }: Game,
  content: unknown,
): (Entry & { name: string })[] {
  return measures.picks
    ? (content as Record<string, (Entry & { name: string })[]>)[measures.picks.table]
    : [];
}

/** Those of the entries that a seat can hold, such as cards and items. */
export function heldAmong({ measures }: Game, paths: readonly string[]): string[] {
  return paths.filter((path) => measures.held?.includes(path.split('.', 1)[0]));
}

function winTables(game: Game, content: unknown, names: readonly string[]): TableSpec[] {
  const wins = { unit: 'share', chart: 'bars' } as const;
  const labelOf = (name: string, index: number): string =>
    names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} ${index}`;
  // A lone seat has no colour to be told by.
  const seats = names.length > 1 ? seatNamesOf(game.declaration, names.length) : ['seat 0'];
  const par = names.length > 1 ? ('even' as const) : undefined;
  return [
    {
      ...wins,
      id: 'bots',
      title: 'Wins by bot',
      per: 'game',
      finding: hasMixedBots(names)
        ? 'The {row} bot wins {value} of its games, where {par} would be even.'
        : undefined,
      rows: names.map((name, index) => ({ id: `${index}`, label: labelOf(name, index), par })),
    },
    {
      ...wins,
      id: 'seats',
      title: 'Wins by seat',
      per: 'game',
      finding: '{row} wins {value} of its games, where {par} would be even.',
      rows: seats.map((label, seat) => ({ id: `${seat}`, label, par })),
    },
    {
      ...wins,
      id: 'wins',
      title: 'Wins of the seats that played with',
      finding: 'Seats with the {row} win {value} of their games, against an average of {par}.',
      rows: pickableEntries(game, content).map(({ path, name }) => ({
        id: path,
        label: name,
        par: 'even',
      })),
    },
  ];
}

function contentTables(game: Game, paths: readonly string[], hasChoices?: boolean): TableSpec[] {
  const [rows, held] = [paths, heldAmong(game, paths)].map((ids) =>
    ids.map((id) => ({ id, label: id })),
  );
  const share = { unit: 'share', chart: 'content' } as const;
  const chosen = { ...share, id: 'chosen', title: 'Chosen when it could be', rows: held };
  return [
    ...(hasChoices ? [chosen] : []),
    { ...share, id: 'offered', title: 'Seats offered it', rows: held },
    { ...share, id: 'used', title: 'Seats that used it', rows: held },
    {
      ...share,
      id: 'won',
      title: 'Wins of those that used it',
      finding:
        'Seats that use {row} win {value} of their games, against {par} for all seats. That is a correlation, and need not be its doing.',
      rows: held.map((row) => ({ ...row, par: 'even' })),
    },
    { ...share, id: 'games', title: 'Games in which it was used', per: 'game', rows },
    { id: 'uses', title: 'Uses a game', unit: 'mean', chart: 'content', per: 'game', rows },
  ];
}

interface TableOptions {
  /** Of the bots, one a seat. */
  readonly names: readonly string[];
  /** The content entries whose use is counted. */
  readonly paths?: readonly string[];
  readonly hasMoveLimit?: boolean;
  /** What is chosen at each prompt is counted. */
  readonly hasChoices?: boolean;
}

export function tableSpecsFor(
  game: Game,
  content: unknown,
  { names, paths = [], hasMoveLimit, hasChoices }: TableOptions,
): TableSpec[] {
  const { metrics = {}, outcomes = {} } = game.measures;
  return [
    ...winTables(game, content, names),
    {
      id: 'outcomes',
      title: 'How games went',
      unit: 'share',
      chart: 'bars',
      per: 'game',
      rows: [...Object.keys(outcomes), 'nobodyWon', ...(hasMoveLimit ? ['stillGoing'] : [])].map(
        rowNamed,
      ),
    },
    {
      id: 'metrics',
      title: 'Means at the end of a game',
      unit: 'mean',
      chart: 'bars',
      per: 'game',
      rows: [...Object.keys(metrics), 'commands'].map(rowNamed),
    },
    {
      id: 'length',
      title: 'Length',
      note: 'Games by their number of commands, up to each figure.',
      unit: 'share',
      chart: 'columns',
      per: 'game',
      rows: LENGTH_BINS.map((edge) => ({ id: `${edge}`, label: `${edge}` })),
    },
    ...(game.measures.tables?.(content) ?? []),
    ...contentTables(game, paths, hasChoices),
  ];
}

/** Where each table's rows begin among all the figures. */
export function offsetsOf(tables: readonly TableSpec[]): Map<string, number> {
  const offsets = new Map<string, number>();
  let next = 0;
  for (const { id, rows } of tables) {
    if (offsets.has(id)) throw new Error(`Two tables are called ${id}`);
    if (!/^[^.]+$/.test(id)) throw new Error(`A table cannot be called "${id}"`);
    offsets.set(id, next);
    next += rows.length;
  }
  return offsets;
}

export function figureCount(tables: readonly TableSpec[]): number {
  return sumOf(tables, ({ rows }) => rows.length);
}

/** The name of every figure, in order. */
export function figureIds(tables: readonly TableSpec[]): string[] {
  return tables.flatMap(({ id, rows }) => rows.map((row) => `${id}.${row.id}`));
}
