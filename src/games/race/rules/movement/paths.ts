// Where a move goes. Nothing here knows the state: `moving.ts` applies what is found.
import { NONE } from 'turnwright';
import type { Tile } from 'turnwright/systems';
import type { BoardGraph } from '../../content/board.ts';
import type { MoveContext, MovementResult } from '../../view.ts';

/** The spec's movement history: this turn's path is the first `length` of `tiles`. */
export interface MovementHistory {
  readonly tiles: { [index: number]: Tile };
  readonly length: number;
}

export interface Move {
  readonly start: Tile;
  readonly steps: number;
  /** The way to take from a fork that the move starts on, or `NONE`. */
  readonly branch: Tile;
  /** The active player's, if it is they who move. */
  readonly history: MovementHistory | undefined;
  /** Whether entering the tile springs an Ambush. */
  isAmbush?(tile: Tile): boolean;
}

export interface Walk extends Pick<MovementResult, 'stoppedOn' | 'reason'> {
  readonly entered: readonly Tile[];
}

/** Going back retraces the history, and then takes the lowest id. */
export function computeMovementSteps(
  { nodes, final }: BoardGraph,
  { start, steps, branch, history, isAmbush }: Move,
  context: MoveContext,
): Walk {
  const isPushed = context.actorUid !== context.targetUid;
  const entered: Tile[] = [];
  let behind = history === undefined ? 0 : history.length - 1;
  let tile = start;
  while (entered.length < steps && tile !== final) {
    const { type, neighbors, preds } = nodes[tile];
    let next = NONE;
    if (context.direction === 'forward') {
      if (neighbors.length === 1) next = neighbors[0];
      else if (entered.length === 0) next = branch;
    } else if (history !== undefined && behind > 0) next = history.tiles[--behind];
    else if (preds.length > 0) next = preds[0];
    // Another's card pushes nobody out of a Sanctuary, or into one (R56).
    if (isPushed && (type === 'sanctuary' || (next !== NONE && nodes[next].type === 'sanctuary')))
      return { entered, stoppedOn: tile, reason: 'blocked' };
    if (next === NONE) {
      const reason = context.direction === 'forward' ? 'branch' : 'blocked';
      return { entered, stoppedOn: tile, reason };
    }
    tile = next;
    entered.push(tile);
    if (context.allowPassOverTriggers && isAmbush?.(tile))
      return { entered, stoppedOn: tile, reason: 'ambush' };
  }
  if (context.moveStyle === 'teleport' && nodes[tile].type === 'sanctuary')
    return { entered, stoppedOn: start, reason: 'cancelled' };
  return { entered, stoppedOn: tile, reason: tile === final ? 'final' : 'stepsConsumed' };
}

/** Straight to a tile, with none entered on the way. */
export function walkTo(tile: Tile): Walk {
  return { entered: [tile], stoppedOn: tile, reason: 'stepsConsumed' };
}

/** Writes a walk into the history, and gives its new length. A step back pops it; a leap resets it. */
export function recordWalk(
  { tiles, length }: MovementHistory,
  { direction }: MoveContext,
  { entered }: Walk,
): number {
  let end = length;
  for (let index = 0; index < entered.length; index++) {
    if (direction === 'forward') tiles[end++] = entered[index];
    else if (direction === 'backward' && end > 1) end--;
    else {
      tiles[0] = entered[index];
      end = 1;
    }
  }
  return end;
}
