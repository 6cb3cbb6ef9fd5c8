import { type Entry, serialOf } from '../../engine/content/tables.ts';
import type { Match } from '../../engine/match.ts';
import type { RowSpec, TableSpec, Telemetry } from '../../engine/measures.ts';
import { NONE, type Seat } from '../../engine/state/fields.ts';
import { sumOf } from '../../engine/util/lists.ts';
import { LENGTHS, offsetsOf } from './tables.ts';

/** A table, and where its rows begin among all the figures. */
interface Span extends Pick<TableSpec, 'id' | 'unit' | 'per' | 'rows'> {
  readonly first: number;
}

function figureAt({ id, rows, first }: Span, row: number): number {
  if (Number.isInteger(row) && row >= 0 && row < rows.length) return first + row;
  throw new Error(`The table ${id} has no row ${row}, only ${rows.length} that count from 0`);
}

function refuse({ id, rows }: Span, row: number, why: string): never {
  throw new Error(`The figure ${id}.${rows[row].id} ${why}`);
}

function countOf(seats: number): number {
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

/** One game's part in every figure: what it adds above the line, and below it. It is reused. */
export class GameMetrics implements Telemetry {
  readonly amounts: Float64Array;
  readonly outOf: Float64Array;
  commands = 0;
  /** For each figure, a bit for every seat that is credited with it. */
  private readonly credits: Int32Array;
  private readonly spans: Map<string, Span>;
  private readonly seats: number;
  /** By an entry's serial: its row among all of them, and among those that seats hold. */
  private readonly uses: readonly number[];
  private readonly held: readonly number[];
  private readonly entryCount: number;
  private readonly firstUse: number;
  private readonly firstWon: number;
  private readonly offers: Int32Array;

  constructor(tables: readonly TableSpec[]) {
    const offsets = offsetsOf(tables);
    this.spans = new Map(
      tables.map(({ id, unit, per, rows }) => [
        id,
        { id, unit, per, rows, first: offsets.get(id) as number },
      ]),
    );
    this.seats = this.spanOf('seats').rows.length;
    const size = offsets.get('') as number;
    this.amounts = new Float64Array(size);
    this.outOf = new Float64Array(size);
    this.credits = new Int32Array(size);
    const [uses, held] = ['uses', 'won'].map((table) => this.spanOf(table).rows);
    this.uses = rowsBySerial(uses);
    this.held = rowsBySerial(held);
    this.entryCount = uses.length;
    this.firstUse = this.spanOf('uses').first;
    this.firstWon = this.spanOf('won').first;
    this.offers = new Int32Array(held.length);
  }

  clear(): void {
    for (const cells of [this.amounts, this.outOf, this.credits, this.offers]) cells.fill(0);
  }

  add(table: string, row: number, amount = 1, outOf = 0): void {
    const span = this.spanOf(table);
    const figure = figureAt(span, row);
    if (!Number.isSafeInteger(amount) || !Number.isSafeInteger(outOf) || outOf < 0)
      refuse(span, row, `takes whole numbers, not ${amount} out of ${outOf}`);
    if (outOf !== 0 && span.per !== undefined)
      refuse(span, row, `is per ${span.per}, so it cannot be out of ${outOf}`);
    this.amounts[figure] += amount;
    this.outOf[figure] += outOf;
  }

  credit(table: string, row: number, seat: Seat): void {
    const span = this.spanOf(table);
    const figure = figureAt(span, row);
    if (span.unit !== 'share' || span.per !== undefined)
      refuse(span, row, 'takes no credits: they need a table of shares with no `per`');
    if (!this.isSeat(seat)) refuse(span, row, `cannot be credited to seat ${seat}`);
    this.credits[figure] |= 1 << seat;
  }

  valueOf(table: string, row: number): number {
    const span = this.spanOf(table);
    const figure = figureAt(span, row);
    const outOf = this.sharedOutOf(span) ?? this.outOf[figure];
    return outOf === 0 ? Number.NaN : this.amounts[figure] / outOf;
  }

  use({ serial }: Entry, seat: Seat): void {
    const row = this.uses[serial] ?? NONE;
    if (row !== NONE) this.amounts[this.firstUse + row]++;
    const held = this.held[serial] ?? NONE;
    if (held !== NONE && this.isSeat(seat)) this.credits[this.firstWon + held] |= 1 << seat;
  }

  offer({ serial }: Entry, seat: Seat): void {
    const held = this.held[serial] ?? NONE;
    if (held !== NONE && this.isSeat(seat)) this.offers[held] |= 1 << seat;
  }

  /** Takes down the end of the game, after which the sheet is complete. */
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
    const went = [...Object.values(outcomes).map((of) => of(state)), over && winners === 0];
    for (const [row, did] of went.entries()) this.add('outcomes', row, Number(did));
    if (!over) this.add('outcomes', went.length);
    for (const [row, value] of [
      ...Object.values(metrics).map((of) => of(state)),
      commands,
    ].entries())
      this.add('metrics', row, value);
    this.add(
      'length',
      Math.min(LENGTHS.length - 1, LENGTHS.filter((most) => most < commands).length),
    );
    game.measures.conclude?.(state, this);
    this.sumUpContent(seating.length);
    for (const span of this.spans.values()) this.completeTable(span, winners);
  }

  private sumUpContent(seats: number): void {
    const { amounts, outOf, credits, offers } = this;
    const [games, offered, used, won] = ['games', 'offered', 'used', 'won'].map(
      (table) => this.spanOf(table).first,
    );
    for (let row = 0; row < this.entryCount; row++)
      amounts[games + row] = Math.sign(amounts[this.firstUse + row]);
    for (let row = 0; row < offers.length; row++) {
      // Whatever a seat has used, it must have been offered.
      amounts[offered + row] = countOf(offers[row] | credits[won + row]);
      amounts[used + row] = countOf(credits[won + row]);
      outOf[offered + row] = seats;
      outOf[used + row] = seats;
    }
  }

  /** What every row of a table is out of, where they have that in common. */
  private sharedOutOf({ per, first, rows }: Span): number | undefined {
    if (per === 'table') return sumOf(this.amounts.subarray(first, first + rows.length), Number);
    return per === 'game' ? 1 : undefined;
  }

  private completeTable(span: Span, winners: number): void {
    const { amounts, outOf, credits } = this;
    const { first, rows, unit } = span;
    const shared = this.sharedOutOf(span);
    if (shared !== undefined) outOf.fill(shared, first, first + rows.length);
    for (let row = 0, figure = first; row < rows.length; row++, figure++) {
      const amount = amounts[figure];
      const seats = credits[figure];
      if (seats !== 0) {
        if (amount !== 0 || outOf[figure] !== 0) refuse(span, row, 'is both added to and credited');
        amounts[figure] = countOf(seats & winners);
        outOf[figure] = countOf(seats);
      } else if (
        amount !== 0 &&
        (outOf[figure] <= 0 || (unit === 'share' && (amount < 0 || amount > outOf[figure])))
      )
        refuse(span, row, `is a ${unit}, and cannot be ${amount} out of ${outOf[figure]}`);
    }
  }

  private isSeat(seat: Seat): boolean {
    return Number.isInteger(seat) && seat >= 0 && seat < this.seats;
  }

  private spanOf(table: string): Span {
    const span = this.spans.get(table);
    if (span === undefined) throw new Error(`The game's measures have no table ${table}`);
    return span;
  }
}
