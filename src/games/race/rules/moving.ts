import {
  CARRY_ON,
  call,
  endMatch,
  finish,
  interrupt,
  type Procedure,
} from '../../../engine/flow/steps.ts';
import { LEGAL, type Verb } from '../../../engine/flow/verbs.ts';
import { type Entity, member, NONE } from '../../../engine/state/fields.ts';
import { placeAmong } from '../../../systems/position.ts';
import { atLeast, type Term } from '../../../systems/stats.ts';
import type { Tile } from '../../../systems/topology.ts';
import type { MoveSource } from '../view.ts';
import { markGearUsed, moveBonus } from './bonuses.ts';
import { springTrap, wouldBeAmbushed } from './hazards.ts';
import { noteWay } from './measures.ts';
import { computeMovementSteps, type MoveContext, type MovementResult } from './paths.ts';
import { isDown, nodeUnder, seatOf, shed, tileOf } from './players.ts';
import { Refused } from './refusals.ts';
import type { State } from './state.ts';

export function historyOf({ movementHistory, turn }: State): Tile[] {
  const history: Tile[] = [];
  for (let index = 0; index < turn.historyLength; index++) history.push(movementHistory[index]);
  return history;
}

export function setHistory({ movementHistory, turn }: State, history: readonly Tile[]): void {
  for (let index = history.length; index < turn.historyLength; index++)
    movementHistory[index] = NONE;
  for (let index = 0; index < history.length; index++) movementHistory[index] = history[index];
  turn.historyLength = history.length;
}

export function declareWinner(state: State, player: Entity): typeof CARRY_ON {
  state.report?.({ type: 'Won', playerId: seatOf(state, player) });
  return endMatch(state, [seatOf(state, player)]);
}

/** Puts the mover where a movement function has said that they end up. */
export function applyMovement(
  state: State,
  context: MoveContext,
  { path, stoppedOn, pendingTile, historyAfter }: Omit<MovementResult, 'reason'>,
): void {
  const { targetUid: player, moveStyle, direction, source, simGroupId = 0 } = context;
  if (path.length === 0) return;
  placeAmong(state, player, stoppedOn);
  setHistory(state, historyAfter);
  shed(state, player, state.content.ending.hiding);
  state.tally.tiles[player] += path.length;
  if (!pendingTile) state.turn.hasLanded = true;
  else if (!isDown(state, player)) state.player.hasPendingTile[player] = 1;
  const reason = moveStyle === 'teleport' || direction === 'none' ? 'teleport' : direction;
  state.report?.({
    type: 'Moved',
    playerId: seatOf(state, player),
    path,
    reason,
    source,
    simGroupId,
  });
}

/** A swap or a leap: no tile on the way is entered, and no Ambush fires. */
export function teleport(
  state: State,
  player: Entity,
  destination: Tile,
  source: MoveSource,
): void {
  const context: MoveContext = {
    actorUid: state.turn.player,
    targetUid: player,
    moveStyle: 'teleport',
    direction: 'none',
    source,
    destination,
  };
  applyMovement(
    state,
    context,
    computeMovementSteps(state.content.board, tileOf(state, player), 0, context, historyOf(state)),
  );
}

/** Rolls the movement die and moves the active player. */
export function rollAndMove(state: State, source: 'turnMove' | 'cardSelf'): void {
  const { player } = state.turn;
  const { rules, ending } = state.content;
  const playerId = seatOf(state, player);
  const modifiers: Term[] | undefined = state.report && [];
  state.report?.({ type: 'AboutToRollMovement', playerId });
  const roll = state.dice.movement[playerId].roll(rules.movementDie, 'movement');
  const result = atLeast(
    modifiers,
    rules.movementFloor,
    roll + moveBonus(state, player, source === 'turnMove', modifiers),
  );
  markGearUsed(state, player, ({ move }) => move !== 0);
  if (source === 'turnMove') shed(state, player, ending['movement-roll']);
  state.report?.({ type: 'MovementRolled', playerId, roll, modifiers: modifiers ?? [], result });
  moveBy(state, player, result, source);
}

/** Starts a move of so many tiles, backwards if negative. */
export function moveBy(
  state: State,
  target: Entity,
  tiles: number,
  source: State['move']['source'],
): void {
  call(state.move);
  const { move } = state;
  move.target = target;
  move.left = Math.abs(tiles);
  move.direction = tiles < 0 ? 'backward' : 'forward';
  move.source = source;
}

function contextOf(state: State): MoveContext {
  const { target, direction, source, chosen } = state.move;
  return {
    actorUid: state.turn.player,
    targetUid: target,
    moveStyle: source === 'massEffect' ? 'mass' : 'step',
    direction,
    source,
    allowPassOverTriggers: source === 'turnMove' || source === 'cardSelf',
    simGroupId: source === 'massEffect' ? state.table.groups : 0,
    branch: chosen,
    ambushAt: (tile) => wouldBeAmbushed(state, tile),
  };
}

export const branch: Verb<State, 'advance'> = {
  name: 'branch',
  params: [member('tiles')],
  candidates(state, list) {
    for (const tile of nodeUnder(state, state.move.target).neighbors) list.offer(tile);
  },
  check: (state, tile) =>
    nodeUnder(state, state.move.target).neighbors.includes(tile) ? LEGAL : Refused.notABranch,
  apply(state, tile) {
    state.move.chosen = tile;
    noteWay(state, state.move.target, tile);
    return 'advance';
  },
};

export const move: Procedure<State, 'move'> = {
  advance(state) {
    const { move } = state;
    const { target } = move;
    const context = contextOf(state);
    const result = computeMovementSteps(
      state.content.board,
      tileOf(state, target),
      move.left,
      context,
      historyOf(state),
    );
    applyMovement(state, context, result);
    move.left -= result.path.length;
    move.hasMoved ||= result.path.length > 0;
    move.chosen = NONE;
    switch (result.reason) {
      case 'ambush':
        interrupt(state.ambushed);
        return CARRY_ON;
      case 'branch':
        state.report?.({
          type: 'RequireBranchChoice',
          playerId: seatOf(state, target),
          currentTileId: result.stoppedOn,
          neighborIds: nodeUnder(state, target).neighbors,
          remainingSteps: move.left,
        });
        return 'branch';
      case 'final':
        // Those whom one effect brings to the Final are judged together, once all have moved.
        return move.source === 'massEffect' ? finish(move) : declareWinner(state, target);
      default:
        return 'stop';
    }
  },

  branch: { seat: (state) => seatOf(state, state.move.target), verbs: [branch] },

  /** A Trap waits for Lamp and Blink, unless the mover gets no such window (R22, R44). */
  stop(state) {
    const { target, source, hasMoved } = state.move;
    const isOver = source === 'retreat' || source === 'defeat' || target !== state.turn.player;
    finish(state.move);
    if (hasMoved && isOver) springTrap(state, target);
    return CARRY_ON;
  },
};
