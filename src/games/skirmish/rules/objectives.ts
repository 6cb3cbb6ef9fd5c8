import { type CONTINUE, type Entity, endMatch, NOBODY, NONE, type Seat } from 'turnwright';
import type { Tile } from 'turnwright/systems';
import type { Objective } from '../content/compile.ts';
import type { SkirmishEvent } from '../view.ts';
import { scaled } from './deadlines.ts';
import type { State } from './state.ts';
import { isStanding, sideOf, tileOf } from './units.ts';

export const DEFENDERS: Seat = 0;
export const ATTACKERS: Seat = 1;

type Victory = Extract<SkirmishEvent, { type: 'decided' }>['by'];

export function objectiveOf(state: State): Objective {
  return state.content.objectives[state.field.objective];
}

export function pointsOf(state: State, side: Seat): number {
  return state.score.points[state.sides[side]];
}

function beaconAt(state: State, tile: Tile): Entity {
  for (const beacon of state.beacons) if (state.beacon.tile[beacon] === tile) return beacon;
  return NOBODY;
}

/** Whether End Turn on the square would take a beacon or the flag for the side. */
export function canClaim(state: State, side: Seat, tile: Tile): boolean {
  if (tile === state.field.flag) return side === ATTACKERS;
  const beacon = beaconAt(state, tile);
  return beacon !== NOBODY && state.beacon.owner[beacon] !== side;
}

export function claim(state: State, unit: Entity): void {
  const tile = tileOf(state, unit);
  const side = sideOf(state, unit);
  if (!canClaim(state, side, tile)) return;
  if (tile === state.field.flag) state.field.flagTaken = true;
  else state.beacon.owner[beaconAt(state, tile)] = side;
  state.report?.({ type: 'claimed', unit, tile });
}

export function scoreBeacons(state: State): void {
  for (const beacon of state.beacons) {
    const owner = state.beacon.owner[beacon];
    if (owner !== NONE) state.score.points[state.sides[owner]]++;
  }
}

/** A win that needs no clock, and so counts the moment that it happens. */
function suddenVictory(state: State, side: Seat): Victory | undefined {
  let foesStand = false;
  let captainFell = false;
  for (const unit of state.units) {
    if (sideOf(state, unit) === side) continue;
    if (isStanding(state, unit)) foesStand = true;
    else if (state.unit.isCaptain[unit]) captainFell = true;
  }
  if (!foesStand) return 'rout';
  if (captainFell) return 'captain';
  return side === ATTACKERS && state.field.flagTaken ? 'flag' : undefined;
}

/** A win that is judged at the end of a tick. */
function timedVictory(state: State, side: Seat): Victory | undefined {
  const objective = objectiveOf(state);
  if (objective.kind === 'beacons') {
    const points = pointsOf(state, side);
    const hasWon = points >= scaled(state, objective.target) && points > pointsOf(state, 1 - side);
    return hasWon ? 'beacons' : undefined;
  }
  const hasHeld =
    objective.kind === 'hold' &&
    side === DEFENDERS &&
    state.field.tick >= scaled(state, objective.ticks) &&
    suddenVictory(state, ATTACKERS) === undefined;
  return hasHeld ? 'held' : undefined;
}

/** Ends the battle if a side has met its goal. If both have, beacon points decide, or it is drawn. */
export function endIfDecided(
  state: State,
  when: 'midTick' | 'endOfTick',
): typeof CONTINUE | undefined {
  const isEndOfTick = when === 'endOfTick';
  const first = suddenVictory(state, 0) ?? (isEndOfTick ? timedVictory(state, 0) : undefined);
  const second = suddenVictory(state, 1) ?? (isEndOfTick ? timedVictory(state, 1) : undefined);
  if (first === undefined && second === undefined) return undefined;
  const lead = first && second ? pointsOf(state, 0) - pointsOf(state, 1) : first ? 1 : -1;
  const winner = lead === 0 ? NONE : lead > 0 ? 0 : 1;
  state.report?.({ type: 'decided', winner, by: [first, second][winner] ?? 'draw' });
  return endMatch(state, winner === NONE ? [] : [winner]);
}
