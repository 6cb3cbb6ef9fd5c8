import { type Entity, NOBODY, NONE } from 'turnwright';
import { type Pathfinder, type Tile, UNREACHABLE, type Walker } from 'turnwright/systems';
import { duskAfter } from '../rules/deadlines.ts';
import { ATTACKERS, canClaim } from '../rules/objectives.ts';
import { currentReach, groundCost } from '../rules/paths.ts';
import { BANK_CAP, type State } from '../rules/state.ts';
import { areFoes, classOf, isStanding, sideOf, terrainAt, tileOf } from '../rules/units.ts';
import { ThreatEstimate } from './threat-estimate.ts';
import { BANKED_POINT_VALUE } from './use-value.ts';

/** The share of expected damage that a unit will go out of its way to avoid. */
const CAUTION = 0.25;
const CAPTAIN_CAUTION = 0.8;
/** Caution has run out by this share of the time to dusk, so that no stand-off lasts. */
const CAUTION_DURATION = 0.5;
/** A point of marching done now, against `BANKED_POINT_VALUE` for one kept. */
const MARCHED_POINT_VALUE = 0.08;
const COST_PER_SQUARE = 20;
const OCCUPIED_COST = 30;
const GOOD_GROUND_VALUE = 0.6;
const SPIKES_PENALTY = 4;
const BEACON_VALUE = 20;
const FLAG_GUARD_VALUE = 25;
const FLAG_CAPTURE_VALUE = 1000;

/** Units move on, so a march counts them as a delay and not as a wall. */
const MARCH_WALKER: Walker<State> = (paths, neighbours, state, from) => {
  for (const to of neighbours) {
    const delay = state.occupant[to] === NOBODY ? 0 : OCCUPIED_COST;
    paths.step(to, groundCost(state, from, to) + delay);
  }
};

/** Scores, in HP, the squares that the acting unit can walk to. */
export class SquareScores {
  readonly unit: Entity;
  readonly here: Tile;
  readonly reach: Pathfinder;
  readonly threats: ThreatEstimate;
  /** The flag or the beacons, if the battle has any. */
  private readonly sites: Tile[] = [];
  /** From 1 at the start of the battle down to 0. */
  private readonly cautionLeft: number;
  private readonly caution: number;

  constructor(readonly state: State) {
    this.unit = state.turn.unit;
    this.here = tileOf(state, this.unit);
    this.reach = currentReach(state);
    this.threats = new ThreatEstimate(state, this.unit);
    if (state.field.flag !== NONE) this.sites.push(state.field.flag);
    for (const beacon of state.beacons) {
      if (state.beacon.tile[beacon] !== NONE) this.sites.push(state.beacon.tile[beacon]);
    }
    this.cautionLeft = Math.max(0, 1 - state.field.tick / (CAUTION_DURATION * duskAfter(state)));
    this.caution = this.cautionLeft * (state.unit.isCaptain[this.unit] ? CAPTAIN_CAUTION : CAUTION);
  }

  /** The score for walking to a square, spending `spent` there, and closing the turn on it. */
  scoreOf(tile: Tile, spent: number): number {
    const { state, reach } = this;
    const ground = terrainAt(state, tile);
    const banked = Math.min(BANK_CAP, state.turn.remaining - reach.cost[tile] - spent);
    return (
      banked * BANKED_POINT_VALUE +
      (ground.high || ground.cover > 0 ? GOOD_GROUND_VALUE : 0) +
      this.siteValue(tile) -
      reach.riskTo(tile) * SPIKES_PENALTY -
      this.caution * this.threats.damageAt(tile)
    );
  }

  /** Whether the unit is sure to arrive, so that a plan can go on from there. */
  isSafeWalk(tile: Tile): boolean {
    return this.reach.riskTo(tile) === 0;
  }

  /** What a primary has to beat: staying put, or walking to a beacon or the flag in reach. */
  bestWithoutPrimary(): number {
    let best = this.scoreOf(this.here, 0);
    for (const tile of this.sites) {
      if (this.reach.cost[tile] !== UNREACHABLE) best = Math.max(best, this.scoreOf(tile, 0));
    }
    return best;
  }

  /** Like `scoreOf` for every square in reach, in order, with the march that is left counted too. */
  marchScores(): number[] {
    const { state, reach, here } = this;
    if (reach.count === 1) return [this.scoreOf(here, 0)];
    const paths = state.scratchPaths.clear();
    const stopShortBy = this.addGoals(paths);
    const { cost } = paths.search(MARCH_WALKER, state, { goal: here });
    // The search counted the unit itself as a delay on its own square.
    const fromHere = Math.max(0, cost[here] - OCCUPIED_COST);
    const scores: number[] = [];
    for (let index = 0; index < reach.count; index++) {
      const tile = reach.reached[index];
      const march = Math.min(cost[tile], fromHere + reach.cost[tile]);
      scores.push(this.scoreOf(tile, 0) - Math.max(0, march - stopShortBy) * MARCHED_POINT_VALUE);
    }
    return scores;
  }

  private siteValue(tile: Tile): number {
    const { state } = this;
    if (!this.sites.includes(tile)) return 0;
    const side = sideOf(state, this.unit);
    if (tile === state.field.flag)
      return side === ATTACKERS ? FLAG_CAPTURE_VALUE : FLAG_GUARD_VALUE;
    return canClaim(state, side, tile) ? BEACON_VALUE : 0;
  }

  /** Starts the search from wherever the unit is headed, and returns how far short it may stop. */
  private addGoals(paths: Pathfinder): number {
    const { state, unit } = this;
    const side = sideOf(state, unit);
    const { flag } = state.field;
    if (flag !== NONE && side !== ATTACKERS) {
      paths.from(flag);
      return COST_PER_SQUARE;
    }
    const sites = this.sites.filter(
      (tile) => state.occupant[tile] === NOBODY && canClaim(state, side, tile),
    );
    for (const tile of sites) paths.from(tile);
    if (sites.length > 0) return 0;
    for (const foe of state.units) {
      if (isStanding(state, foe) && areFoes(state, unit, foe)) paths.from(tileOf(state, foe));
    }
    return classOf(state, unit).primaries[0].farthest * COST_PER_SQUARE * this.cautionLeft;
  }
}
