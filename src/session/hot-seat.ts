import { type Preview, peopleIn, type Snapshot } from '../engine/snapshot.ts';
import { NONE, type Seat } from '../engine/state/fields.ts';
import type { Connection } from './connection.ts';
import type { Room, SnapshotListener } from './room.ts';

/** The seats for which one screen needs a connection. The seat `NONE` is a spectator. */
export function seatsToConnect(players: readonly string[]): Seat[] {
  const people = peopleIn(players);
  return people.length === 1 ? people : [NONE, ...people];
}

/**
 * The connections of the people at one screen, of which the screen has one at a time: the spectator's,
 * or that of the person being asked. If that person has secrets, they must ask for it first.
 */
export class HotSeat {
  private readonly connections = new Map<Seat, Connection>();
  /** One for each connection, in the order of `seats`. */
  private latest: readonly Snapshot[] = [];
  /** The seat that has asked to see its secrets. */
  private uncovered: Seat | undefined;
  private driving: Connection | undefined;

  /** With a single seat, the screen always has that seat's connection. */
  constructor(
    room: Room,
    seats: readonly Seat[],
    private readonly listener: SnapshotListener,
  ) {
    const batch: Snapshot[] = [];
    const collect = (snapshot: Snapshot): void => {
      if (batch.push(snapshot) === seats.length) this.receive(batch.splice(0));
    };
    for (const seat of seats) this.connections.set(seat, room.connect(seat, collect));
  }

  /** A person can answer with their cards covered, where the spectator's view offers a choice. */
  submit(snapshotId: number, commands: readonly string[]): string | undefined {
    return this.connectionOf(this.asked ?? this.shown)?.submit(snapshotId, commands);
  }

  preview(snapshotId: number, commands: readonly string[], samples?: number): Preview | undefined {
    return this.connectionOf(this.shown)?.preview(snapshotId, commands, samples);
  }

  hint(snapshotId: number): string | undefined {
    return this.connectionOf(this.shown)?.hint(snapshotId);
  }

  undo(snapshotId: number): void {
    this.connectionOf(this.latest.find(({ canUndo }) => canUndo))?.undo(snapshotId);
  }

  /** An order stays with the seat that gave it, and so ends with that seat's prompt. */
  drive(snapshotId: number, order?: string): string | undefined {
    if (order !== undefined) this.driving = this.connectionOf(this.shown);
    return this.driving ? this.driving.drive(snapshotId, order) : '';
  }

  /** Gives the screen the connection of the person being asked, or takes it back. */
  setCards(snapshotId: number, cards: 'covered' | 'uncovered'): void {
    const { asked } = this;
    if (asked?.id !== snapshotId) return;
    this.uncovered = cards === 'uncovered' ? asked.viewer : undefined;
    this.listener({ ...this.snapshot(), mover: NONE, events: [], jumped: false, info: undefined });
  }

  disconnect(): void {
    for (const connection of this.connections.values()) connection.disconnect();
  }

  private receive(snapshots: readonly Snapshot[]): void {
    // What cannot be undone, such as a roll or a reaction, is what everybody looks back to watch.
    const isOwnAffair = snapshots.some(
      ({ viewer, legal, canUndo, jumped }) =>
        viewer === this.uncovered && legal.length > 0 && (canUndo || jumped),
    );
    // In the old position, since the screen keeps that one while it animates the change.
    if (this.uncovered !== undefined && !isOwnAffair) this.setCards(this.latest[0].id, 'covered');
    this.latest = snapshots;
    this.listener(this.snapshot());
  }

  /** Everybody reads the log, so it has the spectator's events. */
  private snapshot(): Snapshot {
    const { latest, shown, asked } = this;
    const isPrivate = latest.length > 1 && asked?.hasSecrets;
    return {
      ...shown,
      events: latest[0].events,
      canUndo: latest.some(({ canUndo }) => canUndo),
      cards: isPrivate ? (shown === asked ? 'uncovered' : 'covered') : undefined,
    };
  }

  private get asked(): Snapshot | undefined {
    return this.latest.find(({ legal }) => legal.length > 0);
  }

  private get shown(): Snapshot {
    const { asked } = this;
    return asked && (!asked.hasSecrets || asked.viewer === this.uncovered) ? asked : this.latest[0];
  }

  private connectionOf(snapshot: Snapshot | undefined): Connection | undefined {
    return snapshot && this.connections.get(snapshot.viewer);
  }
}
