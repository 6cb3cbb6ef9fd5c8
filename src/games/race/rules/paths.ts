// The movement functions. They are pure: the `move` step gives them the state and applies the result.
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

export interface MovementResult {
  readonly path: { from: Tile; to: Tile }[];
  readonly stoppedOn: Tile;
  /** The last two are pauses: the rest of the steps are still to be taken (R11). */
  readonly reason: 'stepsConsumed' | 'blocked' | 'final' | 'branch' | 'ambush';
  /** The tile waits for Step 1 of the mover's next turn. */
  readonly pendingTile: boolean;
  readonly historyAfter: readonly Tile[];
}

/** The picked way, or the lowest id when nobody picks one (R6). */
export function chooseBranch(options: readonly Tile[], picked: Tile = NONE): Tile {
  return options.includes(picked) ? picked : Math.min(...options);
}

/** The next tile: `NONE` at the Start. Going back pops the history, and then takes the lowest id. */
function nextTile(board: BoardGraph, tile: Tile, context: MoveContext, history: Tile[]): Tile {
  const { neighbors, preds } = board.nodes[tile];
  if (context.direction === 'forward') return chooseBranch(neighbors, context.branch);
  return history.length > 1 ? history[history.length - 2] : (preds[0] ?? NONE);
}

export function computeMovementSteps(
  board: BoardGraph,
  start: Tile,
  steps: number,
  context: MoveContext,
  movementHistory: readonly Tile[],
): MovementResult {
  const { moveStyle, direction, destination = start } = context;
  const isExternal = context.actorUid !== context.targetUid;
  // A retreat on another's turn is deferred like a push, but it is the mover's own choice (R22).
  const isPushed = isExternal && context.source !== 'retreat';
  const isSanctuary = (tile: Tile): boolean => board.nodes[tile].type === 'sanctuary';
  const history = isExternal ? [start] : [...movementHistory];
  const path: MovementResult['path'] = [];
  let tile = start;
  const result = (reason: MovementResult['reason']): MovementResult => ({
    path,
    stoppedOn: tile,
    reason,
    pendingTile: isExternal && path.length > 0,
    historyAfter: isExternal ? movementHistory : history,
  });
  const enter = (to: Tile): void => {
    path.push({ from: tile, to });
    if (direction === 'forward') history.push(to);
    else if (direction === 'backward' && history.length > 1) history.pop();
    else history.splice(0, history.length, to);
    tile = to;
  };

  if (direction === 'none' && destination !== start) enter(destination);
  if (steps > 0 && isPushed && isSanctuary(start)) return result('blocked');
  while (path.length < steps && tile !== board.final) {
    const { neighbors } = board.nodes[tile];
    const isDecided = path.length === 0 && neighbors.includes(context.branch ?? NONE);
    if (direction === 'forward' && neighbors.length > 1 && !isDecided) return result('branch');
    const next = nextTile(board, tile, context, history);
    if (next === NONE || (isPushed && moveStyle === 'mass' && isSanctuary(next)))
      return result('blocked');
    enter(next);
    if (context.allowPassOverTriggers && context.ambushAt?.(tile)) return result('ambush');
  }
  return result(tile === board.final ? 'final' : 'stepsConsumed');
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
