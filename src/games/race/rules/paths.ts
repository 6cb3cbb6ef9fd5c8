// The movement functions. They know nothing of the state: the `move` step applies what they find.
import { NONE } from '../../../engine/state/fields.ts';
import type { Tile } from '../../../systems/topology.ts';
import type { BoardGraph } from '../content/board.ts';
import type { MoveSource } from '../view.ts';

export interface MoveContext {
  /** Whose turn or card it is, and who moves. */
  readonly actorUid: number;
  readonly targetUid: number;
  readonly moveStyle: 'step' | 'teleport' | 'mass';
  readonly direction: 'forward' | 'backward' | 'none';
  readonly source: MoveSource;
  readonly allowPassOverTriggers?: boolean;
  readonly allowLamp?: boolean;
  readonly simGroupId?: number;
  /** Where a teleport with no direction goes. */
  readonly destination?: Tile;
  /** The way to take from a fork that the move starts on. */
  readonly branch?: Tile;
  /** Whether entering the tile springs an Ambush. */
  ambushAt?(tile: Tile): boolean;
}

/** The tiles of this turn's path are the first `length` of `tiles`. */
export interface History {
  readonly tiles: { [index: number]: Tile };
  readonly length: number;
}

export interface Walk {
  readonly entered: readonly Tile[];
  readonly stoppedOn: Tile;
  /** The last two are pauses: the rest of the steps are still to be taken (R11). */
  readonly reason: 'stepsConsumed' | 'blocked' | 'final' | 'branch' | 'ambush';
}

export interface MovementResult extends Walk {
  readonly path: { from: Tile; to: Tile }[];
  /** The tile waits for Step 1 of the mover's next turn. */
  readonly pendingTile: boolean;
  readonly historyAfter: readonly Tile[];
}

/** The history is the active player's, so it neither guides nor records another's move. */
export function isExternal({ actorUid, targetUid }: MoveContext): boolean {
  return actorUid !== targetUid;
}

/** The picked way, or the lowest id when nobody picks one (R6). */
export function chooseBranch(options: readonly Tile[], picked: Tile = NONE): Tile {
  let lowest = options[0];
  for (let index = 0; index < options.length; index++) {
    if (options[index] === picked) return picked;
    lowest = Math.min(lowest, options[index]);
  }
  return lowest;
}

/** Where a move goes. Going back retraces the history, and then takes the lowest id. */
export function walk(
  { nodes, final }: BoardGraph,
  start: Tile,
  steps: number,
  context: MoveContext,
  history: History,
): Walk {
  const { moveStyle, direction, destination = start, branch = NONE } = context;
  // A retreat on another's turn is deferred like a push, but it is the mover's own choice (R22).
  const isPushed = isExternal(context) && context.source !== 'retreat';
  const entered: Tile[] = [];
  let behind = isExternal(context) ? 0 : history.length - 1;
  let tile = start;
  if (direction === 'none' && destination !== start) {
    tile = destination;
    entered.push(tile);
  }
  if (steps > 0 && isPushed && nodes[start].type === 'sanctuary')
    return { entered, stoppedOn: tile, reason: 'blocked' };
  while (entered.length < steps && tile !== final) {
    const { neighbors, preds } = nodes[tile];
    let next = NONE;
    if (direction === 'forward') {
      if (neighbors.length > 1 && (entered.length > 0 || !neighbors.includes(branch)))
        return { entered, stoppedOn: tile, reason: 'branch' };
      next = chooseBranch(neighbors, branch);
    } else if (behind > 0) next = history.tiles[--behind];
    else if (preds.length > 0) next = preds[0];
    if (next === NONE || (isPushed && moveStyle === 'mass' && nodes[next].type === 'sanctuary'))
      return { entered, stoppedOn: tile, reason: 'blocked' };
    tile = next;
    entered.push(tile);
    if (context.allowPassOverTriggers && context.ambushAt?.(tile))
      return { entered, stoppedOn: tile, reason: 'ambush' };
  }
  return { entered, stoppedOn: tile, reason: tile === final ? 'final' : 'stepsConsumed' };
}

/** Writes a walk into the history, and gives its new length. A step back pops it; a leap resets it. */
export function record(
  { tiles, length }: History,
  context: MoveContext,
  { entered }: Walk,
): number {
  if (isExternal(context)) return length;
  let end = length;
  for (let index = 0; index < entered.length; index++) {
    if (context.direction === 'forward') tiles[end++] = entered[index];
    else if (context.direction === 'backward' && end > 1) end--;
    else {
      tiles[0] = entered[index];
      end = 1;
    }
  }
  return end;
}

export function pathOf(start: Tile, { entered }: Walk): MovementResult['path'] {
  return entered.map((to, index) => ({ from: index === 0 ? start : entered[index - 1], to }));
}

/** A whole move on a copy of the history: for looking ahead. */
export function computeMovementSteps(
  board: BoardGraph,
  start: Tile,
  steps: number,
  context: MoveContext,
  movementHistory: readonly Tile[],
): MovementResult {
  const tiles = movementHistory.slice();
  const history = { tiles, length: tiles.length };
  const walked = walk(board, start, steps, context, history);
  const { entered, stoppedOn, reason } = walked;
  const length = record(history, context, walked);
  return {
    entered,
    stoppedOn,
    reason,
    path: pathOf(start, walked),
    pendingTile: isExternal(context) && entered.length > 0,
    historyAfter: tiles.slice(0, length),
  };
}

/** One step back along the history, if the tile has an enemy or another player (R27). */
export function applyLampIfEligible(
  board: BoardGraph,
  stoppedOn: Tile,
  context: Pick<MoveContext, 'allowLamp'>,
  movementHistory: readonly Tile[],
  tileState: { readonly otherPlayers: number },
): { finalStop: Tile; historyAfter: readonly Tile[] } {
  const isCrowded = board.nodes[stoppedOn].type === 'enemy' || tileState.otherPlayers > 0;
  const isEligible = context.allowLamp && isCrowded && movementHistory.length > 1;
  const historyAfter = isEligible ? movementHistory.slice(0, -1) : movementHistory;
  return { finalStop: historyAfter.at(-1) ?? stoppedOn, historyAfter };
}
