import type { Arena } from './arena.ts';
import { type Entity, entity } from './fields.ts';

/** Moves entities into each other's places, as when cards change places in a deck. */
export class EntityExchange {
  /** By entity, the one that is to take its place. */
  private readonly successors: Int32Array;
  private readonly held: Int32Array;
  /** The places in the layout of the columns that name entities. */
  private readonly references: readonly number[];
  /** The places of the columns that belong to the place of an entity, and not to the entity itself. */
  private readonly moving: readonly number[];

  /** `own` lists the columns that an entity takes with it, such as a card's face. */
  constructor(
    private readonly arena: Arena,
    own: readonly number[],
  ) {
    const { layout } = arena;
    const { columns } = layout;
    const pools = own.map((place) => columns[place].first);
    const places = [...columns.keys()];
    this.successors = Int32Array.from({ length: layout.domainOf(entity()).max + 1 }, (_, id) => id);
    this.held = new Int32Array(this.successors.length);
    this.references = places.filter((place) => columns[place].field.kind === 'entity');
    this.moving = places.filter(
      (place) => pools.includes(columns[place].first) && !own.includes(place),
    );
  }

  /** Notes that `successor` is to take the place of `entity`. Together the notes must make a permutation. */
  plan(entity: Entity, successor: Entity): void {
    this.successors[entity] = successor;
  }

  /** Each successor takes over the other's fields, and whatever named the other now names it. */
  apply(): void {
    const { arena, successors, held } = this;
    for (const place of this.moving) {
      const cells = arena.cells[place];
      const { first } = arena.layout.columns[place];
      held.set(cells);
      for (let index = 0; index < cells.length; index++)
        cells[successors[first + index] - first] = held[index];
    }
    for (const place of this.references) {
      const cells = arena.cells[place];
      for (let index = 0; index < cells.length; index++) cells[index] = successors[cells[index]];
    }
    for (let id = 0; id < successors.length; id++) successors[id] = id;
  }

  /** Every cell that tells where one of these entities is, by the place of its column. */
  *cellsThatPlace(entities: ReadonlySet<Entity>): Generator<[place: number, index: number]> {
    const { cells, layout } = this.arena;
    for (const place of this.moving)
      for (const index of cells[place].keys())
        if (entities.has(layout.columns[place].first + index)) yield [place, index];
    for (const place of this.references)
      for (const [index, value] of cells[place].entries())
        if (entities.has(value)) yield [place, index];
  }
}
