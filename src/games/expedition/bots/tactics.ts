// Solves a fight: which enemies to shoot, block and cut down with the hand as it is.
import type { Enemy } from '../content/compile.ts';
import type { Hex } from '../content/layout.ts';
import { Moment, Point } from '../content/terms.ts';
import { woundsFrom } from '../rules/foes.ts';
import { levelOf } from '../rules/heroes.ts';
import { MOST_FOES, type State } from '../rules/state.ts';
import { noNeeds, type Purse, UNAFFORDABLE } from './purse.ts';
import type { Values } from './values.ts';

export const Fate = { spared: 0, shot: 1, blocked: 2, slain: 3, blockedAndSlain: 4 } as const;

const VICTORY = 1000;
/** A wound in the discard pile is not felt until the next round. */
const VENOM_SHARE = 0.7;
/** The hand that a knock-out throws away, in wounds. */
const KNOCK_OUT = 0.5;
/** Fates are tried for at most this many line-ups. */
const MOST_TRIES = 3000;

export const HOPELESS = -1e6;

export class Tactics {
  count = 0;
  /** After `solve`: what becomes of each enemy, and the points that it takes. */
  readonly fates = new Int32Array(MOST_FOES);
  readonly needs = noNeeds();
  private readonly enemies: Enemy[] = [];
  private readonly isWalled: boolean[] = [];
  private readonly holdsSite: boolean[] = [];
  private readonly wounds = new Int32Array(MOST_FOES);
  private readonly harm = new Float64Array(MOST_FOES);
  private readonly worth = new Float64Array(MOST_FOES);
  private readonly worthFrom = new Float64Array(MOST_FOES + 1);
  private readonly trying = new Int32Array(MOST_FOES);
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
    const isRoamer = state.roamer[hex] >= 0;
    this.enemies[place] = enemy;
    this.isWalled[place] = isWalled;
    this.holdsSite[place] = !isRoamer;
    this.wounds[place] = isHarmless ? 0 : woundsFrom(state, enemy);
    this.harm[place] = this.wounds[place] * values.wound * (enemy.isVenomous ? 1 + VENOM_SHARE : 1);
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
    if (isKnockedOut && tryingNeeds[Point.attack] > 0) return;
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
    // The search goes on at least until it has some answer.
    if (this.tries++ > MOST_TRIES && this.best > HOPELESS) return;
    if (place === this.count) this.judge(gain, wounds);
    else if (place === 0 || this.purse.mightCover(this.tryingNeeds))
      this.branch(place, gain, prize, wounds);
  }

  private branch(place: number, gain: number, prize: number, wounds: number): void {
    const { trying, tryingNeeds: needs } = this;
    const { armour, blockNeeded } = this.enemies[place];
    const canBlock = this.moment <= Moment.block && this.wounds[place] > 0;
    const won = gain + this.worth[place];
    const lost = this.holdsSite[place] ? prize : 0;
    const hurt = wounds + this.wounds[place];
    if (this.moment === Moment.ranged) {
      const shot = this.isWalled[place] ? Point.siege : Point.ranged;
      trying[place] = Fate.shot;
      needs[shot] += armour;
      this.search(place + 1, won, prize, wounds);
      needs[shot] -= armour;
    }
    if (canBlock) {
      needs[Point.block] += blockNeeded;
      needs[Point.attack] += armour;
      trying[place] = Fate.blockedAndSlain;
      this.search(place + 1, won, prize, wounds);
      needs[Point.attack] -= armour;
      needs[Point.block] -= blockNeeded;
    }
    trying[place] = Fate.slain;
    needs[Point.attack] += armour;
    this.search(place + 1, won - this.harm[place], prize, hurt);
    needs[Point.attack] -= armour;
    if (canBlock) {
      trying[place] = Fate.blocked;
      needs[Point.block] += blockNeeded;
      this.search(place + 1, gain - lost, prize - lost, wounds);
      needs[Point.block] -= blockNeeded;
    }
    trying[place] = Fate.spared;
    this.search(place + 1, gain - lost - this.harm[place], prize - lost, hurt);
  }
}
