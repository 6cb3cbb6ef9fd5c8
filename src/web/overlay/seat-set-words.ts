import { NONE } from '../../engine/state/fields.ts';
import { isInSeatSet } from '../../engine/state/seat-sets.ts';

/** A set of seats, by these names of a match's seats. */
export function seatSetWords(set: number, seatNames: readonly string[]): string {
  const names = seatNames.filter((_, seat) => isInSeatSet(set, seat));
  if (!isInSeatSet(set, NONE)) return names.join(', ') || 'nobody';
  return names.length === seatNames.length ? 'everyone' : [...names, 'spectators'].join(', ');
}
