import { Dice } from '../../engine/dice.ts';
import type { Match } from '../../engine/match.ts';
import type { HiddenCells } from '../../engine/state/secrets.ts';

const dice = new Dice();

/**
 * Changes hidden cells. Unlike a fresh deal it makes sure of a change: piles are rotated and other
 * values shifted. With one `salt`, a column changes in the same way whichever others change too.
 */
export function scramble(match: Match, hidden: readonly HiddenCells[], salt: number): void {
  for (const { column, cells, indices, secret } of hidden) {
    if (secret?.pile) continue;
    const { min, max } = column.domain;
    const range = max - min + 1;
    dice.key(salt, 0, column.code);
    for (const index of indices)
      cells[index] = min + ((cells[index] - min + 1 + dice.below(range - 1)) % range);
  }
  match.visibility.rearrange(
    hidden.filter(({ secret }) => secret?.pile),
    ({ column, indices }) => {
      const turn = 1 + dice.key(salt, 0, column.code).below(indices.length - 1);
      return [...indices.slice(turn), ...indices.slice(0, turn)];
    },
  );
  match.refresh();
}
