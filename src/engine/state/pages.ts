import type { Arena, Cells } from './arena.ts';

/** Swaps the live pools and grids with stored copies that no system visits. */
export class Pages {
  /** How many times a page has been stored, which is the only way in which rules change one. */
  stores = 0;
  private readonly columns: { live: Cells; stored: Cells[] }[];

  constructor(arena: Arena) {
    this.columns = arena.layout.paged.map(({ live, stored }) => ({
      live: arena.view(live),
      stored: stored.map((column) => arena.view(column)),
    }));
  }

  store(page: number): void {
    this.stores++;
    for (const { live, stored } of this.columns) stored[page].set(live);
  }

  /** A page that was never stored comes back blank. */
  fetch(page: number): void {
    for (const { live, stored } of this.columns) live.set(stored[page]);
  }
}
