export const TOKEN_BOX = 100;

/** Each seat has a shape as well as a colour, so that colour is never the only signal. */
const OUTLINES = [
  'M50 0a50 50 0 1 1 0 100a50 50 0 1 1 0-100z',
  'M50 0Q72 10 96 9V50Q95 82 50 102Q5 82 4 50V9Q28 10 50 0z',
  'M50 0L95 25V75L50 100L5 75V25z',
  'M18 3H82Q97 3 97 18V82Q97 97 82 97H18Q3 97 3 82V18Q3 3 18 3z',
  'M50-2L101 36L82 97H18L-1 36z',
  'M30 1H70L99 30V70L70 99H30L1 70V30z',
];

export function tokenOutline(seat: number): string {
  return OUTLINES[seat % OUTLINES.length];
}
