import { refuse } from '../checks/values.ts';
import type { Dice } from '../dice.ts';
import { unknownName } from '../errors.ts';
import type { Arena, Cells } from './arena.ts';
import type { BaseState } from './declaration.ts';
import { EntityExchange } from './exchange.ts';
import { type Entity, NONE, type Seat } from './fields.ts';
import { type Column, ownerOfCell } from './layout.ts';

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
  /**
   * For entities that keep their values and change places: all of them, in the order of their
   * places. Which entity of a pile is in which place is then the secret.
   */
  places?(state: State): readonly Entity[];
}

/** Cells of one column that a seat cannot see. */
export interface HiddenCells {
  readonly column: Column;
  readonly cells: Cells;
  readonly indices: readonly number[];
  /** Absent for a field that nobody ever sees. */
  readonly secret: Secret<BaseState> | undefined;
}

/** Whether a cell is hidden, by the place of its column in the layout. */
export type Mask = (place: number, index: number) => boolean;

interface Guarded {
  readonly column: Column;
  readonly cells: Cells;
  readonly secret: Secret<BaseState>;
}

/** Swaps each source whose value has fallen where it cannot be with one that can be there. */
function repairDeal(
  indices: readonly number[],
  sources: number[],
  allows: (index: number, source: number) => boolean,
): void {
  for (const [place, index] of indices.entries()) {
    if (allows(index, sources[place])) continue;
    const other = sources.findIndex(
      (source, at) => allows(index, source) && (at > place || allows(indices[at], sources[place])),
    );
    if (other >= 0) [sources[place], sources[other]] = [sources[other], sources[place]];
  }
}

/** For a column with one cell a seat, which is seen by its `owner`. */
function ownersSecret(
  { field, first, length }: Column,
  { shape }: BaseState,
): Secret<BaseState> | undefined {
  if (field.seenBy !== 'owner' || length !== shape.seats) return undefined;
  return { seenBy: (_, at, seat) => at - first === seat };
}

function refuseViewers({ path, field, length }: Column, secrets: readonly string[]): never {
  if (field.seenBy === 'owner')
    refuse(
      `${path} is seen by its 'owner', so it needs one place for each seat, not ${length}; give its pool or grid the size 'seats'`,
    );
  return refuse(
    `${path} is seen by an ${unknownName('secret', field.seenBy, ['everyone', 'nobody', 'owner', ...secrets])}`,
  );
}

// Stored pages repeat a few lengths hundreds of times, so their lists are shared.
const indexLists = new Map<number, readonly number[]>();

function everyIndex(length: number): readonly number[] {
  const indices = indexLists.get(length) ?? Array.from({ length }, (_, index) => index);
  indexLists.set(length, indices);
  return indices;
}

/** Answers, from the declaration alone, what each seat of one match cannot see. */
export class Visibility {
  private readonly unseen: HiddenCells[] = [];
  private readonly guarded: Guarded[] = [];
  /** Present in a game that hides the places of entities. */
  private readonly exchange: EntityExchange | undefined;

  constructor(
    private readonly arena: Arena,
    private readonly state: BaseState,
    secrets: Readonly<Record<string, Secret<BaseState>>>,
  ) {
    const faces: number[] = [];
    for (const [place, column] of arena.layout.columns.entries()) {
      const cells = arena.cells[place];
      const { seenBy } = column.field;
      if (seenBy === 'nobody') {
        this.unseen.push({ column, cells, indices: everyIndex(cells.length), secret: undefined });
      } else if (seenBy !== 'everyone') {
        const secret = Object.hasOwn(secrets, seenBy)
          ? secrets[seenBy]
          : ownersSecret(column, state);
        if (secret === undefined) refuseViewers(column, Object.keys(secrets));
        this.guarded.push({ column, cells, secret });
        if (secret.places) faces.push(place);
      }
    }
    this.exchange = faces.length > 0 ? new EntityExchange(arena, faces) : undefined;
  }

  /** One entry for each pile, and for each other column. */
  hiddenFrom(seat: Seat): readonly HiddenCells[] {
    if (this.guarded.length === 0) return this.unseen;
    return [...this.unseen, ...this.guarded.flatMap((column) => this.pilesOf(column, seat))];
  }

  /** Tells, by a cell's index, whether the seat sees it. */
  sightOf(column: Column, seat: Seat): (index: number) => boolean {
    const secret = this.guarded.find((each) => each.column === column)?.secret;
    if (secret === undefined) return () => column.field.seenBy === 'everyone';
    return (index) => secret.seenBy(this.state, ownerOfCell(column, index), seat);
  }

  /** Whether the seat can see anything that a spectator cannot. */
  hasSecrets(seat: Seat): boolean {
    const { state } = this;
    return this.guarded.some(({ column: { first, length }, secret }) =>
      everyIndex(length).some(
        (index) =>
          secret.seenBy(state, first + index, seat) && !secret.seenBy(state, first + index, NONE),
      ),
    );
  }

  /** It also covers every cell that would tell the seat where a hidden entity is. */
  maskFor(seat: Seat): Mask {
    const { cells: columns } = this.arena;
    const masked = new Map<Cells, Set<number>>();
    const mask = (cells: Cells, index: number): void =>
      void masked.set(cells, (masked.get(cells) ?? new Set()).add(index));
    const entities = new Set<Entity>();
    for (const { column, cells, indices, secret } of this.hiddenFrom(seat)) {
      for (const index of secret ? indices : []) {
        mask(cells, index);
        if (secret?.places) entities.add(ownerOfCell(column, index));
      }
    }
    for (const [place, index] of this.exchange?.cellsThatPlace(entities) ?? [])
      mask(columns[place], index);
    return (place, index) =>
      this.arena.layout.columns[place].field.seenBy === 'nobody' ||
      masked.get(columns[place])?.has(index) === true;
  }

  /**
   * Rearranges piles. For each of a pile's indices, `sourcesOf` names the one whose value, or whose
   * entity, is to come there.
   */
  rearrange(
    piles: readonly HiddenCells[],
    sourcesOf: (pile: HiddenCells) => readonly number[],
  ): void {
    for (const pile of piles) {
      const { column, cells, indices, secret } = pile;
      const sources = sourcesOf(pile);
      const values = sources.map((source) => cells[source]);
      for (const [place, index] of indices.entries()) {
        if (secret?.places)
          this.exchange?.plan(ownerOfCell(column, index), ownerOfCell(column, sources[place]));
        else cells[index] = values[place];
      }
    }
    this.exchange?.apply();
  }

  /** Deals everything that the seat cannot see afresh, future rolls included. */
  resample(seat: Seat, dice: Dice): void {
    const piles: HiddenCells[] = [];
    for (const hidden of this.hiddenFrom(seat)) {
      const { column, cells, indices, secret } = hidden;
      const { min, max } = column.domain;
      if (secret?.pile) piles.push(hidden);
      else for (const index of indices) cells[index] = min + dice.below(max - min + 1);
    }
    this.rearrange(piles, ({ column, cells, indices, secret }) => {
      // Sorted first, so that the true order leaves no trace in the deal.
      const sources = dice.shuffle(indices.toSorted((a, b) => cells[a] - cells[b] || a - b));
      const allows = secret?.allows;
      if (allows !== undefined)
        repairDeal(indices, sources, (index, source) =>
          allows(this.state, ownerOfCell(column, index), cells[source]),
        );
      return sources;
    });
  }

  /** Puts everything that the seat cannot see back to its initial value, and hidden entities in order. */
  clearHidden(seat: Seat): void {
    const placed = this.guarded.filter(({ secret }) => secret.places);
    this.rearrange(
      placed.flatMap((column) => this.pilesOf(column, seat)),
      ({ indices }) => indices.toSorted((a, b) => a - b),
    );
    for (const { cells, column } of this.unseen) cells.fill(column.initial);
    for (const { cells, column, secret } of this.guarded) {
      const { first, initial } = column;
      for (let index = 0; index < cells.length; index++) {
        if (cells[index] === initial || secret.seenBy(this.state, first + index, seat)) continue;
        cells[index] = initial;
      }
    }
  }

  /**
   * Call before a command. Each call of the answer lists those of the hidden cells of which the
   * seat has so far learnt nothing: they have neither changed (a roll) nor come into view (a draw).
   * Call it at every event too, since a card may be shown and then put away again.
   */
  trackHidden(seat: Seat, hidden: readonly HiddenCells[]): () => readonly HiddenCells[] {
    const before = hidden.map(({ cells }) => cells.slice());
    let kept = hidden;
    return () => {
      kept = kept.map((group, place) => {
        const { column, cells, indices, secret } = group;
        const isStillHidden = (index: number): boolean =>
          cells[index] === before[place][index] &&
          !secret?.seenBy(this.state, ownerOfCell(column, index), seat);
        if (indices.every(isStillHidden)) return group;
        return { ...group, indices: indices.filter(isStillHidden) };
      });
      return kept;
    };
  }

  /** Like `trackHidden`, but the answer tells only whether the seat may have learnt something. */
  watchForReveal(seat: Seat, hidden = this.hiddenFrom(seat)): () => boolean {
    const stillHidden = this.trackHidden(seat, hidden);
    return () => stillHidden().some((group, place) => group !== hidden[place]);
  }

  /** Call before a command. The answer tells whether anything hidden from one of the seats is now in its view. */
  watchForShowing(seats: readonly Seat[]): () => boolean {
    const { state } = this;
    const { steps = {} } = this.arena.layout.declaration;
    const hidden = this.guarded.flatMap(({ column, cells, secret }) => {
      const { path, first, length, initial } = column;
      // Every run of a step begins with blank locals, so to see one that is blank tells nothing.
      const blank = path.split('.')[0] in steps ? initial : undefined;
      return seats.map((seat) => {
        const isSeen = (index: number): boolean => secret.seenBy(state, first + index, seat);
        const unseen = everyIndex(length).filter((index) => !isSeen(index));
        return () => unseen.some((index) => cells[index] !== blank && isSeen(index));
      });
    });
    let hasShown = false;
    return () => {
      hasShown ||= hidden.some((isAnyShown) => isAnyShown());
      return hasShown;
    };
  }

  private pilesOf({ column, cells, secret }: Guarded, seat: Seat): HiddenCells[] {
    const { state } = this;
    const { first, length } = column;
    const piles = new Map<number, number[]>();
    const all = secret.places?.(state).map((entity) => entity - first) ?? everyIndex(length);
    for (const index of all) {
      if (index < 0 || index >= length || secret.seenBy(state, first + index, seat)) continue;
      const pile = secret.pile?.(state, first + index) ?? 0;
      const indices = piles.get(pile) ?? [];
      indices.push(index);
      piles.set(pile, indices);
    }
    return [...piles.values()].map((indices) => ({ column, cells, indices, secret }));
  }
}
