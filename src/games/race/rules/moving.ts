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
import {
  type History,
  isExternal,
  type MoveContext,
  pathOf,
  record,
  type Walk,
  walk,
} from './paths.ts';
import { isDown, nodeUnder, seatOf, shed, tileOf } from './players.ts';
import { Refused } from './refusals.ts';
import type { State } from './state.ts';

export function historyOf({ movementHistory, turn }: State): Tile[] {
  const history: Tile[] = [];
  for (let index = 0; index < turn.historyLength; index++) history.push(movementHistory[index]);
  return history;
}

function liveHistory({ movementHistory, turn }: State): History {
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

export function declareWinner(state: State, player: Entity): typeof CARRY_ON {
  state.report?.({ type: 'Won', playerId: seatOf(state, player) });
  return endMatch(state, [seatOf(state, player)]);
}

/** Puts the mover where a movement function has said that they end up. */
export function applyMovement(state: State, context: MoveContext, walked: Walk): void {
  const { targetUid: player, moveStyle, direction } = context;
  if (walked.entered.length === 0) return;
  const start = tileOf(state, player);
  placeAmong(state, player, walked.stoppedOn);
  endHistoryAt(state, record(liveHistory(state), context, walked));
  shed(state, player, state.content.ending.hiding);
  state.tally.tiles[player] += walked.entered.length;
  if (!isExternal(context)) state.turn.hasLanded = true;
  else if (!isDown(state, player)) state.player.hasPendingTile[player] = 1;
  state.report?.({
    type: 'Moved',
    playerId: seatOf(state, player),
    path: pathOf(start, walked),
    reason: moveStyle === 'teleport' || direction === 'none' ? 'teleport' : direction,
    source: context.source,
    simGroupId: context.simGroupId ?? 0,
  });
}

/** Moves the context's target at once, as far as they get. */
function travel(state: State, context: MoveContext, steps: number): Walk {
  const start = tileOf(state, context.targetUid);
  const walked = walk(state.content.board, start, steps, context, liveHistory(state));
  applyMovement(state, context, walked);
  return walked;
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
  travel(state, context, 0);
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
    return 'advance';
  },
};

/** A Trap waits for Lamp and Blink, unless the mover gets no such window (R22, R44). */
function stop(state: State): typeof CARRY_ON {
  const { target, source, hasMoved } = state.move;
  const isOver = source === 'retreat' || source === 'defeat' || target !== state.turn.player;
  finish(state.move);
  if (hasMoved && isOver) springTrap(state, target);
  return CARRY_ON;
}

export const move: Procedure<State, 'move'> = {
  advance(state) {
    const { move } = state;
    const { target } = move;
    const { entered, stoppedOn, reason } = travel(state, contextOf(state), move.left);
    move.left -= entered.length;
    if (entered.length > 0) move.hasMoved = true;
    move.chosen = NONE;
    switch (reason) {
      case 'ambush':
        interrupt(state.ambushed);
        return CARRY_ON;
      case 'branch':
        state.report?.({
          type: 'RequireBranchChoice',
          playerId: seatOf(state, target),
          currentTileId: stoppedOn,
          neighborIds: nodeUnder(state, target).neighbors,
          remainingSteps: move.left,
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
