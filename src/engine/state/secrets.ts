import type { Dice } from '../dice.ts';
import type { Arena, Cells } from './arena.ts';
import type { BaseState } from './declaration.ts';
import type { Domain } from './domain.ts';
import type { Seat } from './fields.ts';

/** Who may see the fields that name this secret. `at` is the entity, or the cell of a grid. */
export interface Secret<State> {
  seenBy(state: State, at: number, seat: Seat): boolean;
  /**
   * For values whose mix is known but not their order, as with cards: the pile that `at` is dealt
   * from, judged by public facts. Without it, a hidden value could be anything in its range.
   */
  pile?(state: State, at: number): number;
  /** Whether, by public facts, `at` could hold this value of its pile. */
  allows?(state: State, at: number, value: number): boolean;
}

/** Cells that a seat cannot see. */
export interface Hidden {
  readonly cells: Cells;
  readonly domain: Domain;
  readonly indices: readonly number[];
  /** Whether the seat knows which values these cells hold between them. */
  readonly isPile: boolean;
  allows?(index: number, value: number): boolean;
}

interface Guarded {
  readonly cells: Cells;
  readonly domain: Domain;
  readonly first: number;
  readonly initial: number;
  readonly secret: Secret<BaseState>;
}

/** Swaps each value that has fallen where it cannot be with one that can be there. */
function mendDeal(
  indices: readonly number[],
  values: number[],
  allows: (index: number, value: number) => boolean,
): void {
  for (const [place, index] of indices.entries()) {
    if (allows(index, values[place])) continue;
    const other = values.findIndex(
      (value, at) => allows(index, value) && (at > place || allows(indices[at], values[place])),
    );
    if (other >= 0) [values[place], values[other]] = [values[other], values[place]];
  }
}

// Stored pages repeat a few lengths hundreds of times, so their lists are shared.
const indexLists = new Map<number, readonly number[]>();

function everyIndex(length: number): readonly number[] {
  const indices = indexLists.get(length) ?? Array.from({ length }, (_, index) => index);
  indexLists.set(length, indices);
  return indices;
}

/** Answers, from the declaration alone, what each seat of one match cannot see. */
export class Veil {
  private readonly unseen: (Hidden & { readonly initial: number })[] = [];
  private readonly guarded: Guarded[] = [];

  constructor(
    arena: Arena,
    private readonly state: BaseState,
    secrets: Readonly<Record<string, Secret<BaseState>>>,
  ) {
    for (const [place, { field, initial, domain, first, path }] of arena.layout.columns.entries()) {
      const cells = arena.cells[place];
      if (field.seenBy === 'nobody') {
        this.unseen.push({
          cells,
          domain,
          initial,
          indices: everyIndex(cells.length),
          isPile: false,
        });
      } else if (field.seenBy !== 'everyone') {
        const secret = secrets[field.seenBy];
        if (secret === undefined) throw new Error(`${path} names no secret of this game`);
        this.guarded.push({ cells, domain, first, initial, secret });
      }
    }
  }

  hiddenFrom(seat: Seat): readonly Hidden[] {
    if (this.guarded.length === 0) return this.unseen;
    return [...this.unseen, ...this.guarded.flatMap((column) => this.pilesOf(column, seat))];
  }

  /** Deals everything that the seat cannot see afresh, future rolls included. */
  redeal(seat: Seat, dice: Dice): void {
    for (const { cells, domain, indices, isPile, allows } of this.hiddenFrom(seat)) {
      if (isPile) {
        // Sorted first, so that the true order leaves no trace in the deal.
        const values = dice.shuffle(indices.map((index) => cells[index]).sort((a, b) => a - b));
        if (allows !== undefined) mendDeal(indices, values, allows);
        for (const [place, index] of indices.entries()) cells[index] = values[place];
      } else {
        const choices = domain.max - domain.min + 1;
        for (const index of indices) cells[index] = domain.min + dice.below(choices);
      }
    }
  }

  /** Puts everything that the seat cannot see back to its initial value. */
  forget(seat: Seat): void {
    for (const { cells, initial } of this.unseen) cells.fill(initial);
    for (const { cells, first, initial, secret } of this.guarded) {
      for (let index = 0; index < cells.length; index++) {
        if (cells[index] === initial || secret.seenBy(this.state, first + index, seat)) continue;
        cells[index] = initial;
      }
    }
  }

  /**
   * Call before a command; the answer tells afterwards whether the seat may have learnt something,
   * because a cell that was hidden from it has changed (a roll, a draw) or come into view.
   */
  watch(seat: Seat): () => boolean {
    const before = this.hiddenFrom(seat).map(({ cells, indices }) => ({
      cells,
      indices,
      values: indices.map((index) => cells[index]),
    }));
    return () =>
      before.some(({ cells, indices, values }) => {
        const guard = this.guarded.find((column) => column.cells === cells);
        return indices.some(
          (index, place) =>
            cells[index] !== values[place] ||
            guard?.secret.seenBy(this.state, guard.first + index, seat),
        );
      });
  }

  private pilesOf({ cells, domain, first, secret }: Guarded, seat: Seat): Hidden[] {
    const piles = new Map<number, number[]>();
    for (let index = 0; index < cells.length; index++) {
      if (secret.seenBy(this.state, first + index, seat)) continue;
      const pile = secret.pile?.(this.state, first + index) ?? 0;
      const indices = piles.get(pile) ?? [];
      indices.push(index);
      piles.set(pile, indices);
    }
    const isPile = secret.pile !== undefined;
    const allows =
      secret.allows &&
      ((index: number, value: number): boolean =>
        secret.allows?.(this.state, first + index, value) === true);
    return [...piles.values()].map((indices) => ({ cells, domain, indices, isPile, allows }));
  }
}
