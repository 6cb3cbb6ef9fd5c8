// What a game declares for the soak lab. The lab itself names no game.
import type { Entry } from './content/tables.ts';
import type { Options } from './options.ts';
import type { BaseState } from './state/declaration.ts';
import type { Seat } from './state/fields.ts';

/** One figure in a `TableSpec`. */
export interface RowSpec {
  /** With its table's id in front, the name of the figure: `deaths.starved`. */
  readonly id: string;
  readonly label: string;
  /** In a matrix its column, and on a map the board that it is on. */
  readonly column?: string;
  /** What it would be by design. `even` is the share of all seats that win. */
  readonly par?: number | 'even';
  /** On a map: its centre, in tiles, and the rows that it leads to. */
  readonly at?: readonly [x: number, y: number];
  readonly leadsTo?: readonly number[];
  readonly isSolid?: boolean;
}

/** Some figures that belong together. Each is a sum over all games, divided by another. */
export interface TableSpec {
  readonly id: string;
  readonly title: string;
  readonly note?: string;
  readonly unit: 'share' | 'mean';
  readonly chart: 'bars' | 'columns' | 'matrix' | 'map' | 'content';
  /** What each row is divided by: the number of games, or the table's total. Otherwise `add` says. */
  readonly per?: 'game' | 'table';
  /** How to say that a row is off its par, with `{row}`, `{value}` and `{par}`. Without it, none is tested. */
  readonly finding?: string;
  readonly rows: readonly RowSpec[];
}

/**
 * Takes down one game of a soak run. Rules reach it as `state.telemetry?.`, which otherwise costs nothing.
 * It throws at a table, row, seat or amount that cannot be, and so fails that game.
 */
export interface Telemetry {
  /** Both numbers must be whole, so that the order in which games are added up cannot matter. */
  add(table: string, row: number, amount?: number, outOf?: number): void;
  /** Counts the seat once in a table of shares: as a win, if it goes on to win. */
  credit(table: string, row: number, seat: Seat): void;
  /** A row's figure in this game so far; NaN while it is out of nothing. */
  valueOf(table: string, row: number): number;
  use(entry: Entry, seat: Seat): void;
  offer(entry: Entry, seat: Seat): void;
}

/** What the lab records of a game, beside its winners and its length. */
export interface Measures<State extends BaseState> {
  /** More commands than any real game from this set-up could take. */
  stallLimit(state: State): number;
  /** Whole numbers about a finished game; the report gives their means. */
  readonly metrics?: Readonly<Record<string, Measure<State, number>>>;
  /** Ways in which it may have gone; the report gives their shares. */
  readonly outcomes?: Readonly<Record<string, Measure<State, boolean>>>;
  /** What seats play as: a content table, and a seat's entries in it. */
  readonly picks?: { readonly table: string; of(state: State, seat: Seat): readonly Entry[] };
  /** All seats win or lose together, so that the win rate says how hard the game is. */
  readonly isCooperative?: boolean;
  /** The content tables whose entries seats are offered, and may use. */
  readonly held?: readonly string[];
  tables?(content: State['content']): TableSpec[];
  /** Fills in whatever the end of a game shows. */
  conclude?(state: State, telemetry: Telemetry): void;
  /** The path of every content entry that can be used, and whether these options let it be. */
  usable?(content: State['content'], options: Options, seats: number): Record<string, boolean>;
}

/** Method syntax lets the lab hold any game's measures as one type. */
type Measure<State, Value> = { of(state: State): Value }['of'];

/** Rows numbered from 1, such as depths or rounds. */
export function numberedRows(count: number): RowSpec[] {
  return Array.from({ length: count }, (_, row) => ({ id: `${row + 1}`, label: `${row + 1}` }));
}

/** For `usable`: every entry of these content tables, and whether it is among the `allowed`. */
export function usableAmong(
  tables: readonly (readonly Entry[])[],
  allowed: Iterable<Entry>,
): Record<string, boolean> {
  const usable = new Set(allowed);
  return Object.fromEntries(tables.flat().map((entry) => [entry.path, usable.has(entry)]));
}
