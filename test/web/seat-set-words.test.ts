import { expect, test } from 'vitest';
import { NONE } from '../../src/engine/state/fields.ts';
import { EVERY_SEAT, NO_SEAT, withSeat } from '../../src/engine/state/seat-sets.ts';
import { seatSetWords } from '../../src/web/overlay/seat-set-words.ts';

test.each([
  [NO_SEAT, 'nobody'],
  [[0, 2].reduce(withSeat, NO_SEAT), 'Blue, Green'],
  [[NONE, 1].reduce(withSeat, NO_SEAT), 'Red, spectators'],
  [EVERY_SEAT, 'everyone'],
])('the set of seats %i reads "%s"', (set, words) => {
  expect(seatSetWords(set, ['Blue', 'Red', 'Green'])).toBe(words);
});
