// How the hard bot judges a position. Values are in HP.
import { type Entity, type Match, NONE, type Seat } from 'turnwright';
import { CT_READY, hasStatus } from 'turnwright/systems';
import { scaled } from '../rules/deadlines.ts';
import { DEFENDERS, objectiveOf, pointsOf } from '../rules/objectives.ts';
import type { State } from '../rules/state.ts';
import { isStanding, sideOf, tileOf } from '../rules/units.ts';

const WIN_VALUE = 1000;
const UNIT_VALUE = 22;
const CAPTAIN_HP_FACTOR = 2.5;
const CT_VALUE = 0.1;
const BRACED_VALUE = 4;
/** Having all the beacon points that a win needs. */
const BEACON_TARGET_VALUE = 150;
/** For how long a beacon is likely to stay owned. */
const BEACON_TICKS = 18;
/** For the attackers, each square nearer the flag. */
const ADVANCE_VALUE = 1;

function unitValue(state: State, unit: Entity): number {
  const { hp, isCaptain, bank } = state.unit;
  const charged =
    state.ct.meter[unit] +
    (unit === state.turn.unit ? state.turn.remaining - CT_READY : bank[unit]);
  const { flag } = state.field;
  const distanceToFlag =
    flag === NONE || sideOf(state, unit) === DEFENDERS
      ? 0
      : state.board.distance(tileOf(state, unit), flag);
  return (
    UNIT_VALUE +
    hp[unit] * (isCaptain[unit] ? CAPTAIN_HP_FACTOR : 1) +
    charged * CT_VALUE +
    (hasStatus(state, unit, state.content.rules.bracedStatus) ? BRACED_VALUE : 0) -
    distanceToFlag * ADVANCE_VALUE
  );
}

function sideValue(state: State, side: Seat): number {
  let total = 0;
  for (const unit of state.units) {
    if (sideOf(state, unit) === side && isStanding(state, unit)) total += unitValue(state, unit);
  }
  const objective = objectiveOf(state);
  if (objective.kind !== 'beacons') return total;
  const owned = state.beacons.filter((beacon) => state.beacon.owner[beacon] === side).length;
  const share =
    pointsOf(state, side) / scaled(state, objective.target) +
    (owned * BEACON_TICKS) / objective.target;
  return total + BEACON_TARGET_VALUE * share;
}

/** How far ahead the side is. A sooner win and a later loss count for a little more. */
export function evaluate(world: Match<State>, side: Seat): number {
  const { state } = world;
  const lead = sideValue(state, side) - sideValue(state, 1 - side);
  if (!world.over || world.winners.length === 0) return lead;
  const winValue = WIN_VALUE * (1 + 1 / state.match.commands);
  return world.winners.includes(side) ? winValue + lead / WIN_VALUE : lead - winValue;
}
