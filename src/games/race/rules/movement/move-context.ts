// The movement spec's `MoveContext`, and the event that reports a move.
import { type Entity, NONE } from 'turnwright';
import type { Tile } from 'turnwright/systems';
import type { MoveContext, MoveSource, RaceEvent } from '../../view.ts';
import { activeSeat, seatOf } from '../players.ts';
import type { State } from '../state.ts';
import { movementHistoryOf } from './movement-history.ts';
import type { Walk } from './paths.ts';

export function contextOf(
  state: State,
  target: Entity,
  source: MoveSource,
  direction: MoveContext['direction'],
): MoveContext {
  const isMass = source === 'massEffect';
  const isTeleport = source === 'blink' || (direction === 'none' && source !== 'sleep');
  const isOwnStep = source === 'turnMove' || (source === 'cardSelf' && !isTeleport);
  const targetUid = seatOf(state, target);
  return {
    actorUid: source === 'retreat' ? targetUid : activeSeat(state),
    targetUid,
    moveStyle: isMass ? 'mass' : isTeleport ? 'teleport' : 'step',
    direction,
    allowPassOverTriggers: isOwnStep,
    allowDuels: isOwnStep || source === 'blink',
    // An Instinct step is part of Step 4's move, and the move of a card that is drawn is not (R29).
    allowLamp: source === 'lamp' || (isOwnStep && state.play.chance === NONE),
    simGroupId: isMass ? state.table.groups : 0,
    source,
  };
}

export function movedEvent(state: State, ctx: MoveContext, start: Tile, walked: Walk): RaceEvent {
  const { targetUid, moveStyle, direction, source, simGroupId } = ctx;
  const { entered, stoppedOn, reason } = walked;
  const player = state.players[targetUid];
  const path = entered.map((to, index) => ({ from: index === 0 ? start : entered[index - 1], to }));
  return {
    type: 'Moved',
    playerId: targetUid,
    path,
    reason: moveStyle === 'teleport' || direction === 'none' ? 'teleport' : direction,
    source,
    simGroupId,
    ctx,
    result: {
      path: path.map((step) => ({ ...step, onStepEnterFired: moveStyle !== 'teleport' })),
      stoppedOn,
      reason,
      pendingTile: state.player.hasPendingTile[player] === 1,
      simGroupId,
      historyAfter: player === state.turn.player ? movementHistoryOf(state) : undefined,
    },
  };
}
