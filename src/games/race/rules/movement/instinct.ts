// The kept Chance card that gives one step, before the roll or after it.

import { type Candidates, LEGAL, markUsed, NOBODY, type Verdict } from 'turnwright';
import { putLast } from 'turnwright/systems';
import { chanceOf, keptCard } from '../cards.ts';
import { activeSeat, nodeUnder } from '../players.ts';
import { Refused } from '../refusals.ts';
import type { State } from '../state.ts';
import { moveBy } from './moving.ts';

export const STEP_DIRECTIONS = ['ahead', 'back'] as const;

export function offerStepDirections(state: State, list: Candidates): void {
  if (keptCard(state, state.turn.player, 'instinct') === NOBODY) return;
  for (let direction = 0; direction < STEP_DIRECTIONS.length; direction++) list.offer(direction);
}

export function checkInstinct(state: State, direction: number): Verdict {
  const { player } = state.turn;
  if (keptCard(state, player, 'instinct') === NOBODY) return Refused.notHeld;
  return STEP_DIRECTIONS[direction] === 'back' && nodeUnder(state, player).preds.length === 0
    ? Refused.noWayBack
    : LEGAL;
}

/** An ordinary step, which can spring an Ambush or win the game (R62). */
export function followInstinct(state: State, direction: (typeof STEP_DIRECTIONS)[number]): void {
  const { player } = state.turn;
  const card = keptCard(state, player, 'instinct');
  putLast(state, state.chanceDiscards[0], card);
  markUsed(state, chanceOf(state, card));
  state.report?.({
    type: 'InstinctFollowed',
    playerId: activeSeat(state),
    cardId: chanceOf(state, card).id,
  });
  moveBy(state, player, direction === 'ahead' ? 1 : -1, 'cardSelf');
}
