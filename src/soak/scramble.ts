import type { Dice } from '../engine/dice.ts';
import type { Match } from '../engine/match.ts';
import type { Seat } from '../engine/state/fields.ts';

/**
 * Changes everything that the seat cannot see. Unlike a fresh deal it makes sure of a change:
 * piles are rotated and other values shifted.
 */
export function scramble(match: Match, seat: Seat, dice: Dice): void {
  const hidden = match.veil.hiddenFrom(seat);
  for (const { column, cells, indices } of hidden.filter(({ secret }) => !secret?.pile)) {
    const { min, max } = column.domain;
    for (const index of indices)
      cells[index] = min + ((cells[index] - min + 1 + dice.below(max - min)) % (max - min + 1));
  }
  match.veil.rearrange(
    hidden.filter(({ secret }) => secret?.pile),
    ({ indices }) => {
      const turn = 1 + dice.below(indices.length - 1);
      return [...indices.slice(turn), ...indices.slice(0, turn)];
    },
  );
  match.refresh();
}
