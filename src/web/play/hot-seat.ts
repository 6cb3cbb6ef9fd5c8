// One page may hold several connections, and has one screen for them all.
import { HUMAN, type Snapshot } from '../../engine/snapshot.ts';
import { NONE, type Seat } from '../../engine/state/fields.ts';

/** The seats for which the page needs a connection. The seat `NONE` is a spectator. */
export function seatsToConnect(players: readonly string[]): Seat[] {
  const people = [...players.keys()].filter((seat) => players[seat] === HUMAN);
  return people.length === 1 ? people : [NONE, ...people];
}

/**
 * What to show of one change, given the snapshots for `seatsToConnect` in their order: the view of
 * whoever must choose, or else the spectator's. Everybody reads the log, so it has the spectator's events.
 */
export function snapshotToShow(snapshots: readonly Snapshot[]): Snapshot {
  const [shared] = snapshots;
  const shown = snapshots.find(({ legal }) => legal.length > 0) ?? shared;
  return { ...shown, events: shared.events, canUndo: snapshots.some(({ canUndo }) => canUndo) };
}
