// The tiles that the active player has been on this turn, which a move back retraces.

import { NONE } from 'turnwright';
import type { Tile } from 'turnwright/systems';
import { tileOf } from '../players.ts';
import type { State } from '../state.ts';
import type { MovementHistory } from './paths.ts';

export function movementHistoryOf({ movementHistory, turn }: State): Tile[] {
  const tiles: Tile[] = [];
  for (let index = 0; index < turn.historyLength; index++) tiles.push(movementHistory[index]);
  return tiles;
}

/** Not a copy: writing to its tiles changes the state. */
export function liveMovementHistory({ movementHistory, turn }: State): MovementHistory {
  return { tiles: movementHistory, length: turn.historyLength };
}

/** What lay past the new end is blanked, so that equal positions have equal bytes. */
export function endMovementHistoryAt({ movementHistory, turn }: State, length: number): void {
  for (let index = turn.historyLength - 1; index >= length; index--) movementHistory[index] = NONE;
  turn.historyLength = length;
}

export function beginMovementHistory(state: State): void {
  state.movementHistory[0] = tileOf(state, state.turn.player);
  endMovementHistoryAt(state, 1);
}

/** Where the Lamp would take the active player. */
export function stepBehind({ movementHistory, turn }: State): Tile {
  return movementHistory[turn.historyLength - 2];
}
