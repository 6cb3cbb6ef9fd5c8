import { type BaseState, grid, seatsIn } from '../engine/state/declaration.ts';
import { int, SEATS, type Seat } from '../engine/state/fields.ts';
import type { System } from '../engine/system.ts';
import { allMaxBy } from '../engine/util/lists.ts';

const MAX_POINTS = 32767;

/** What `scoreSystem` adds to the state. */
export interface WithScores {
  /** By seat. */
  readonly points: Int16Array;
}

/** Points for each seat, which last from round to round, for a declaration's `systems`. */
export function scoreSystem(): System<WithScores> {
  return {
    name: 'scores',
    grids: { points: grid(SEATS, int(-MAX_POINTS, MAX_POINTS), 'everyone') },
  };
}

/** A negative amount takes points away. They stop at 32,767 either way. */
export function addPoints(state: WithScores & BaseState, seat: Seat, amount = 1): void {
  state.points[seat] = Math.max(-MAX_POINTS, Math.min(MAX_POINTS, state.points[seat] + amount));
  state.onChange?.();
}

/** The seats that share the most points, as for `endMatch`. */
export function leaders({ points, shape }: WithScores & BaseState): Seat[] {
  return allMaxBy(seatsIn(shape), (seat) => points[seat]);
}
