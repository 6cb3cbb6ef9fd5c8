// A set of seats in one field, such as those who have seen a card. The seat `NONE` is a spectator.
import { MAX_SEATS } from './builtins.ts';
import { type Field, int, type Seat } from './fields.ts';

/** The empty set of seats. */
export const NO_SEAT = 0;
export const EVERY_SEAT = (2 << MAX_SEATS) - 1;

/** A field that holds a set of seats, such as those who have passed. It starts empty. */
export function seatSet(): Field<number> {
  return { ...int(NO_SEAT, EVERY_SEAT), isSeatSet: true };
}

/** A set of seats with one more in it. */
export function withSeat(set: number, seat: Seat): number {
  return set | (1 << (seat + 1));
}

/** Whether a set of seats has this one. The seat `NONE` is a spectator. */
export function isInSeatSet(set: number, seat: Seat): boolean {
  return (set & (1 << (seat + 1))) !== 0;
}

/** Whether a value that rules give is one of the match's seats. */
export function isSeatIn({ seats }: { readonly seats: number }, value: Seat): boolean {
  return (value | 0) === value && value >= 0 && value < seats;
}
