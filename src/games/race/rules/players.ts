import { type Dice, type Entity, indexInPool, markUsed, NOBODY, NONE, type Seat } from 'turnwright';
import { anyStatus, removeStatus, stackStatus, type Tile, timeLeft } from 'turnwright/systems';
import type { BoardNode } from '../content/board.ts';
import type { PlayerClass, Status } from '../content/compile.ts';
import type { Hindrance } from '../view.ts';
import type { State } from './state.ts';

export function seatOf(state: State, player: Entity): Seat {
  return indexInPool(state.players, player);
}

/** `NONE` for `NOBODY`. */
export function seatOrNone(state: State, player: Entity): Seat {
  return player === NOBODY ? NONE : seatOf(state, player);
}

export function activeSeat(state: State): Seat {
  return seatOf(state, state.turn.player);
}

/** The player being asked. */
export function promptedPlayer(state: State): Entity {
  return state.players[state.match.seat];
}

export function classOf(state: State, player: Entity): PlayerClass {
  return state.content.classes[state.player.class[player]];
}

export function tileOf(state: State, player: Entity): Tile {
  return state.position.tile[player];
}

export function nodeUnder(state: State, player: Entity): BoardNode {
  return state.content.tiles[tileOf(state, player)];
}

export function isOnSanctuary(state: State, player: Entity): boolean {
  return nodeUnder(state, player).type === 'sanctuary';
}

export function isDown(state: State, player: Entity): boolean {
  return state.player.isDown[player] === 1;
}

export function isInvisible(state: State, player: Entity): boolean {
  return anyStatus(state, player, state.content.ending.hiding) !== undefined;
}

export function turnsOwed(state: State, player: Entity): number {
  let turns = 0;
  for (const status of state.content.ending['turn-missed'])
    turns += timeLeft(state, player, status);
  return turns;
}

/** The player `places` after this one in turn order. */
export function playerAfter(state: State, player: Entity, places: number): Entity {
  const { turnOrder, players } = state;
  let place = 0;
  while (turnOrder[place] !== player && place < players.length) place++;
  return turnOrder[(place + places) % players.length];
}

export function diceOf(state: State, player: Entity): Dice {
  return state.dice.rolls[seatOf(state, player)];
}

export function gainStatus(state: State, player: Entity, status: Status): void {
  stackStatus(state, player, status, 1);
  markUsed(state, status);
  state.report?.({ type: 'StatusGained', playerId: seatOf(state, player), status: status.id });
}

export function removeStatuses(state: State, player: Entity, statuses: readonly Status[]): void {
  for (let index = 0; index < statuses.length; index++) {
    const status = statuses[index];
    if (state.report !== undefined && timeLeft(state, player, status) > 0)
      state.report({ type: 'StatusEnded', playerId: seatOf(state, player), status: status.id });
    removeStatus(state, player, status);
  }
}

export function reportHindrance(state: State, player: Entity, by: Hindrance): void {
  state.report?.({ type: 'Hindered', playerId: seatOf(state, player), by });
}

/** Gains or loses HP, within 0 and the maximum. */
export function changeHp(state: State, player: Entity, change: number): void {
  const before = state.player.hp[player];
  const hp = Math.max(0, Math.min(state.content.rules.maxHp, before + change));
  state.player.hp[player] = hp;
  state.report?.({ type: 'HpChanged', playerId: seatOf(state, player), amount: hp - before, hp });
}
