import {
  CONTINUE,
  call,
  capped,
  type Entity,
  finish,
  interrupt,
  NONE,
  type Procedure,
} from 'turnwright';
import { atLeast, placeOnSharedTile, type Term, type Tile } from 'turnwright/systems';
import type { MoveContext } from '../../view.ts';
import { gearMoveBonus, markGearUsed, moveBonus } from '../combat/bonuses.ts';
import { sharesTile } from '../combat/challenges.ts';
import { isDown, nodeUnder, removeStatuses, reportHindrance, seatOf, tileOf } from '../players.ts';
import { declareWinner } from '../rounds.ts';
import { MAX_MOVE_LENGTH, type State } from '../state.ts';
import { branch } from './forks.ts';
import { springTrap, wouldBeAmbushed } from './hazards.ts';
import { contextOf, movedEvent } from './move-context.ts';
import { endMovementHistoryAt, liveMovementHistory } from './movement-history.ts';
import { computeMovementSteps, recordWalk, type Walk, walkTo } from './paths.ts';

/** Puts the mover where a movement function has said that they end up. */
export function applyMovement(state: State, context: MoveContext, walked: Walk): void {
  if (walked.entered.length === 0) return;
  const { turn, tally } = state;
  const player = state.players[context.targetUid];
  const start = tileOf(state, player);
  placeOnSharedTile(state, player, walked.stoppedOn);
  tally.tiles[player] = capped(tally.tiles[player] + walked.entered.length);
  if (player === turn.player) {
    endMovementHistoryAt(state, recordWalk(liveMovementHistory(state), context, walked));
    turn.hasLanded = true;
    turn.hasLaidTrap = false;
  } else if (!isDown(state, player)) state.player.hasPendingTile[player] = 1;
  state.report?.(movedEvent(state, context, start, walked));
  removeStatuses(state, player, state.content.ending.hiding);
}

/** A swap or a leap: no tile on the way is entered, and no Ambush fires. */
export function teleport(state: State, context: MoveContext, destination: Tile): void {
  if (destination !== tileOf(state, state.players[context.targetUid]))
    applyMovement(state, context, walkTo(destination));
}

/** Rolls the movement die and moves the active player. */
export function rollAndMove(state: State, source: 'turnMove' | 'cardSelf'): void {
  const { player } = state.turn;
  const { rules, ending } = state.content;
  const playerId = seatOf(state, player);
  const modifiers: Term[] | undefined = state.report && [];
  state.report?.({ type: 'AboutToRollMovement', playerId });
  const roll = state.dice.movement[playerId].roll(rules.movementDie, 'movement');
  const bonus =
    source === 'turnMove'
      ? moveBonus(state, player, modifiers)
      : gearMoveBonus(state, player, modifiers);
  const result = atLeast(modifiers, rules.movementFloor, roll + bonus);
  markGearUsed(state, player, 'move');
  state.report?.({ type: 'MovementRolled', playerId, roll, modifiers: modifiers ?? [], result });
  if (source === 'turnMove') removeStatuses(state, player, ending['movement-roll']);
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
  move.left = Math.min(MAX_MOVE_LENGTH, Math.abs(tiles));
  move.direction = tiles < 0 ? 'backward' : 'forward';
  move.source = source;
}

/**
 * A Trap waits for Lamp and Blink, unless the mover gets no such window (R22, R44). It stops waiting
 * when an Earthquake brings another to the same tile, since it belongs to the first who landed.
 */
function stop(state: State): typeof CONTINUE {
  const { target, source, hasMoved } = state.move;
  const { player, hasLanded } = state.turn;
  const isOver = source === 'retreat' || source === 'defeat' || target !== player;
  const isSecond = source === 'massEffect' && hasLanded && sharesTile(state, player, target);
  finish(state.move);
  if (hasMoved && isOver) springTrap(state, isSecond ? player : target);
  return CONTINUE;
}

export const move: Procedure<State, 'move'> = {
  advance(state) {
    const { move } = state;
    const { target } = move;
    const context = contextOf(state, target, move.source, move.direction);
    const walked = computeMovementSteps(
      state.content.board,
      {
        start: tileOf(state, target),
        steps: move.left,
        branch: move.chosen,
        history: target === state.turn.player ? liveMovementHistory(state) : undefined,
        isAmbush: (tile) => wouldBeAmbushed(state, tile),
      },
      context,
    );
    const { entered, stoppedOn, reason } = walked;
    applyMovement(state, context, walked);
    move.left -= entered.length;
    if (entered.length > 0) move.hasMoved = true;
    move.chosen = NONE;
    switch (reason) {
      case 'ambush':
        interrupt(state.ambushed);
        return CONTINUE;
      case 'branch':
        state.report?.({
          type: 'RequireBranchChoice',
          playerUid: context.targetUid,
          playerId: context.targetUid,
          currentTileId: stoppedOn,
          neighborIds: nodeUnder(state, target).neighbors,
          remainingSteps: move.left,
          ctx: context,
        });
        return 'branch';
      case 'final':
        // Those whom one effect brings to the Final are judged together, once all have moved.
        return move.source === 'massEffect' ? finish(move) : declareWinner(state, target);
      case 'blocked':
        reportHindrance(
          state,
          target,
          stoppedOn === state.content.board.start ? 'start' : 'sanctuary',
        );
        return stop(state);
      default:
        return stop(state);
    }
  },

  branch: { seat: (state) => seatOf(state, state.move.target), verbs: [branch] },
};
