import type { Dice } from '../engine/dice.ts';
import type { Match } from '../engine/match.ts';
import type { Seat } from '../engine/state/fields.ts';

/**
 * Changes everything that the seat cannot see. It shares no dealing code with `imagine`, and
 * unlike a fresh deal it makes sure of a change: piles are rotated and other values shifted.
 */
export function scramble(match: Match, seat: Seat, dice: Dice): void {
  for (const { cells, domain, indices, isPile } of match.veil.hiddenFrom(seat)) {
    const values = indices.map((index) => cells[index]);
    const range = domain.max - domain.min + 1;
    const turn = 1 + dice.below(indices.length - 1);
    for (const [place, index] of indices.entries()) {
      cells[index] = isPile
        ? values[(place + turn) % values.length]
        : domain.min + ((values[place] - domain.min + 1 + dice.below(range - 1)) % range);
    }
  }
  match.refresh();
}
