// Finds the cheapest way to raise given points from cards, skills and mana, by branch and bound.
// `needs` holds an amount for each kind of points, and a `need` is one such kind.
import { NOBODY, NONE } from 'turnwright';
import { firstIn, nextAfter } from 'turnwright/systems';
import { FACES, Face, POINTS, Point, Readiness } from '../content/enums.ts';
import { canTakeDieFor } from '../rules/cards/mana.ts';
import { handOf } from '../rules/cards/piles.ts';
import { crystalsOf } from '../rules/heroes.ts';
import type { State } from '../rules/state.ts';
import { inMovePoints, isFree, type Playable, playablesOf, type Use } from './playables.ts';

/** More cards and skills than this are not looked at. */
const MAX_PLAYABLES = 14;

const POINT_KINDS = POINTS.length;
const ROW = MAX_PLAYABLES + 1;
/** So that nothing is spent for no reason, and a weak card goes before a strong one. */
const MIN_PRICE = 0.01;
const PRICE_PER_VALUE = 0.1;

export const UNAFFORDABLE = 1e9;

/** Where the mana for a use comes from. Mana that a card is about to give is `pending`. */
export const ManaSource = { none: 0, held: 1, pending: 2, die: 3, crystal: 4 } as const;

/** What it costs to part with things, in whatever the caller counts in. */
export interface Prices {
  readonly card: number;
  readonly crystal: number;
  readonly artifact: number;
  /** A saving smaller than this is not looked for. */
  readonly tolerance: number;
  /** A search gives up after this many steps, and keeps the best that it has found. */
  readonly maxSteps: number;
}

export class PaymentSolver {
  count = 0;
  readonly playables: Playable[] = [];
  /** After a `solve` that succeeded: the use of each playable, if any, and the source of its mana. */
  readonly chosen: (Use | undefined)[] = Array(MAX_PLAYABLES).fill(undefined);
  readonly sources = new Int32Array(MAX_PLAYABLES);
  private prices: Prices = { card: 0, crystal: 0, artifact: 0, tolerance: 0, maxSteps: 0 };
  private readonly playPrices = new Float64Array(MAX_PLAYABLES);
  /** At `need * ROW + index`: the most that the playable gives, and that all from it on give. */
  private readonly maxAmount = new Int32Array(POINT_KINDS * ROW);
  private readonly maxAmountFrom = new Int32Array(POINT_KINDS * ROW);
  private readonly totalFrom = new Int32Array(ROW);
  private readonly largestFrom = new Int32Array(ROW);
  private readonly cheapestFrom = new Float64Array(ROW);
  private readonly inHand = new Int32Array(POINT_KINDS);
  private readonly lacking = new Int32Array(POINT_KINDS);
  private readonly openNeeds = new Int32Array(POINT_KINDS);
  private openCount = 0;
  private readonly mana = new Int32Array(FACES.length);
  private readonly crystals = new Int32Array(FACES.length);
  private readonly onDice = new Int32Array(FACES.length);
  private hasDie = false;
  private pendingMana = 0;
  private canGainMana = false;
  private readonly current: (Use | undefined)[] = Array(MAX_PLAYABLES).fill(undefined);
  private readonly currentSources = new Int32Array(MAX_PLAYABLES);
  /** Only a price under `bound` is of interest; `best` is the last that was. */
  private bound = 0;
  private best = 0;
  private steps = 0;

  /** Reads what the active hero has. `pendingMana` is mana whose colour is still to be chosen. */
  load(
    state: State,
    prices: Prices,
    pendingMana = 0,
    { cards, skills } = playablesOf(state.content),
  ): this {
    this.prices = prices;
    this.count = 0;
    for (let card = firstIn(state, handOf(state)); card !== NOBODY; card = nextAfter(state, card))
      if (state.card.kind[card] !== state.content.wound.index)
        this.add(cards[state.card.kind[card]]);
    for (let skill = 0; skill < skills.length; skill++)
      if (state.hero.skills[skill][state.turn.hero] === Readiness.ready) this.add(skills[skill]);
    for (let need = 0; need < POINT_KINDS; need++) this.inHand[need] = state.points[need];
    for (let face = 0; face < FACES.length; face++) {
      this.mana[face] = state.mana[face];
      this.crystals[face] = face === Face.star ? 0 : crystalsOf(state, face);
      this.onDice[face] = Number(canTakeDieFor(state, face));
    }
    this.hasDie = true;
    this.pendingMana = pendingMana;
    this.computeBounds();
    return this;
  }

  /** Counts on other points being in hand than are now, as after the change of phase. */
  assumePoints(need: number, points: number): void {
    this.inHand[need] = points;
  }

  /** No more than this can be raised. */
  upperBound(need: number): number {
    const spareSiege = need === Point.ranged ? this.inHand[Point.siege] : 0;
    return this.inHand[need] + spareSiege + this.maxAmountFrom[need * ROW];
  }

  priceOf(index: number): number {
    return this.playPrices[index];
  }

  /** A quick test that never turns down what `solve` could pay for. */
  mightAfford(needs: Int32Array): boolean {
    return this.computeShortfall(needs) <= this.totalFrom[0] && this.isInReach(0);
  }

  /** The lowest price, under `limit`, of having all these points; or `UNAFFORDABLE`. */
  solve(needs: Int32Array, limit = UNAFFORDABLE): number {
    this.bound = limit;
    this.best = UNAFFORDABLE;
    this.steps = 0;
    this.search(0, this.computeShortfall(needs), 0);
    return this.best;
  }

  /** Skills, which cost nothing, go first; and cards that give mana before those that need it. */
  private add(playable: Playable): void {
    if (this.count === MAX_PLAYABLES) return;
    let index = this.count++;
    const isEarly = playable.manaUse !== undefined || playable.skill !== undefined;
    for (; isEarly && index > 0; index--) this.playables[index] = this.playables[index - 1];
    this.playables[index] = playable;
  }

  private couldPay({ mana, needsStar }: Use): boolean {
    if (needsStar && this.mana[Face.star] + this.onDice[Face.star] === 0) return false;
    return (
      mana === NONE ||
      this.canGainMana ||
      this.mana[mana] + this.crystals[mana] + this.onDice[mana] > 0
    );
  }

  private computeBounds(): void {
    const { playables, count, maxAmount, maxAmountFrom } = this;
    this.canGainMana = this.pendingMana > 0;
    this.cheapestFrom[count] = UNAFFORDABLE;
    for (let index = count - 1; index >= 0; index--) {
      const { card, value, manaUse } = playables[index];
      this.canGainMana ||= manaUse !== undefined;
      const base = MIN_PRICE + this.prices.card;
      this.playPrices[index] =
        card === undefined ? MIN_PRICE / 2 : base * (1 + PRICE_PER_VALUE * inMovePoints(value));
      this.cheapestFrom[index] = Math.min(this.playPrices[index], this.cheapestFrom[index + 1]);
    }
    for (let need = 0; need < POINT_KINDS; need++) {
      const row = need * ROW;
      maxAmountFrom[row + count] = 0;
      for (let index = count - 1; index >= 0; index--) {
        const uses = playables[index].uses[need];
        let largest = 0;
        for (let each = 0; each < uses.length; each++)
          if (uses[each].amount > largest && this.couldPay(uses[each])) largest = uses[each].amount;
        maxAmount[row + index] = largest;
        maxAmountFrom[row + index] = maxAmountFrom[row + index + 1] + largest;
      }
    }
  }

  /** Works out what is lacking, and returns its sum. */
  private computeShortfall(needs: Int32Array): number {
    const { lacking, openNeeds, inHand, maxAmount, totalFrom, largestFrom } = this;
    const spareSiege = Math.max(0, inHand[Point.siege] - needs[Point.siege]);
    let total = 0;
    let openCount = 0;
    for (let need = 0; need < POINT_KINDS; need++) {
      const short = needs[need] - inHand[need] - (need === Point.ranged ? spareSiege : 0);
      lacking[need] = needs[need] > 0 && short > 0 ? short : 0;
      if (lacking[need] > 0) openNeeds[openCount++] = need;
      total += lacking[need];
    }
    this.openCount = openCount;
    totalFrom[this.count] = 0;
    largestFrom[this.count] = 0;
    for (let index = this.count - 1; index >= 0; index--) {
      let largest = 0;
      for (let open = 0; open < openCount; open++)
        largest = Math.max(largest, maxAmount[openNeeds[open] * ROW + index]);
      totalFrom[index] = totalFrom[index + 1] + largest;
      largestFrom[index] = Math.max(largest, largestFrom[index + 1]);
    }
    return total;
  }

  private isInReach(index: number): boolean {
    for (let open = 0; open < this.openCount; open++) {
      const need = this.openNeeds[open];
      if (this.lacking[need] > this.maxAmountFrom[need * ROW + index]) return false;
    }
    return true;
  }

  private recordBest(upTo: number, spent: number): void {
    this.best = spent;
    this.bound = spent - this.prices.tolerance;
    for (let index = 0; index < this.count; index++) {
      this.chosen[index] = index < upTo ? this.current[index] : undefined;
      this.sources[index] = this.currentSources[index];
    }
  }

  private search(index: number, total: number, spent: number): void {
    if (spent >= this.bound) return;
    if (total === 0) this.recordBest(index, spent);
    else if (total <= this.totalFrom[index] && this.shouldBranch(index, total, spent))
      this.branch(index, total, spent);
  }

  private shouldBranch(index: number, total: number, spent: number): boolean {
    const fewest = Math.ceil(total / this.largestFrom[index]);
    if (spent + fewest * this.cheapestFrom[index] >= this.bound || !this.isInReach(index))
      return false;
    // Without a limit on the price, a search goes on until it has some answer.
    return this.steps++ < this.prices.maxSteps || this.bound === UNAFFORDABLE;
  }

  private branch(index: number, total: number, spent: number): void {
    const { uses, manaUse, skill } = this.playables[index];
    let wasUsed = false;
    const paid = spent + this.playPrices[index];
    for (let open = 0; open < this.openCount && paid < this.bound; open++) {
      const need = this.openNeeds[open];
      const short = this.lacking[need];
      for (let each = 0; short > 0 && each < uses[need].length; each++) {
        const use = uses[need][each];
        const given = Math.min(short, use.amount);
        this.lacking[need] = short - given;
        this.current[index] = use;
        wasUsed = true;
        if (use.needsStar) this.payStar(index, use, total - given, paid);
        else this.pay(index, use, total - given, paid);
        this.lacking[need] = short;
        if (given === short && isFree(use)) break;
      }
    }
    // There is nothing to be gained by saving a skill.
    if (wasUsed && skill !== undefined) return;
    this.current[index] = undefined;
    this.search(index + 1, total, spent);
    if (manaUse === undefined) return;
    this.current[index] = manaUse;
    this.currentSources[index] = ManaSource.none;
    this.pendingMana += manaUse.amount;
    this.search(index + 1, total, paid);
    this.pendingMana -= manaUse.amount;
  }

  private payStar(index: number, use: Use, total: number, spent: number): void {
    if (this.mana[Face.star] > 0) {
      this.mana[Face.star]--;
      this.pay(index, use, total, spent);
      this.mana[Face.star]++;
    } else if (this.hasDie && this.onDice[Face.star] > 0) {
      this.hasDie = false;
      this.pay(index, use, total, spent);
      this.hasDie = true;
    }
  }

  private pay(index: number, { mana, leavesGame }: Use, total: number, spent: number): void {
    if (mana === NONE) {
      const loss = leavesGame ? this.prices.artifact : 0;
      this.searchNext(index, ManaSource.none, total, spent + loss);
      return;
    }
    if (this.mana[mana] > 0) {
      this.mana[mana]--;
      this.searchNext(index, ManaSource.held, total, spent);
      this.mana[mana]++;
      return;
    }
    if (this.pendingMana > 0) {
      this.pendingMana--;
      this.searchNext(index, ManaSource.pending, total, spent);
      this.pendingMana++;
    }
    if (this.hasDie && this.onDice[mana] > 0) {
      this.hasDie = false;
      this.searchNext(index, ManaSource.die, total, spent + MIN_PRICE / 2);
      this.hasDie = true;
    }
    if (this.crystals[mana] > 0) {
      this.crystals[mana]--;
      this.searchNext(index, ManaSource.crystal, total, spent + MIN_PRICE + this.prices.crystal);
      this.crystals[mana]++;
    }
  }

  private searchNext(index: number, source: number, total: number, spent: number): void {
    this.currentSources[index] = source;
    this.search(index + 1, total, spent);
  }
}

export function emptyNeeds(): Int32Array {
  return new Int32Array(POINT_KINDS);
}
