// Every function here takes the square that the user acts from, so that bots and screens can ask
// "what if it stood there?" without moving it.
import { type Entity, LEGAL, NOBODY, type Verdict } from 'turnwright';
import { inSight, type Tile } from 'turnwright/systems';
import type { Ability } from '../content/compile.ts';
import { Refused } from './refusals.ts';
import type { State } from './state.ts';
import { areFoes, isStanding, terrainAt, tileOf } from './units.ts';

export function hasSmoke(state: State, tile: Tile): boolean {
  return state.smokeUntil[tile] > state.field.tick;
}

export function blocksSight(state: State, tile: Tile): boolean {
  return terrainAt(state, tile).blocksSight || hasSmoke(state, tile);
}

export function hasHighGround(state: State, from: Tile, tile: Tile): boolean {
  return terrainAt(state, from).high && !terrainAt(state, tile).high;
}

/** How far the ability reaches from high ground to low. */
export function maxRange(state: State, { slot, farthest }: Ability): number {
  const { highGroundReach, highGroundReachFrom } = state.content.rules;
  const gains = slot === 'primary' && farthest > 0 && farthest >= highGroundReachFrom;
  return gains ? farthest + highGroundReach : farthest;
}

/** Range, line and sight: all that does not depend on who is there. */
export function checkRange(state: State, ability: Ability, from: Tile, tile: Tile): Verdict {
  const { board } = state;
  const distance = board.distance(from, tile);
  if (distance < ability.nearest) return Refused.tooClose;
  if (distance > ability.farthest) {
    const reaches = distance <= maxRange(state, ability) && hasHighGround(state, from, tile);
    if (!reaches) return Refused.outOfRange;
  }
  if (ability.needsLine && !board.inLine(from, tile)) return Refused.notInLine;
  return distance < 2 || inSight(board, from, tile, blocksSight, state) ? LEGAL : Refused.noSight;
}

/** Whether the ability, aimed at `tile`, affects the unit. Areas ignore sight. */
export function catches(
  state: State,
  user: Entity,
  { area }: Ability,
  from: Tile,
  tile: Tile,
  unit: Entity,
): boolean {
  if (!isStanding(state, unit)) return false;
  const standsOn = unit === user ? from : tileOf(state, unit);
  if (area === undefined) return standsOn === tile;
  if (state.board.distance(standsOn, tile) > area.radius) return false;
  return area.hits === 'all' || (area.hits === 'foes') === areFoes(state, user, unit);
}

function checkTarget(
  state: State,
  user: Entity,
  ability: Ability,
  from: Tile,
  tile: Tile,
): Verdict {
  const present = state.occupant[tile];
  const target = tile === from ? user : present === user ? NOBODY : present;
  switch (ability.aim) {
    case 'foe':
      return target !== NOBODY && areFoes(state, user, target) ? LEGAL : Refused.needsFoe;
    case 'ally':
      return target !== NOBODY && !areFoes(state, user, target) ? LEGAL : Refused.needsAlly;
    case 'unit':
      return target !== NOBODY ? LEGAL : Refused.needsUnit;
    case 'empty':
      if (target !== NOBODY) return Refused.occupied;
      if (!terrainAt(state, tile).passable) return Refused.impassable;
      if (ability.laysSpikes && state.spikes[tile] !== NOBODY) return Refused.spiked;
      if (ability.isStep && terrainAt(state, from).high !== terrainAt(state, tile).high) {
        return Refused.otherLevel;
      }
      return LEGAL;
    default:
      return terrainAt(state, tile).blocksSight && tile !== from ? Refused.noSight : LEGAL;
  }
}

export function checkAim(
  state: State,
  user: Entity,
  ability: Ability,
  from: Tile,
  tile: Tile,
): Verdict {
  const verdict =
    checkTarget(state, user, ability, from, tile) ?? checkRange(state, ability, from, tile);
  if (verdict !== LEGAL || ability.area === undefined || ability.aim === 'empty') return verdict;
  for (const unit of state.units) if (catches(state, user, ability, from, tile, unit)) return LEGAL;
  return Refused.nobodyCaught;
}

/** The squares to check as aims for the ability, from one square. */
export function possibleAims(state: State, ability: Ability, from: Tile): Tile[] {
  if (ability.aim === 'self') return [from];
  const farthest = maxRange(state, ability);
  if (ability.aim === 'empty' || ability.aim === 'square') {
    return state.board.around(from, ability.nearest, farthest);
  }
  const tiles: Tile[] = [];
  for (const unit of state.units) {
    const tile = tileOf(state, unit);
    if (isStanding(state, unit) && state.board.distance(from, tile) <= farthest) tiles.push(tile);
  }
  return tiles;
}
