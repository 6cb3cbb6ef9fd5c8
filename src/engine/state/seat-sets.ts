// A set of seats in one field, such as those who have seen a card. The seat `NONE` is a spectator.
import { MAX_SEATS } from './builtins.ts';
import { type Field, int, type Seat } from './fields.ts';

export const NO_SEAT = 0;
export const EVERY_SEAT = (2 << MAX_SEATS) - 1;

export function seatSet(): Field<number> {
  return int(NO_SEAT, EVERY_SEAT);
}

export function withSeat(set: number, seat: Seat): number {
  return set | (1 << (seat + 1));
}

export function isInSeatSet(set: number, seat: Seat): boolean {
  return (set & (1 << (seat + 1))) !== 0;
}
