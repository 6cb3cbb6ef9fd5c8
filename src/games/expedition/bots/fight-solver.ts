// Solves a fight: which enemies to shoot, block and cut down with the hand as it is.
import { NONE } from '../../../engine/state/fields.ts';
import type { Enemy } from '../content/compile.ts';
import type { Hex } from '../content/layout.ts';
import { Moment, Point } from '../content/terms.ts';
import { woundsFrom } from '../rules/combat/foes.ts';
import { levelOf } from '../rules/heroes.ts';
import { MAX_FOES, type State } from '../rules/state.ts';
import { noNeeds, type Purse, UNAFFORDABLE } from './payment-solver.ts';
import type { Values } from './evaluator.ts';

/** In the order in which they are tried. */
export const Fate = { shot: 0, blockedAndSlain: 1, slain: 2, blocked: 3, spared: 4 };

const VICTORY = 1000;
/** A wound in the discard pile is not felt until the next round. */
const VENOM_SHARE = 0.7;
/** The hand that a knock-out throws away, in wounds. */
const KNOCK_OUT = 0.5;
/** Fates are tried for at most this many line-ups. */
const MAX_TRIES = 3000;

export const HOPELESS = -1e6;

export class Tactics {
  count = 0;
  /** After `solve`: what becomes of each enemy, and the points that it takes. */
  readonly fates = new Int32Array(MAX_FOES);
  readonly needs = noNeeds();
  private readonly enemies: Enemy[] = [];
  private readonly isWalled: boolean[] = [];
  private readonly holdsSite: boolean[] = [];
  private readonly wounds = new Int32Array(MAX_FOES);
  private readonly twins = new Int32Array(MAX_FOES);
  private readonly harm = new Float64Array(MAX_FOES);
  private readonly worth = new Float64Array(MAX_FOES);
  private readonly worthFrom = new Float64Array(MAX_FOES + 1);
  private readonly trying = new Int32Array(MAX_FOES);
  private readonly tryingNeeds = noNeeds();
  private prize = 0;
  private moment = 0;
  private handLimit = 0;
  private best = 0;
  private tries = 0;

  constructor(
    private readonly purse: Purse,
    private readonly values: Values,
  ) {}

  clear(): this {
    this.count = 0;
    this.prize = 0;
    return this;
  }

  /** An enemy that stands on this hex, as a roamer or as the defender of its site. */
  add(state: State, enemy: Enemy, hex: Hex, isWalled: boolean, isHarmless = false): this {
    const { values } = this;
    const place = this.count++;
    const isRoamer = state.roamer[hex] !== NONE;
    this.enemies[place] = enemy;
    this.isWalled[place] = isWalled;
    this.holdsSite[place] = !isRoamer;
    this.wounds[place] = isHarmless ? 0 : woundsFrom(state, enemy);
    this.harm[place] = this.wounds[place] * values.wound * (enemy.isVenomous ? 1 + VENOM_SHARE : 1);
    this.twins[place] = this.twinOf(place);
    if (isRoamer) this.worth[place] = values.roamer(state, enemy);
    else if (hex === state.map.city) {
      this.worth[place] = values.cityDefender(enemy);
      this.prize = VICTORY;
    } else {
      this.worth[place] = values.fameOf(enemy);
      this.prize = values.site(state, state.content.sites[state.site[hex]]);
    }
    return this;
  }

  /**
   * The most that the fight gains from this step on, after paying `move` to get to it; or
   * `HOPELESS` if that is not above `floor`.
   */
  solve(state: State, moment: number, move: number, floor: number): number {
    this.moment = moment;
    this.handLimit = levelOf(state, state.turn.hero).handLimit;
    this.best = floor;
    this.tries = 0;
    this.tryingNeeds.fill(0)[Point.move] = move;
    this.worthFrom[this.count] = 0;
    for (let place = this.count - 1; place >= 0; place--)
      this.worthFrom[place] = this.worthFrom[place + 1] + this.worth[place];
    this.search(0, this.prize, this.prize, 0);
    return this.best > floor ? this.best : HOPELESS;
  }

  private judge(gain: number, wounds: number): void {
    const { tryingNeeds } = this;
    const isKnockedOut = wounds >= this.handLimit;

    const net = gain - (isKnockedOut ? KNOCK_OUT * this.values.wound : 0);
    const price = this.purse.cover(tryingNeeds, net - this.best);
    if (price === UNAFFORDABLE) return;
    this.best = net - price;
    this.fates.set(this.trying);
    this.needs.set(tryingNeeds);
  }

  /** `gain` includes `prize` for as long as no defender of the site has been spared. */
  private search(place: number, gain: number, prize: number, wounds: number): void {
    if (gain + this.worthFrom[place] <= this.best) return;
    // A knock-out leaves no cards to attack with.
    if (wounds >= this.handLimit && this.tryingNeeds[Point.attack] > 0) return;
    // The search goes on at least until it has some answer.
    if (this.tries++ > MAX_TRIES && this.best > HOPELESS) return;
    if (place === this.count) this.judge(gain, wounds);
    else if (place === 0 || this.purse.mightCover(this.tryingNeeds))
      this.branch(place, gain, prize, wounds);
  }

  private branch(place: number, gain: number, prize: number, wounds: number): void {
    const needs = this.tryingNeeds;
    const { armour, blockNeeded } = this.enemies[place];
    const shot = this.isWalled[place] ? Point.siege : Point.ranged;
    const canBlock = this.moment <= Moment.block && this.wounds[place] > 0;
    // Of two enemies that are alike, it makes no difference which meets the worse fate.
    const first = this.twins[place] === NONE ? Fate.shot : this.trying[this.twins[place]];
    for (let fate = first; fate <= Fate.spared; fate++) {
      const isBlocked = fate === Fate.blockedAndSlain || fate === Fate.blocked;
      if (fate === Fate.shot ? this.moment !== Moment.ranged : isBlocked && !canBlock) continue;
      const falls = fate <= Fate.slain;
      const strikes = fate !== Fate.shot && !isBlocked;
      const blow = fate === Fate.shot ? shot : Point.attack;
      const lost = falls || !this.holdsSite[place] ? 0 : prize;
      const change = (falls ? this.worth[place] : -lost) - (strikes ? this.harm[place] : 0);
      this.trying[place] = fate;
      if (falls) needs[blow] += armour;
      if (isBlocked) needs[Point.block] += blockNeeded;
      this.search(
        place + 1,
        gain + change,
        prize - lost,
        wounds + (strikes ? this.wounds[place] : 0),
      );
      if (falls) needs[blow] -= armour;
      if (isBlocked) needs[Point.block] -= blockNeeded;
    }
  }

  /** The last enemy before this one that differs from it in nothing that matters, or `NONE`. */
  private twinOf(place: number): number {
    const { enemies, isWalled, wounds, holdsSite } = this;
    for (let other = place - 1; other >= 0; other--) {
      const isAlike = enemies[other] === enemies[place] && isWalled[other] === isWalled[place];
      if (isAlike && wounds[other] === wounds[place] && holdsSite[other] === holdsSite[place])
        return other;
    }
    return NONE;
  }
}
