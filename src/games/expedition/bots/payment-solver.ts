// The hand as a means of payment: the cheapest way to raise given points from cards, skills and mana.
import { NOBODY, NONE } from '../../../engine/state/fields.ts';
import { firstIn, nextAfter } from '../../../systems/slots.ts';
import { FACES, Face, POINTS, Point, Readiness } from '../content/terms.ts';
import { handOf } from '../rules/cards/piles.ts';
import { dieGives } from '../rules/cards/mana.ts';
import { crystalsOf } from '../rules/heroes.ts';
import type { State } from '../rules/state.ts';
import { type Asset, assetsOf, inMovePoints, isFree, type Use } from './playables.ts';

/** More cards and skills than this are not looked at. */
const MAX_ASSETS = 14;

const KINDS = POINTS.length;
/** So that nothing is spent for no reason, and a weak card goes before a strong one. */
const MIN_PRICE = 0.01;
const PRICE_PER_WORTH = 0.1;

export const UNAFFORDABLE = 1e9;

/** Where the mana for a use comes from. Mana that a card is about to give is `kindled`. */
export const Source = { none: 0, held: 1, kindled: 2, die: 3, crystal: 4 } as const;

/** What it costs to part with things, in whatever the caller counts in. */
export interface Prices {
  readonly card: number;
  readonly crystal: number;
  readonly artifact: number;
  /** A saving smaller than this is not looked for. */
  readonly slack: number;
  /** A search gives up after this many steps, and keeps the best that it has found. */
  readonly effort: number;
}

export class Purse {
  count = 0;
  readonly assets: Asset[] = [];
  /** After a `cover` that succeeded: the use of each asset, if any, and the source of its mana. */
  readonly chosen: (Use | undefined)[] = Array(MAX_ASSETS).fill(undefined);
  readonly sources = new Int32Array(MAX_ASSETS);
  private prices: Prices = { card: 0, crystal: 0, artifact: 0, slack: 0, effort: 0 };
  private readonly price = new Float64Array(MAX_ASSETS);
  /** At `need * (MAX_ASSETS + 1) + place`: the most that the asset gives, and all from it on. */
  private readonly most = new Int32Array(KINDS * (MAX_ASSETS + 1));
  private readonly mostFrom = new Int32Array(KINDS * (MAX_ASSETS + 1));
  private readonly totalFrom = new Int32Array(MAX_ASSETS + 1);
  private readonly largestFrom = new Int32Array(MAX_ASSETS + 1);
  private readonly cheapestFrom = new Float64Array(MAX_ASSETS + 1);
  private readonly inHand = new Int32Array(KINDS);
  private readonly lacking = new Int32Array(KINDS);
  private readonly open = new Int32Array(KINDS);
  private openCount = 0;
  private readonly mana = new Int32Array(FACES.length);
  private readonly crystals = new Int32Array(FACES.length);
  private readonly onDice = new Int32Array(FACES.length);
  private hasDie = false;
  private kindled = 0;
  private readonly trying: (Use | undefined)[] = Array(MAX_ASSETS).fill(undefined);
  private readonly tryingSources = new Int32Array(MAX_ASSETS);
  /** Only a price under `bar` is of interest; `best` is the last that was. */
  private bar = 0;
  private best = 0;
  private steps = 0;

  /** Takes stock of the active hero. `kindled` is mana whose colour is still to be chosen. */
  load(state: State, prices: Prices, kindled = 0): this {
    const { cards, skills } = assetsOf(state.content);
    this.prices = prices;
    this.count = 0;
    for (let card = firstIn(state, handOf(state)); card !== NOBODY; card = nextAfter(state, card))
      if (state.card.kind[card] !== state.content.wound.index)
        this.add(cards[state.card.kind[card]]);
    for (let skill = 0; skill < skills.length; skill++)
      if (state.hero.skills[skill][state.turn.hero] === Readiness.ready) this.add(skills[skill]);
    for (let need = 0; need < KINDS; need++) this.inHand[need] = state.points[need];
    for (let face = 0; face < FACES.length; face++) {
      this.mana[face] = state.mana[face];
      this.crystals[face] = face === Face.star ? 0 : crystalsOf(state, face);
      this.onDice[face] = Number(dieGives(state, face));
    }
    this.hasDie = true;
    this.kindled = kindled;
    this.measure();
    return this;
  }

  /** Counts on other points being in hand than are now, as after the change of phase. */
  expect(need: number, points: number): void {
    this.inHand[need] = points;
  }

  /** No more than this can be raised. */
  ceiling(need: number): number {
    const spareSiege = need === Point.ranged ? this.inHand[Point.siege] : 0;
    return this.inHand[need] + spareSiege + this.mostFrom[need * (MAX_ASSETS + 1)];
  }

  priceOf(place: number): number {
    return this.price[place];
  }

  /** A quick test that never turns down what `cover` could pay for. */
  mightCover(needs: Int32Array): boolean {
    return this.prepare(needs) <= this.totalFrom[0] && this.isInReach(0);
  }

  /** The lowest price, under `limit`, of having all these points; or `UNAFFORDABLE`. */
  cover(needs: Int32Array, limit = UNAFFORDABLE): number {
    this.bar = limit;
    this.best = UNAFFORDABLE;
    this.steps = 0;
    this.search(0, this.prepare(needs), 0);
    return this.best;
  }

  /** Skills, which cost nothing, go first; and cards that give mana before those that need it. */
  private add(asset: Asset): void {
    if (this.count === MAX_ASSETS) return;
    let place = this.count++;
    const isEarly = asset.kindling !== undefined || asset.skill !== undefined;
    for (; isEarly && place > 0; place--) this.assets[place] = this.assets[place - 1];
    this.assets[place] = asset;
  }

  private couldPay({ mana, needsStar }: Use, canKindle: boolean): boolean {
    if (needsStar && this.mana[Face.star] + this.onDice[Face.star] === 0) return false;
    return (
      mana === NONE || canKindle || this.mana[mana] + this.crystals[mana] + this.onDice[mana] > 0
    );
  }

  private measure(): void {
    const { assets, count, most, mostFrom } = this;
    let canKindle = this.kindled > 0;
    this.cheapestFrom[count] = UNAFFORDABLE;
    for (let place = count - 1; place >= 0; place--) {
      const { card, worth, kindling } = assets[place];
      canKindle ||= kindling !== undefined;
      const keep = MIN_PRICE + this.prices.card;
      this.price[place] =
        card === undefined ? MIN_PRICE / 2 : keep * (1 + PRICE_PER_WORTH * inMovePoints(worth));
      this.cheapestFrom[place] = Math.min(this.price[place], this.cheapestFrom[place + 1]);
    }
    for (let need = 0; need < KINDS; need++) {
      const row = need * (MAX_ASSETS + 1);
      mostFrom[row + count] = 0;
      for (let place = count - 1; place >= 0; place--) {
        const uses = assets[place].uses[need];
        let largest = 0;
        for (let index = 0; index < uses.length; index++)
          if (uses[index].amount > largest && this.couldPay(uses[index], canKindle))
            largest = uses[index].amount;
        most[row + place] = largest;
        mostFrom[row + place] = mostFrom[row + place + 1] + largest;
      }
    }
  }

  /** Works out what is lacking, and returns its sum. */
  private prepare(needs: Int32Array): number {
    const { lacking, open, inHand, most, totalFrom, largestFrom } = this;
    const spareSiege = Math.max(0, inHand[Point.siege] - needs[Point.siege]);
    let total = 0;
    let openCount = 0;
    for (let need = 0; need < KINDS; need++) {
      const short = needs[need] - inHand[need] - (need === Point.ranged ? spareSiege : 0);
      lacking[need] = needs[need] > 0 && short > 0 ? short : 0;
      if (lacking[need] > 0) open[openCount++] = need;
      total += lacking[need];
    }
    this.openCount = openCount;
    totalFrom[this.count] = 0;
    largestFrom[this.count] = 0;
    for (let place = this.count - 1; place >= 0; place--) {
      let largest = 0;
      for (let index = 0; index < openCount; index++)
        largest = Math.max(largest, most[open[index] * (MAX_ASSETS + 1) + place]);
      totalFrom[place] = totalFrom[place + 1] + largest;
      largestFrom[place] = Math.max(largest, largestFrom[place + 1]);
    }
    return total;
  }

  private isInReach(place: number): boolean {
    for (let index = 0; index < this.openCount; index++) {
      const need = this.open[index];
      if (this.lacking[need] > this.mostFrom[need * (MAX_ASSETS + 1) + place]) return false;
    }
    return true;
  }

  private keep(upTo: number, spent: number): void {
    this.best = spent;
    this.bar = spent - this.prices.slack;
    for (let place = 0; place < this.count; place++) {
      this.chosen[place] = place < upTo ? this.trying[place] : undefined;
      this.sources[place] = this.tryingSources[place];
    }
  }

  private search(place: number, total: number, spent: number): void {
    if (spent >= this.bar) return;
    if (total === 0) this.keep(place, spent);
    else if (total <= this.totalFrom[place] && this.isWorthTrying(place, total, spent))
      this.branch(place, total, spent);
  }

  private isWorthTrying(place: number, total: number, spent: number): boolean {
    const fewest = Math.ceil(total / this.largestFrom[place]);
    if (spent + fewest * this.cheapestFrom[place] >= this.bar || !this.isInReach(place))
      return false;
    // Without a limit on the price, a search goes on until it has some answer.
    return this.steps++ < this.prices.effort || this.bar === UNAFFORDABLE;
  }

  private branch(place: number, total: number, spent: number): void {
    const { uses, kindling, skill } = this.assets[place];
    let hasServed = false;
    const paid = spent + this.price[place];
    for (let index = 0; index < this.openCount && paid < this.bar; index++) {
      const need = this.open[index];
      const short = this.lacking[need];
      for (let each = 0; short > 0 && each < uses[need].length; each++) {
        const use = uses[need][each];
        const given = Math.min(short, use.amount);
        this.lacking[need] = short - given;
        this.trying[place] = use;
        hasServed = true;
        if (use.needsStar) this.payStar(place, use, total - given, paid);
        else this.pay(place, use, total - given, paid);
        this.lacking[need] = short;
        if (given === short && isFree(use)) break;
      }
    }
    // There is nothing to be gained by saving a skill.
    if (hasServed && skill !== undefined) return;
    this.trying[place] = undefined;
    this.search(place + 1, total, spent);
    if (kindling === undefined) return;
    this.trying[place] = kindling;
    this.tryingSources[place] = Source.none;
    this.kindled += kindling.amount;
    this.search(place + 1, total, paid);
    this.kindled -= kindling.amount;
  }

  private payStar(place: number, use: Use, total: number, spent: number): void {
    if (this.mana[Face.star] > 0) {
      this.mana[Face.star]--;
      this.pay(place, use, total, spent);
      this.mana[Face.star]++;
    } else if (this.hasDie && this.onDice[Face.star] > 0) {
      this.hasDie = false;
      this.pay(place, use, total, spent);
      this.hasDie = true;
    }
  }

  private pay(place: number, { mana, leavesGame }: Use, total: number, spent: number): void {
    if (mana === NONE) {
      this.goOn(place, Source.none, total, spent + (leavesGame ? this.prices.artifact : 0));
      return;
    }
    if (this.mana[mana] > 0) {
      this.mana[mana]--;
      this.goOn(place, Source.held, total, spent);
      this.mana[mana]++;
      return;
    }
    if (this.kindled > 0) {
      this.kindled--;
      this.goOn(place, Source.kindled, total, spent);
      this.kindled++;
    }
    if (this.hasDie && this.onDice[mana] > 0) {
      this.hasDie = false;
      this.goOn(place, Source.die, total, spent + MIN_PRICE / 2);
      this.hasDie = true;
    }
    if (this.crystals[mana] > 0) {
      this.crystals[mana]--;
      this.goOn(place, Source.crystal, total, spent + MIN_PRICE + this.prices.crystal);
      this.crystals[mana]++;
    }
  }

  private goOn(place: number, source: number, total: number, spent: number): void {
    this.tryingSources[place] = source;
    this.search(place + 1, total, spent);
  }
}

export function noNeeds(): Int32Array {
  return new Int32Array(KINDS);
}
