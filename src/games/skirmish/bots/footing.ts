import { type Entity, NOBODY, NONE } from '../../../engine/state/fields.ts';
import { type Pathfinder, UNREACHABLE, type Walker } from '../../../systems/pathing.ts';
import type { Tile } from '../../../systems/topology/topology.ts';
import { groundCost, reachNow } from '../rules/board/movement.ts';
import { duskAfter } from '../rules/deadlines.ts';
import { ATTACKERS, canClaim } from '../rules/objectives.ts';
import { BANK_CAP, type State } from '../rules/state.ts';
import { areFoes, classOf, isStanding, sideOf, terrainAt, tileOf } from '../rules/units.ts';
import { Danger } from './danger.ts';
import { BANKED_POINT } from './worth.ts';

/** The share of expected damage that a unit will go out of its way to avoid. */
const CAUTION = 0.25;
const CAPTAIN_CAUTION = 0.8;
/** Caution has run out by this share of the time to dusk, so that no stand-off lasts. */
const PATIENCE = 0.5;
/** A point of marching done now, against `BANKED_POINT` for one kept. */
const MARCHED_POINT = 0.08;
const STEP_PER_RANGE = 20;
const DETOUR_FOR_A_UNIT = 30;
const GOOD_GROUND = 0.6;
const SPIKES = 4;
const BEACON = 20;
const GUARDING_THE_FLAG = 25;
const TAKING_THE_FLAG = 1000;

/** Units move on, so a march counts them as a delay and not as a wall. */
const MARCHING: Walker<State> = (paths, neighbours, state, from) => {
  for (const to of neighbours) {
    const delay = state.occupant[to] === NOBODY ? 0 : DETOUR_FOR_A_UNIT;
    paths.step(to, groundCost(state, from, to) + delay);
  }
};

/** Judges the squares that the acting unit can walk to. */
export class Footing {
  readonly unit: Entity;
  readonly here: Tile;
  readonly reach: Pathfinder;
  readonly danger: Danger;
  /** The flag or the beacons, if the battle has any. */
  private readonly sites: Tile[] = [];
  private readonly patience: number;
  private readonly caution: number;

  constructor(readonly state: State) {
    this.unit = state.turn.unit;
    this.here = tileOf(state, this.unit);
    this.reach = reachNow(state);
    this.danger = new Danger(state, this.unit);
    if (state.field.flag !== NONE) this.sites.push(state.field.flag);
    for (const beacon of state.beacons) {
      if (state.beacon.tile[beacon] !== NONE) this.sites.push(state.beacon.tile[beacon]);
    }
    this.patience = Math.max(0, 1 - state.field.tick / (PATIENCE * duskAfter(state)));
    this.caution = this.patience * (state.unit.isCaptain[this.unit] ? CAPTAIN_CAUTION : CAUTION);
  }

  /** The worth of walking to a square, spending `spent` there, and closing the turn on it. */
  rate(tile: Tile, spent: number): number {
    const { state, reach } = this;
    const ground = terrainAt(state, tile);
    const banked = Math.min(BANK_CAP, state.turn.remaining - reach.cost[tile] - spent);
    return (
      banked * BANKED_POINT +
      (ground.high || ground.cover > 0 ? GOOD_GROUND : 0) +
      this.siteWorth(tile) -
      reach.riskTo(tile) * SPIKES -
      this.caution * this.danger.at(tile)
    );
  }

  /** Whether the unit is sure to arrive, so that a plan can go on from there. */
  isSafeWalk(tile: Tile): boolean {
    return this.reach.riskTo(tile) === 0;
  }

  /** What an action has to beat: staying put, or walking to a beacon or the flag in reach. */
  bestStay(): number {
    let stay = this.rate(this.here, 0);
    for (const tile of this.sites) {
      if (this.reach.cost[tile] !== UNREACHABLE) stay = Math.max(stay, this.rate(tile, 0));
    }
    return stay;
  }

  /** Like `rate` for every square in reach, in order, with the march that is left counted too. */
  rateMarches(): number[] {
    const { state, reach, here } = this;
    if (reach.count === 1) return [this.rate(here, 0)];
    const routes = state.routes.clear();
    const standOff = this.markGoals(routes);
    const { cost } = routes.search(MARCHING, state, { goal: here });
    // The search counted the unit itself as a delay on its own square.
    const fromHere = Math.max(0, cost[here] - DETOUR_FOR_A_UNIT);
    const ratings: number[] = [];
    for (let index = 0; index < reach.count; index++) {
      const tile = reach.reached[index];
      const march = Math.min(cost[tile], fromHere + reach.cost[tile]);
      ratings.push(this.rate(tile, 0) - Math.max(0, march - standOff) * MARCHED_POINT);
    }
    return ratings;
  }

  private siteWorth(tile: Tile): number {
    const { state } = this;
    if (!this.sites.includes(tile)) return 0;
    const side = sideOf(state, this.unit);
    if (tile === state.field.flag) return side === ATTACKERS ? TAKING_THE_FLAG : GUARDING_THE_FLAG;
    return canClaim(state, side, tile) ? BEACON : 0;
  }

  /** Starts the search from wherever the unit is headed, and returns how far short it may stop. */
  private markGoals(routes: Pathfinder): number {
    const { state, unit } = this;
    const side = sideOf(state, unit);
    const { flag } = state.field;
    if (flag !== NONE && side !== ATTACKERS) {
      routes.from(flag);
      return STEP_PER_RANGE;
    }
    const sites = this.sites.filter(
      (tile) => state.occupant[tile] === NOBODY && canClaim(state, side, tile),
    );
    for (const tile of sites) routes.from(tile);
    if (sites.length > 0) return 0;
    for (const foe of state.units) {
      if (isStanding(state, foe) && areFoes(state, unit, foe)) routes.from(tileOf(state, foe));
    }
    return classOf(state, unit).primaries[0].farthest * STEP_PER_RANGE * this.patience;
  }
}
