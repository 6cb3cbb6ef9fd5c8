// Searches a whole turn: where to walk, what to do there, and which cards pay for both.

import { LEGAL, type Match, NONE } from 'turnwright';
import { countIn } from 'turnwright/systems';
import type { Site, SiteFight, Ware } from '../content/compile.ts';
import { EffectKind, Moment, Phase, Point } from '../content/enums.ts';
import { BESIDE, HEXES, type Hex } from '../content/layout.ts';
import { pathsFromHere } from '../paths.ts';
import { deckOf, nonWoundsInHand } from '../rules/cards/piles.ts';
import { turnsAhead } from '../rules/clock.ts';
import { here, spaceForCrystals } from '../rules/heroes.ts';
import { canBeTakenBy, canTradeAt, isClosed, siteAt } from '../rules/map/map.ts';
import type { State } from '../rules/state.ts';
import { checkCanReceive } from '../rules/turn/interaction.ts';
import { phaseOf } from '../rules/turn/phases.ts';
import { checkFirstCommand } from '../rules/turn/rest.ts';
import type { Evaluator } from './evaluator.ts';
import { type FightSolver, NO_SOLUTION } from './fight-solver.ts';
import { emptySlotBeside, GoalDistances } from './goal-distances.ts';
import { emptyNeeds, type PaymentSolver, UNAFFORDABLE } from './payment-solver.ts';

/** What to do where the walk ends. */
type Intent =
  'nothing' | 'rest' | 'reveal' | 'challenge' | 'assault' | 'explore' | 'burn' | 'interact';

/** No turn is planned beyond this many Move points. */
const MAX_WALK_LENGTH = 24;
/** What it costs to meet an enemy that has not been drawn yet. */
const UNSEEN_RISK = 1.5;

export class TurnSearch {
  intent: Intent = 'nothing';
  /** Where the walk ends, and the roamer's hex or the slot that it is for. */
  destination: Hex = NONE;
  target = NONE;
  readonly needs = emptyNeeds();
  /** After `chooseWare`: what to buy, and the points that it takes. */
  ware: Ware | undefined = undefined;
  readonly wareNeeds = emptyNeeds();
  traceDecision: Match['traceDecision'];
  private bestValue = 0;
  private readonly goals: GoalDistances;
  private readonly currentNeeds = emptyNeeds();
  private readonly walkPrices = new Float64Array(MAX_WALK_LENGTH + 1);
  private readonly isRoamerTried = new Uint8Array(HEXES.size);

  constructor(
    private readonly paymentSolver: PaymentSolver,
    private readonly evaluator: Evaluator,
    private readonly fightSolver: FightSolver,
  ) {
    this.goals = new GoalDistances(evaluator);
  }

  /** Leaves the path to the destination in `state.paths`, and the cards to play in the solver. */
  search(state: State): void {
    const { paymentSolver } = this;
    const reach =
      phaseOf(state) === Phase.movement
        ? Math.min(MAX_WALK_LENGTH, paymentSolver.upperBound(Point.move))
        : 0;
    const { reached, count, cost } = pathsFromHere(state, reach);
    // With nowhere to go, it makes no difference what lies further off.
    if (count > 1) this.goals.compute(state);
    else this.goals.clear();
    this.bestValue = NO_SOLUTION;
    this.walkPrices.fill(NONE);
    this.isRoamerTried.fill(0);
    paymentSolver.assumePoints(Point.influence, state.hero.reputation[state.turn.hero]);
    for (let index = 0; index < count; index++)
      this.considerMoves(state, reached[index], cost[reached[index]], reach);
    this.considerRest(state);
    for (let index = 0; index < count; index++)
      this.considerActions(state, reached[index], cost[reached[index]]);
    paymentSolver.solve(this.needs);
  }

  /** The most that can be gained by buying one ware, perhaps several times, after paying `move`. */
  chooseWare(state: State, { wares }: Site, move: number): number {
    const { currentNeeds, evaluator } = this;
    const walk = this.priceWalk(move);
    let best = 0;
    this.ware = undefined;
    currentNeeds.fill(0)[Point.move] = move;
    for (const ware of wares) {
      if (checkCanReceive(state, ware) !== LEGAL) continue;
      const value = evaluator.script(state, ware.script);
      const maxCount = ware.script.lead === EffectKind.heal ? evaluator.woundsHeld : 1;
      for (let count = 1; count <= maxCount; count++) {
        currentNeeds[Point.influence] = count * ware.price;
        const price = this.paymentSolver.solve(currentNeeds, count * value - best + walk);
        if (price === UNAFFORDABLE) continue;
        best = count * value - price + walk;
        this.ware = ware;
        this.wareNeeds.set(currentNeeds);
      }
    }
    return best;
  }

  private priceWalk(move: number): number {
    if (move === 0) return 0;
    if (this.walkPrices[move] === NONE) {
      this.currentNeeds.fill(0)[Point.move] = move;
      this.walkPrices[move] = this.paymentSolver.solve(this.currentNeeds);
    }
    return this.walkPrices[move];
  }

  private consider(value: number, intent: Intent, destination: Hex, target: number): boolean {
    this.traceDecision?.(
      `${intent === 'nothing' ? 'walk to' : `${intent} at`} ${HEXES.names[destination]}`,
      value,
    );
    if (value <= this.bestValue) return false;
    this.bestValue = value;
    this.intent = intent;
    this.destination = destination;
    this.target = target;
    return true;
  }

  private considerWalk(
    value: number,
    intent: Intent,
    destination: Hex,
    target: number,
    move: number,
  ): void {
    // Pricing is the slow part, so a walk that would lose even if it were free is not priced.
    if (
      value > this.bestValue &&
      this.consider(value - this.priceWalk(move), intent, destination, target)
    )
      this.needs.fill(0)[Point.move] = move;
  }

  /** The value of ending the turn on a hex. */
  private hexValue(state: State, hex: Hex): number {
    const vein = state.vein[hex];
    return (
      this.goals.valueAt(hex) +
      (vein !== NONE && spaceForCrystals(state, vein) > 0 ? this.evaluator.crystal : 0)
    );
  }

  private considerMoves(state: State, hex: Hex, move: number, reach: number): void {
    if (canBeTakenBy(state, hex, 'assault')) return;
    const hexValue = this.hexValue(state, hex);
    this.considerWalk(hexValue, 'nothing', hex, NONE, move);
    const slot = emptySlotBeside(state, hex);
    const total = move + state.content.rules.revealCost;
    if (slot !== NONE && total <= reach)
      this.considerWalk(hexValue + this.evaluator.tile(state), 'reveal', hex, slot, total);
  }

  private considerRest(state: State): void {
    const { woundsHeld, config, card } = this.evaluator;
    if (woundsHeld === 0 || checkFirstCommand(state) !== LEGAL) return;
    if (turnsAhead(state) === 0 || countIn(state, deckOf(state)) === 0) return;
    const discarded = nonWoundsInHand(state) === 0 ? 1 : woundsHeld;
    const value = this.hexValue(state, here(state)) + discarded * config.restValue - card;
    if (this.consider(value, 'rest', here(state), NONE)) this.needs.fill(0);
  }

  private considerFight(
    state: State,
    intent: Intent,
    hex: Hex,
    target: Hex,
    move: number,
    base: number,
  ): void {
    const { fightSolver, evaluator } = this;
    const start = base - evaluator.config.minFightGain * evaluator.timeLeftShare;
    const gain = fightSolver.solve(state, Moment.ranged, move, this.bestValue - start);
    if (gain !== NO_SOLUTION && this.consider(start + gain, intent, hex, target))
      this.needs.set(fightSolver.needs);
  }

  private considerSiteFight(state: State, hex: Hex, move: number, fight: SiteFight): void {
    const { enemies } = state.content;
    const fightSolver = this.fightSolver.clear();
    let base = this.goals.valueAt(hex) - this.evaluator.reputationCost(fight);
    if (hex === state.map.city) {
      for (const enemy of state.garrison)
        if (enemy !== NONE) fightSolver.addDefender(state, enemies[enemy], hex, fight);
      // Unless it wins, the hero ends where the last step began.
      base = this.goals.valueAt(state.paths.pathTo(hex).at(-2) ?? here(state));
    } else if (fight.by === 'burn') {
      fightSolver.addDefender(state, fight.enemies[0], hex, fight);
      base -= UNSEEN_RISK * this.evaluator.wound;
    } else fightSolver.addDefender(state, enemies[state.defender[hex]], hex, fight);
    this.considerFight(state, fight.by, hex, NONE, move, base);
  }

  private considerActions(state: State, hex: Hex, move: number): void {
    const site = siteAt(state, hex);
    if (site?.fight !== undefined && canBeTakenBy(state, hex, site.fight.by)) {
      this.considerSiteFight(state, hex, move, site.fight);
      if (site.fight.by === 'assault') return;
    }
    if (site !== undefined && canTradeAt(state, hex) && !isClosed(state, hex)) {
      const walk = this.priceWalk(move);
      const gain = walk === UNAFFORDABLE ? 0 : this.chooseWare(state, site, move);
      const value = this.hexValue(state, hex) + gain - walk;
      if (gain > 0 && this.consider(value, 'interact', hex, NONE)) this.needs.set(this.wareNeeds);
    }
    for (const roamerHex of BESIDE[hex]) {
      if (state.roamer[roamerHex] === NONE || this.isRoamerTried[roamerHex]) continue;
      this.isRoamerTried[roamerHex] = Number(!this.evaluator.config.triesEveryApproach);
      this.fightSolver.clear().addRoamer(state, roamerHex);
      this.considerFight(state, 'challenge', hex, roamerHex, move, this.hexValue(state, hex));
    }
  }
}
