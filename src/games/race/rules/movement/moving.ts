import {
  CONTINUE,
  call,
  endMatch,
  finish,
  interrupt,
  type Procedure,
} from '../../../../engine/flow/steps.ts';
import { LEGAL, type Verb } from '../../../../engine/flow/verbs.ts';
import { capped, type Entity, member, NONE } from '../../../../engine/state/fields.ts';
import { placeAmong } from '../../../../systems/position.ts';
import { atLeast, type Term } from '../../../../systems/stats.ts';
import type { Tile } from '../../../../systems/topology/topology.ts';
import { noteWay } from '../../measures.ts';
import type { MoveContext, MoveSource, RaceEvent } from '../../view.ts';
import { markGearUsed, moveBonus } from '../combat/bonuses.ts';
import { sharesTile } from '../combat/challenges.ts';
import { activeSeat, isDown, nodeUnder, seatOf, shed, tileOf } from '../players.ts';
import { Refused } from '../refusals.ts';
import { MAX_MOVE_LENGTH, type State } from '../state.ts';
import { springTrap, wouldBeAmbushed } from './hazards.ts';
import { computeMovementSteps, type History, record, type Walk, walkTo } from './paths.ts';

export function historyOf({ movementHistory, turn }: State): Tile[] {
  const history: Tile[] = [];
  for (let index = 0; index < turn.historyLength; index++) history.push(movementHistory[index]);
  return history;
}

export function liveHistory({ movementHistory, turn }: State): History {
  return { tiles: movementHistory, length: turn.historyLength };
}

/** What lay past the new end is blanked, so that equal positions have equal bytes. */
export function endHistoryAt({ movementHistory, turn }: State, length: number): void {
  for (let index = turn.historyLength - 1; index >= length; index--) movementHistory[index] = NONE;
  turn.historyLength = length;
}

export function beginHistory(state: State): void {
  state.movementHistory[0] = tileOf(state, state.turn.player);
  endHistoryAt(state, 1);
}

export function declareWinner(state: State, player: Entity): typeof CONTINUE {
  state.report?.({ type: 'Won', playerId: seatOf(state, player) });
  return endMatch(state, [seatOf(state, player)]);
}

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

function movedEvent(state: State, ctx: MoveContext, start: Tile, walked: Walk): RaceEvent {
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
      historyAfter: player === state.turn.player ? historyOf(state) : undefined,
    },
  };
}

/** Puts the mover where a movement function has said that they end up. */
export function applyMovement(state: State, context: MoveContext, walked: Walk): void {
  if (walked.entered.length === 0) return;
  const { turn, tally } = state;
  const player = state.players[context.targetUid];
  const start = tileOf(state, player);
  placeAmong(state, player, walked.stoppedOn);
  shed(state, player, state.content.ending.hiding);
  tally.tiles[player] = capped(tally.tiles[player] + walked.entered.length);
  if (player === turn.player) {
    endHistoryAt(state, record(liveHistory(state), context, walked));
    turn.hasLanded = true;
    turn.hasLaidTrap = false;
  } else if (!isDown(state, player)) state.player.hasPendingTile[player] = 1;
  state.report?.(movedEvent(state, context, start, walked));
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
  const result = atLeast(
    modifiers,
    rules.movementFloor,
    roll + moveBonus(state, player, source === 'turnMove', modifiers),
  );
  markGearUsed(state, player, 'move');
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
  move.left = Math.min(MAX_MOVE_LENGTH, Math.abs(tiles));
  move.direction = tiles < 0 ? 'backward' : 'forward';
  move.source = source;
}

/** Where the move at a fork would end by this way, if nothing stops it and it then keeps to main paths. */
export function landingBy({ content, move }: State, way: Tile): Tile {
  let landing = way;
  for (let left = move.left - 1; left > 0 && landing !== content.board.final; left--)
    landing = content.tiles[landing].neighbors[0];
  return landing;
}

const branch: Verb<State, 'advance'> = {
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
    state.report?.({
      type: 'ChooseBranch',
      playerId: state.match.seat,
      chosenNeighborId: tile,
      ctx: {
        ...contextOf(state, state.move.target, state.move.source, 'forward'),
        source: 'uiBranch',
      },
    });
    return 'advance';
  },
};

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
        history: target === state.turn.player ? liveHistory(state) : undefined,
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
      default:
        return stop(state);
    }
  },

  branch: { seat: (state) => seatOf(state, state.move.target), verbs: [branch] },
};
