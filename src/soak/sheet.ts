import { type Entry, serialOf } from '../engine/content/tables.ts';
import { sumOf } from '../engine/lists.ts';
import type { Match } from '../engine/match.ts';
import type { Ledger, RowSpec, TableSpec } from '../engine/measures.ts';
import { NONE, type Seat } from '../engine/state/fields.ts';
import { LENGTHS, offsetsOf } from './tables.ts';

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
export class Sheet implements Ledger {
  readonly amounts: Float64Array;
  readonly outOf: Float64Array;
  /** For each figure, a bit for every seat that is credited with it. */
  private readonly credits: Int32Array;
  private readonly offsets: Map<string, number>;
  /** By an entry's serial: its row among all of them, and among those that seats hold. */
  private readonly uses: readonly number[];
  private readonly held: readonly number[];
  private readonly entryCount: number;
  private readonly firstUse: number;
  private readonly firstWon: number;
  private readonly offers: Int32Array;

  constructor(private readonly tables: readonly TableSpec[]) {
    this.offsets = offsetsOf(tables);
    const size = this.offsetOf('');
    this.amounts = new Float64Array(size);
    this.outOf = new Float64Array(size);
    this.credits = new Int32Array(size);
    const [uses, held] = ['uses', 'won'].map(
      (table) => tables.find(({ id }) => id === table)?.rows ?? [],
    );
    this.uses = rowsBySerial(uses);
    this.held = rowsBySerial(held);
    this.entryCount = uses.length;
    this.firstUse = this.offsetOf('uses');
    this.firstWon = this.offsetOf('won');
    this.offers = new Int32Array(held.length);
  }

  clear(): void {
    for (const cells of [this.amounts, this.outOf, this.credits, this.offers]) cells.fill(0);
  }

  add(table: string, row: number, amount = 1, outOf = 0): void {
    const figure = this.offsetOf(table) + row;
    this.amounts[figure] += amount;
    this.outOf[figure] += outOf;
  }

  credit(table: string, row: number, seat: Seat): void {
    this.credits[this.offsetOf(table) + row] |= 1 << seat;
  }

  valueOf(table: string, row: number): number {
    const figure = this.offsetOf(table) + row;
    return this.amounts[figure] / this.outOf[figure];
  }

  use({ serial }: Entry, seat: Seat): void {
    const row = this.uses[serial] ?? NONE;
    if (row !== NONE) this.amounts[this.firstUse + row]++;
    const held = this.held[serial] ?? NONE;
    if (held !== NONE && seat >= 0) this.credits[this.firstWon + held] |= 1 << seat;
  }

  offer({ serial }: Entry, seat: Seat): void {
    const held = this.held[serial] ?? NONE;
    if (held !== NONE) this.offers[held] |= 1 << seat;
  }

  /** Takes down the end of the game, after which the sheet is complete. */
  conclude(match: Match, seating: readonly number[], commands: number): void {
    const { state, game, over } = match;
    const { picks, outcomes = {}, metrics = {} } = game.measures;
    const { winners } = state.match;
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
    for (let figure = 0; figure < this.credits.length; figure++) {
      const seats = this.credits[figure];
      if (seats === 0) continue;
      this.amounts[figure] = countOf(seats & winners);
      this.outOf[figure] = countOf(seats);
    }
    for (const table of this.tables) this.divide(table);
  }

  private sumUpContent(seats: number): void {
    const { amounts, outOf, credits, offers } = this;
    const [games, offered, used, won] = ['games', 'offered', 'used', 'won'].map((table) =>
      this.offsetOf(table),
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

  private divide({ id, per, rows }: TableSpec): void {
    if (per === undefined) return;
    const first = this.offsetOf(id);
    const end = first + rows.length;
    this.outOf.fill(
      per === 'game' ? 1 : sumOf(this.amounts.subarray(first, end), Number),
      first,
      end,
    );
  }

  private offsetOf(table: string): number {
    const offset = this.offsets.get(table);
    if (offset === undefined) throw new Error(`The game's measures have no table ${table}`);
    return offset;
  }
}
