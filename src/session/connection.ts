import type { Driver } from '../engine/driver.ts';
import type { Preview } from '../engine/snapshot.ts';
import type { Seat } from '../engine/state/fields.ts';
import type { Room } from './room.ts';

/**
 * One seat's or one spectator's end of a room. It acts for that seat alone. Each call names the
 * snapshot that it was made for, and is dropped if the match has moved on.
 */
export class Connection {
  // Private at run time too, since a remote caller can reach any ordinary property.
  readonly #room: Room;
  readonly #seat: Seat;
  #driver: Driver | undefined;

  constructor(room: Room, seat: Seat) {
    this.#room = room;
    this.#seat = seat;
  }

  /** `NONE` for a spectator. */
  get seat(): Seat {
    return this.#seat;
  }

  /** Plays the commands one after another. Returns why one was refused. */
  submit(snapshotId: number, commands: readonly string[]): string | undefined {
    return this.#roomAt(snapshotId)?.submit(this.#seat, commands);
  }

  preview(snapshotId: number, commands: readonly string[], samples?: number): Preview | undefined {
    return this.#roomAt(snapshotId)?.preview(this.#seat, commands, samples);
  }

  hint(snapshotId: number): string | undefined {
    return this.#roomAt(snapshotId)?.hint(this.#seat);
  }

  undo(snapshotId: number): void {
    this.#roomAt(snapshotId)?.undo(this.#seat);
  }

  /**
   * Plays one command of a new order, or else of the last one. The screen asks for each, so nothing
   * is played that a key has already called off. Returns why it has stopped, once it has.
   */
  drive(snapshotId: number, order?: string): string | undefined {
    const room = this.#roomAt(snapshotId);
    if (order !== undefined) this.#driver = room?.startDriver(this.#seat, order);
    return room && this.#driver ? room.drive(this.#seat, this.#driver) : '';
  }

  disconnect(): void {
    this.#room.disconnect(this);
  }

  #roomAt(snapshotId: number): Room | undefined {
    return this.#room.isCurrent(this, snapshotId) ? this.#room : undefined;
  }
}
