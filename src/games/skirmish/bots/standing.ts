import type { Match } from '../../../engine/match.ts';
import { type Entity, NONE, type Seat } from '../../../engine/state/fields.ts';
import { READY } from '../../../systems/ct.ts';
import { hasStatus } from '../../../systems/statuses.ts';
import { scaled } from '../rules/deadlines.ts';
import { DEFENDERS, objectiveOf, pointsOf } from '../rules/objectives.ts';
import type { State } from '../rules/state.ts';
import { isStanding, sideOf, tileOf } from '../rules/units.ts';

const VICTORY = 1000;
const STANDING = 22;
const CAPTAIN_HP = 2.5;
const TEMPO = 0.1;
const BRACED = 4;
/** The whole race to the beacon target, and the ticks for which a beacon is likely to stay owned. */
const BEACON_RACE = 150;
const BEACON_TICKS = 18;
/** For the attackers, each square nearer the flag. */
const ADVANCE = 1;

function unitStrength(state: State, unit: Entity): number {
  const { hp, isCaptain, bank } = state.unit;
  const charged =
    state.ct.meter[unit] + (unit === state.turn.unit ? state.turn.remaining - READY : bank[unit]);
  const { flag } = state.field;
  const march =
    flag === NONE || sideOf(state, unit) === DEFENDERS
      ? 0
      : state.board.distance(tileOf(state, unit), flag);
  return (
    STANDING +
    hp[unit] * (isCaptain[unit] ? CAPTAIN_HP : 1) +
    charged * TEMPO +
    (hasStatus(state, unit, state.content.rules.bracedStatus) ? BRACED : 0) -
    march * ADVANCE
  );
}

function strength(state: State, side: Seat): number {
  let total = 0;
  for (const unit of state.units) {
    if (sideOf(state, unit) === side && isStanding(state, unit)) total += unitStrength(state, unit);
  }
  const objective = objectiveOf(state);
  if (objective.kind !== 'beacons') return total;
  const owned = state.beacons.filter((beacon) => state.beacon.owner[beacon] === side).length;
  const share =
    pointsOf(state, side) / scaled(state, objective.target) +
    (owned * BEACON_TICKS) / objective.target;
  return total + BEACON_RACE * share;
}

/** How far ahead the side is, in HP. A sooner win and a later loss count for a little more. */
export function standingOf(world: Match<State>, side: Seat): number {
  const { state } = world;
  const lead = strength(state, side) - strength(state, 1 - side);
  if (!world.over || world.winners.length === 0) return lead;
  const stakes = VICTORY * (1 + 1 / state.match.commands);
  return world.winners.includes(side) ? stakes + lead / VICTORY : lead - stakes;
}
