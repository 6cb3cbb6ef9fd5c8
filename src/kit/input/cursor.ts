import { batch, type ReadonlySignal, signal } from '@preact/signals';

/** The tile that a player is pointing at, with the pointer or with the keys. */
export class BoardCursor {
  private readonly current = signal<number | undefined>(undefined);
  private readonly lastSteered = signal<number | undefined>(undefined);
  readonly tile: ReadonlySignal<number | undefined> = this.current;
  /** Where the keys last put it. A camera follows this, since it must not chase the pointer. */
  readonly steered: ReadonlySignal<number | undefined> = this.lastSteered;

  /** Moves it with the pointer. */
  hover(tile: number | undefined): void {
    this.current.value = tile;
  }

  /** Moves it with the keys. */
  steer(tile: number | undefined): void {
    batch(() => {
      this.current.value = tile;
      this.lastSteered.value = tile;
    });
  }

  /** Steers it to a neighbour, starting from `origin` if it is on no tile. It stops at an edge. */
  step(origin: number, neighbourOf: (tile: number) => number | undefined): void {
    const from = this.current.peek() ?? origin;
    this.steer(neighbourOf(from) ?? from);
  }

  /** Steers it to the target after `from`, or else to the first. Several on a tile count once. */
  cycle(targets: readonly { readonly tile: number }[], from = this.current.peek()): void {
    const tiles = [...new Set(targets.map(({ tile }) => tile))];
    this.steer(tiles[(tiles.indexOf(from ?? -1) + 1) % tiles.length]);
  }

  /** Forgets where the keys put it, and leaves it on `tile` or on none. */
  reset(tile?: number): void {
    batch(() => {
      this.current.value = tile;
      this.lastSteered.value = undefined;
    });
  }
}
