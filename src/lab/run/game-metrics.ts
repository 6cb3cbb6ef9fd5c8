import { type Entry, serialOf } from '../../engine/content/tables.ts';
import type { Match } from '../../engine/match.ts';
import type { RowSpec, TableSpec, Telemetry } from '../../engine/measures.ts';
import { NONE, type Seat } from '../../engine/state/fields.ts';
import { sumOf } from '../../engine/util/lists.ts';
import { figureCount, LENGTH_BINS, offsetsOf } from './table-specs.ts';

/** A table, and where its rows begin among all the figures. */
interface TableRange extends Pick<TableSpec, 'id' | 'unit' | 'per' | 'rows'> {
  readonly first: number;
}

function figureAt({ id, rows, first }: TableRange, row: number): number {
  if (Number.isInteger(row) && row >= 0 && row < rows.length) return first + row;
  throw new Error(`The table ${id} has no row ${row}, only ${rows.length} that count from 0`);
}

function fail({ id, rows }: TableRange, row: number, why: string): never {
  throw new Error(`The figure ${id}.${rows[row].id} ${why}`);
}

function popCount(seats: number): number {
  let count = 0;
  for (let rest = seats; rest !== 0; rest &= rest - 1) count++;
  return count;
}

function rowsBySerial(rows: readonly RowSpec[]): number[] {
  const serials = rows.map(({ id }) => serialOf(id));
  const bySerial = Array<number>(Math.max(0, ...serials) + 1).fill(NONE);
  for (const [row, serial] of serials.entries()) bySerial[serial] = row;
  return bySerial;
}

/** One game's part in every figure: its numerator and its denominator. It is reused. */
export class GameMetrics implements Telemetry {
  readonly amounts: Float64Array;
  readonly outOf: Float64Array;
  commands = 0;
  /** For each figure, a bit for every seat that is credited with it. */
  private readonly credits: Int32Array;
  private readonly ranges: Map<string, TableRange>;
  private readonly seats: number;
  /** By an entry's serial: its row among all of them, and among those that seats hold. */
  private readonly useRows: readonly number[];
  private readonly heldRows: readonly number[];
  private readonly entryCount: number;
  private readonly firstUse: number;
  private readonly firstWon: number;
  private readonly offers: Int32Array;

  constructor(tables: readonly TableSpec[]) {
    const offsets = offsetsOf(tables);
    this.ranges = new Map(
      tables.map(({ id, unit, per, rows }) => [
        id,
        { id, unit, per, rows, first: offsets.get(id) as number },
      ]),
    );
    this.seats = this.rangeOf('seats').rows.length;
    const size = figureCount(tables);
    this.amounts = new Float64Array(size);
    this.outOf = new Float64Array(size);
    this.credits = new Int32Array(size);
    const [uses, held] = ['uses', 'won'].map((table) => this.rangeOf(table).rows);
    this.useRows = rowsBySerial(uses);
    this.heldRows = rowsBySerial(held);
    this.entryCount = uses.length;
    this.firstUse = this.rangeOf('uses').first;
    this.firstWon = this.rangeOf('won').first;
    this.offers = new Int32Array(held.length);
  }

  clear(): void {
    for (const cells of [this.amounts, this.outOf, this.credits, this.offers]) cells.fill(0);
  }

  add(table: string, row: number, amount = 1, outOf = 0): void {
    const range = this.rangeOf(table);
    const figure = figureAt(range, row);
    if (!Number.isSafeInteger(amount) || !Number.isSafeInteger(outOf) || outOf < 0)
      fail(range, row, `takes whole numbers, not ${amount} out of ${outOf}`);
    if (outOf !== 0 && range.per !== undefined)
      fail(range, row, `is per ${range.per}, so it cannot be out of ${outOf}`);
    this.amounts[figure] += amount;
    this.outOf[figure] += outOf;
  }

  credit(table: string, row: number, seat: Seat): void {
    const range = this.rangeOf(table);
    const figure = figureAt(range, row);
    if (range.unit !== 'share' || range.per !== undefined)
      fail(range, row, 'takes no credits: they need a table of shares with no `per`');
    if (!this.isSeat(seat)) fail(range, row, `cannot be credited to seat ${seat}`);
    this.credits[figure] |= 1 << seat;
  }

  valueOf(table: string, row: number): number {
    const range = this.rangeOf(table);
    const figure = figureAt(range, row);
    const outOf = this.sharedOutOf(range) ?? this.outOf[figure];
    return outOf === 0 ? Number.NaN : this.amounts[figure] / outOf;
  }

  use({ serial }: Entry, seat: Seat): void {
    const row = this.useRows[serial] ?? NONE;
    if (row !== NONE) this.amounts[this.firstUse + row]++;
    const heldRow = this.heldRows[serial] ?? NONE;
    if (heldRow !== NONE && this.isSeat(seat)) this.credits[this.firstWon + heldRow] |= 1 << seat;
  }

  offer({ serial }: Entry, seat: Seat): void {
    const heldRow = this.heldRows[serial] ?? NONE;
    if (heldRow !== NONE && this.isSeat(seat)) this.offers[heldRow] |= 1 << seat;
  }

  countChoice({ serial }: Entry, isChosen: boolean): void {
    const heldRow = this.heldRows[serial] ?? NONE;
    if (heldRow !== NONE) this.add('chosen', heldRow, Number(isChosen), 1);
  }

  /** Records the end of the game, after which every figure is complete. */
  conclude(match: Match, seating: readonly number[], commands: number): void {
    const { state, game, over } = match;
    const { picks, outcomes = {}, metrics = {} } = game.measures;
    const { winners } = state.match;
    this.commands = commands;
    for (const seat of match.winners) {
      this.add('seats', seat);
      this.add('bots', seating[seat]);
    }
    for (const seat of seating.keys())
      for (const { index } of picks?.of(state, seat) ?? []) this.credit('wins', index, seat);
    const endings = [...Object.values(outcomes).map((of) => of(state)), over && winners === 0];
    for (const [row, hasHappened] of endings.entries())
      this.add('outcomes', row, Number(hasHappened));
    if (!over) this.add('outcomes', endings.length);
    for (const [row, value] of [
      ...Object.values(metrics).map((of) => of(state)),
      commands,
    ].entries())
      this.add('metrics', row, value);
    this.add(
      'length',
      Math.min(LENGTH_BINS.length - 1, LENGTH_BINS.filter((edge) => edge < commands).length),
    );
    game.measures.conclude?.(state, this);
    this.completeContentTables(seating.length);
    for (const range of this.ranges.values()) this.completeTable(range, winners);
  }

  private completeContentTables(seats: number): void {
    const { amounts, outOf, credits, offers } = this;
    const [games, offered, used, won] = ['games', 'offered', 'used', 'won'].map(
      (table) => this.rangeOf(table).first,
    );
    for (let row = 0; row < this.entryCount; row++)
      amounts[games + row] = Math.sign(amounts[this.firstUse + row]);
    for (let row = 0; row < offers.length; row++) {
      // Whatever a seat has used, it must have been offered.
      amounts[offered + row] = popCount(offers[row] | credits[won + row]);
      amounts[used + row] = popCount(credits[won + row]);
      outOf[offered + row] = seats;
      outOf[used + row] = seats;
    }
  }

  /** What every row of a table is out of, where they have that in common. */
  private sharedOutOf({ per, first, rows }: TableRange): number | undefined {
    if (per === 'table') return sumOf(this.amounts.subarray(first, first + rows.length), Number);
    return per === 'game' ? 1 : undefined;
  }

  private completeTable(range: TableRange, winners: number): void {
    const { amounts, outOf, credits } = this;
    const { first, rows, unit } = range;
    const shared = this.sharedOutOf(range);
    if (shared !== undefined) outOf.fill(shared, first, first + rows.length);
    for (let row = 0, figure = first; row < rows.length; row++, figure++) {
      const amount = amounts[figure];
      const seats = credits[figure];
      if (seats !== 0) {
        if (amount !== 0 || outOf[figure] !== 0) fail(range, row, 'is both added to and credited');
        amounts[figure] = popCount(seats & winners);
        outOf[figure] = popCount(seats);
      } else if (
        amount !== 0 &&
        (outOf[figure] <= 0 || (unit === 'share' && (amount < 0 || amount > outOf[figure])))
      )
        fail(range, row, `is a ${unit}, and cannot be ${amount} out of ${outOf[figure]}`);
    }
  }

  private isSeat(seat: Seat): boolean {
    return Number.isInteger(seat) && seat >= 0 && seat < this.seats;
  }

  private rangeOf(table: string): TableRange {
    const range = this.ranges.get(table);
    if (range === undefined) throw new Error(`The game's measures have no table ${table}`);
    return range;
  }
}
