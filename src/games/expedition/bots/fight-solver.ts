// Solves a fight: which enemies to shoot, block and attack with the hand as it is.

import { type Entity, NONE } from 'turnwright';
import type { Enemy, SiteFight } from '../content/compile.ts';
import { Moment, Point, Standing } from '../content/enums.ts';
import type { Hex } from '../content/layout.ts';
import { enemyOf, woundsFrom } from '../rules/combat/foes.ts';
import { levelOf } from '../rules/heroes.ts';
import { roamerAt } from '../rules/map/map.ts';
import { MAX_FOES, type State } from '../rules/state.ts';
import type { Evaluator } from './evaluator.ts';
import { emptyNeeds, type PaymentSolver, UNAFFORDABLE } from './payment-solver.ts';

/** In the order in which they are tried. */
export const Outcome = { shot: 0, blockedAndDefeated: 1, defeated: 2, blocked: 3, ignored: 4 };

const VICTORY_VALUE = 1000;
/** A wound in the discard pile is not felt until the next round. */
const VENOM_SHARE = 0.7;
/** The hand that a knock-out throws away, in wounds. */
const KNOCK_OUT_COST = 0.5;
/** A search gives up after this many steps, and keeps the best that it has found. */
const MAX_STEPS = 3000;

export const NO_SOLUTION = -1e6;

export class FightSolver {
  private count = 0;
  /** After `solve`: what becomes of each enemy, and the points that it takes. */
  readonly outcomes = new Int32Array(MAX_FOES);
  readonly needs = emptyNeeds();
  private readonly enemies: Enemy[] = [];
  /** The kind of points that it takes to defeat each in the first step. */
  private readonly shotWith = new Int32Array(MAX_FOES);
  private readonly holdsSite: boolean[] = [];
  private readonly wounds = new Int32Array(MAX_FOES);
  private readonly previousAlike = new Int32Array(MAX_FOES);
  private readonly woundCosts = new Float64Array(MAX_FOES);
  private readonly defeatValues = new Float64Array(MAX_FOES);
  private readonly defeatValueFrom = new Float64Array(MAX_FOES + 1);
  private readonly current = new Int32Array(MAX_FOES);
  private readonly currentNeeds = emptyNeeds();
  private siteValue = 0;
  private moment = 0;
  private handLimit = 0;
  private best = 0;
  private steps = 0;

  constructor(
    private readonly paymentSolver: PaymentSolver,
    private readonly evaluator: Evaluator,
  ) {}

  clear(): this {
    this.count = 0;
    this.siteValue = 0;
    return this;
  }

  addRoamer(state: State, hex: Hex): void {
    const enemy = roamerAt(state, hex);
    this.add(state, enemy, hex, Point.ranged, woundsFrom(state, enemy));
  }

  addDefender(state: State, enemy: Enemy, hex: Hex, { isWalled }: SiteFight): void {
    this.add(state, enemy, hex, isWalled ? Point.siege : Point.ranged, woundsFrom(state, enemy));
  }

  /** An enemy of the fight that is under way. */
  addFoe(state: State, foe: Entity): void {
    const { standing, isWalled, hex } = state.foe;
    const enemy = enemyOf(state, foe);
    const isHarmless = state.fight.step === 'attack' || standing[foe] === Standing.blocked;
    const wounds = isHarmless ? 0 : woundsFrom(state, enemy);
    this.add(state, enemy, hex[foe], isWalled[foe] ? Point.siege : Point.ranged, wounds);
  }

  /**
   * The most that the fight gains from this step on, after paying `move` to get to it; or
   * `NO_SOLUTION` if that is not above `floor`.
   */
  solve(state: State, moment: number, move: number, floor: number): number {
    this.moment = moment;
    this.handLimit = levelOf(state, state.turn.hero).handLimit;
    this.best = floor;
    this.steps = 0;
    this.currentNeeds.fill(0)[Point.move] = move;
    this.defeatValueFrom[this.count] = 0;
    for (let index = this.count - 1; index >= 0; index--)
      this.defeatValueFrom[index] = this.defeatValueFrom[index + 1] + this.defeatValues[index];
    this.search(0, this.siteValue, this.siteValue, 0);
    return this.best > floor ? this.best : NO_SOLUTION;
  }

  private add(state: State, enemy: Enemy, hex: Hex, shotWith: number, wounds: number): void {
    const { evaluator } = this;
    const index = this.count++;
    const isRoamer = state.roamer[hex] !== NONE;
    this.enemies[index] = enemy;
    this.shotWith[index] = shotWith;
    this.holdsSite[index] = !isRoamer;
    this.wounds[index] = wounds;
    this.woundCosts[index] = wounds * evaluator.wound * (enemy.isVenomous ? 1 + VENOM_SHARE : 1);
    this.previousAlike[index] = this.findPreviousAlike(index);
    if (isRoamer) this.defeatValues[index] = evaluator.roamer(state, enemy);
    else if (hex === state.map.city) {
      this.defeatValues[index] = evaluator.cityDefender(enemy);
      this.siteValue = VICTORY_VALUE;
    } else {
      this.defeatValues[index] = evaluator.fame(enemy);
      this.siteValue = evaluator.site(state, state.content.sites[state.site[hex]]);
    }
  }

  private evaluateLeaf(gain: number, wounds: number): void {
    const { currentNeeds } = this;
    const isKnockedOut = wounds >= this.handLimit;
    const net = gain - (isKnockedOut ? KNOCK_OUT_COST * this.evaluator.wound : 0);
    const price = this.paymentSolver.solve(currentNeeds, net - this.best);
    if (price === UNAFFORDABLE) return;
    this.best = net - price;
    this.outcomes.set(this.current);
    this.needs.set(currentNeeds);
  }

  /** `gain` includes `siteValue` for as long as no defender of the site is left standing. */
  private search(index: number, gain: number, siteValue: number, wounds: number): void {
    if (gain + this.defeatValueFrom[index] <= this.best) return;
    // A knock-out leaves no cards to attack with.
    if (wounds >= this.handLimit && this.currentNeeds[Point.attack] > 0) return;
    // The search goes on at least until it has some answer.
    if (this.steps++ > MAX_STEPS && this.best > NO_SOLUTION) return;
    if (index === this.count) this.evaluateLeaf(gain, wounds);
    else if (index === 0 || this.paymentSolver.mightAfford(this.currentNeeds))
      this.branch(index, gain, siteValue, wounds);
  }

  private branch(index: number, gain: number, siteValue: number, wounds: number): void {
    const needs = this.currentNeeds;
    const { armour, blockNeeded } = this.enemies[index];
    const canBlock = this.moment <= Moment.block && this.wounds[index] > 0;
    // Of two enemies that are alike, it makes no difference which has the worse outcome.
    const first =
      this.previousAlike[index] === NONE ? Outcome.shot : this.current[this.previousAlike[index]];
    for (let outcome = first; outcome <= Outcome.ignored; outcome++) {
      const isBlocked = outcome === Outcome.blockedAndDefeated || outcome === Outcome.blocked;
      if (outcome === Outcome.shot ? this.moment !== Moment.ranged : isBlocked && !canBlock)
        continue;
      const isDefeated = outcome <= Outcome.defeated;
      const dealsDamage = outcome !== Outcome.shot && !isBlocked;
      const point = outcome === Outcome.shot ? this.shotWith[index] : Point.attack;
      const lost = isDefeated || !this.holdsSite[index] ? 0 : siteValue;
      const change =
        (isDefeated ? this.defeatValues[index] : -lost) -
        (dealsDamage ? this.woundCosts[index] : 0);
      this.current[index] = outcome;
      if (isDefeated) needs[point] += armour;
      if (isBlocked) needs[Point.block] += blockNeeded;
      this.search(
        index + 1,
        gain + change,
        siteValue - lost,
        wounds + (dealsDamage ? this.wounds[index] : 0),
      );
      if (isDefeated) needs[point] -= armour;
      if (isBlocked) needs[Point.block] -= blockNeeded;
    }
  }

  /** The last enemy before this one that differs from it in nothing that matters, or `NONE`. */
  private findPreviousAlike(index: number): number {
    const { enemies, shotWith, wounds, holdsSite } = this;
    for (let other = index - 1; other >= 0; other--) {
      const isAlike = enemies[other] === enemies[index] && shotWith[other] === shotWith[index];
      if (isAlike && wounds[other] === wounds[index] && holdsSite[other] === holdsSite[index])
        return other;
    }
    return NONE;
  }
}
