import { type Entity, markUsed, NOBODY, type Seat } from 'turnwright';
import {
  addStatus,
  addTerm,
  atLeast,
  hasStatus,
  removeStatus,
  statusBonus,
  stopCharging,
  type Tile,
  type Trace,
  takeOffBoard,
  UNTIMED,
} from 'turnwright/systems';
import type { Status, Terrain, UnitClass } from '../content/compile.ts';
import type { Harm, StatusEnd } from '../view.ts';
import type { State } from './state.ts';
import { recordSquare } from './telemetry.ts';

export function classOf(state: State, unit: Entity): UnitClass {
  return state.content.classes[state.unit.class[unit]];
}

export function terrainAt(state: State, tile: Tile): Terrain {
  return state.content.terrain[state.terrain[tile]];
}

export function tileOf(state: State, unit: Entity): Tile {
  return state.position.tile[unit];
}

export function sideOf(state: State, unit: Entity): Seat {
  return state.unit.side[unit];
}

export function isStanding(state: State, unit: Entity): boolean {
  return state.unit.hp[unit] > 0;
}

export function areFoes(state: State, one: Entity, other: Entity): boolean {
  return state.unit.side[one] !== state.unit.side[other];
}

export function squadOf(state: State, side: Seat): Entity[] {
  return state.units.filter((unit) => sideOf(state, unit) === side);
}

/** Whether a unit of the side, other than `except`, stands beside the square. */
export function isTouchedBy(state: State, tile: Tile, side: Seat, except: Entity): boolean {
  for (const beside of state.board.neighbours(tile)) {
    const unit = state.occupant[beside];
    if (unit !== NOBODY && unit !== except && sideOf(state, unit) === side) return true;
  }
  return false;
}

export function speedOf(state: State, unit: Entity, trace?: Trace): number {
  const { name, speed } = classOf(state, unit);
  return atLeast(
    trace,
    1,
    addTerm(trace, name, speed) + statusBonus(state, unit, state.content.modifiers.speed, trace),
  );
}

export function gainStatus(state: State, unit: Entity, status: Status, source: Entity): void {
  const ground = terrainAt(state, tileOf(state, unit));
  if (ground.quenches.includes(status)) {
    state.report?.({ type: 'failed', unit, what: 'status', because: ground.name });
    return;
  }
  addStatus(
    state,
    unit,
    status,
    status.lasts === 'until-next-turn' ? UNTIMED : status.lasts,
    source,
  );
  markUsed(state, status);
  state.report?.({ type: 'gained', unit, status: status.id });
}

export function loseStatus(
  state: State,
  unit: Entity,
  status: Status,
  cause: StatusEnd = 'time',
): void {
  removeStatus(state, unit, status);
  state.report?.({ type: 'lost', unit, status: status.id, cause });
}

export function loseStatuses(
  state: State,
  unit: Entity,
  statuses: readonly Status[],
  cause: StatusEnd,
): void {
  for (const status of statuses) {
    if (hasStatus(state, unit, status)) loseStatus(state, unit, status, cause);
  }
}

/** Takes HP, but never below 0, and returns how much was taken. Follow it with `fallIfNoHp`. */
export function takeHp(state: State, unit: Entity, amount: number): number {
  const taken = Math.min(amount, state.unit.hp[unit]);
  state.unit.hp[unit] -= taken;
  return taken;
}

/** At 0 HP a unit leaves the board and the clock for good. */
export function fallIfNoHp(state: State, unit: Entity): void {
  if (isStanding(state, unit)) return;
  state.report?.({ type: 'fell', unit });
  recordSquare(state, 'falls', unit);
  removeFromPlay(state, unit);
}

export function removeFromPlay(state: State, unit: Entity): void {
  takeOffBoard(state, unit);
  stopCharging(state, unit);
  for (const status of state.content.statuses) removeStatus(state, unit, status);
}

/** A loss of HP that is not a hit, and so ignores all protection. */
export function harm(
  state: State,
  unit: Entity,
  amount: number,
  cause: Harm,
  status?: Status,
): void {
  takeHp(state, unit, amount);
  state.report?.({
    type: 'harmed',
    unit,
    cause,
    status: status?.id,
    amount,
    hp: state.unit.hp[unit],
  });
  fallIfNoHp(state, unit);
}
