// Plans a whole turn: where to walk, what to do there, and which cards pay for both.

import { LEGAL } from '../../../engine/flow/verbs.ts';
import type { Match } from '../../../engine/match.ts';
import { NONE } from '../../../engine/state/fields.ts';
import { countIn } from '../../../systems/slots.ts';
import type { Site, SiteFight, Ware } from '../content/compile.ts';
import { BESIDE, HEXES, type Hex } from '../content/layout.ts';
import { Lead, Moment, Phase, Point } from '../content/terms.ts';
import { checkNeed } from '../rules/turn/actions.ts';
import { deckOf, nonWoundsInHand } from '../rules/cards/piles.ts';
import { turnsAhead } from '../rules/clock.ts';
import { here, roomForCrystals } from '../rules/heroes.ts';
import { awaits, isClosed, roamerAt, siteAt, trades } from '../rules/map/map.ts';
import { waysFromHere } from '../paths.ts';
import { phaseOf } from '../rules/turn/phases.ts';
import { checkUntouched } from '../rules/turn/rest.ts';
import type { State } from '../rules/state.ts';
import { emptySlotBeside, Lure } from './goal-distances.ts';
import { noNeeds, type Purse, UNAFFORDABLE } from './payment-solver.ts';
import { HOPELESS, type Tactics } from './fight-solver.ts';
import type { Values } from './evaluator.ts';

type Aim =
  'nothing' | 'rest' | 'reveal' | 'challenge' | 'assault' | 'explore' | 'burn' | 'interact';

/** No turn is planned beyond this many Move points. */
const MAX_WALK_LENGTH = 24;
/** What it costs to meet an enemy that has not been drawn yet. */
const UNSEEN_RISK = 1.5;

export class TurnPlanner {
  aim: Aim = 'nothing';
  /** Where the walk ends, and the roamer's hex or the slot that it is for. */
  goal: Hex = NONE;
  target = NONE;
  readonly needs = noNeeds();
  /** After `bargain`: what to buy, and the points that it takes. */
  ware: Ware | undefined = undefined;
  readonly wareNeeds = noNeeds();
  traceDecision: Match['traceDecision'];
  private value = 0;
  private readonly lure: Lure;
  private readonly trying = noNeeds();
  private readonly walkPrices = new Float64Array(MAX_WALK_LENGTH + 1);
  private readonly isWeighed = new Uint8Array(HEXES.size);

  constructor(
    private readonly purse: Purse,
    private readonly values: Values,
    private readonly tactics: Tactics,
  ) {
    this.lure = new Lure(values);
  }

  /** Leaves the way to the goal in `state.paths`, and the cards to play in the purse. */
  plan(state: State): void {
    const { purse } = this;
    const reach =
      phaseOf(state) === Phase.movement ? Math.min(MAX_WALK_LENGTH, purse.ceiling(Point.move)) : 0;
    const { reached, count, cost } = waysFromHere(state, reach);
    // With nowhere to go, it makes no difference what lies further off.
    if (count > 1) this.lure.survey(state);
    else this.lure.clear();
    this.value = HOPELESS;
    this.walkPrices.fill(NONE);
    this.isWeighed.fill(0);
    purse.expect(Point.influence, state.hero.reputation[state.turn.hero]);
    for (let index = 0; index < count; index++)
      this.weighWalk(state, reached[index], cost[reached[index]], reach);
    this.weighRest(state);
    for (let index = 0; index < count; index++)
      this.weighActions(state, reached[index], cost[reached[index]]);
    purse.cover(this.needs);
  }

  /** The most that can be gained by buying one ware, perhaps several times, after paying `move`. */
  bargain(state: State, { wares }: Site, move: number): number {
    const { trying, values } = this;
    const walk = this.priceWalk(move);
    let best = 0;
    this.ware = undefined;
    trying.fill(0)[Point.move] = move;
    for (const ware of wares) {
      if (checkNeed(state, ware) !== LEGAL) continue;
      const worth = values.script(state, ware.script);
      const most = ware.script.lead === Lead.heal ? values.woundsHeld : 1;
      for (let count = 1; count <= most; count++) {
        trying[Point.influence] = count * ware.price;
        const price = this.purse.cover(trying, count * worth - best + walk);
        if (price === UNAFFORDABLE) continue;
        best = count * worth - price + walk;
        this.ware = ware;
        this.wareNeeds.set(trying);
      }
    }
    return best;
  }

  private priceWalk(move: number): number {
    if (move === 0) return 0;
    if (this.walkPrices[move] === NONE) {
      this.trying.fill(0)[Point.move] = move;
      this.walkPrices[move] = this.purse.cover(this.trying);
    }
    return this.walkPrices[move];
  }

  private consider(value: number, aim: Aim, goal: Hex, target: number): boolean {
    this.traceDecision?.(
      `${aim === 'nothing' ? 'walk to' : `${aim} at`} ${HEXES.names[goal]}`,
      value,
    );
    if (value <= this.value) return false;
    this.value = value;
    this.aim = aim;
    this.goal = goal;
    this.target = target;
    return true;
  }

  private considerWalk(value: number, aim: Aim, goal: Hex, target: number, move: number): void {
    // Pricing is the dear part, so a walk that would lose even if it were free is not priced.
    if (value > this.value && this.consider(value - this.priceWalk(move), aim, goal, target))
      this.needs.fill(0)[Point.move] = move;
  }

  /** What it is worth to end the turn on a hex. */
  private standing(state: State, hex: Hex): number {
    const vein = state.vein[hex];
    return (
      this.lure.of(hex) +
      (vein !== NONE && roomForCrystals(state, vein) > 0 ? this.values.crystal : 0)
    );
  }

  private weighWalk(state: State, hex: Hex, move: number, reach: number): void {
    if (awaits(state, hex, 'assault')) return;
    const standing = this.standing(state, hex);
    this.considerWalk(standing, 'nothing', hex, NONE, move);
    const slot = emptySlotBeside(state, hex);
    const total = move + state.content.rules.revealCost;
    if (slot !== NONE && total <= reach)
      this.considerWalk(standing + this.values.tile(state), 'reveal', hex, slot, total);
  }

  private weighRest(state: State): void {
    const { woundsHeld, temperament, card } = this.values;
    if (woundsHeld === 0 || checkUntouched(state) !== LEGAL) return;
    if (turnsAhead(state) === 0 || countIn(state, deckOf(state)) === 0) return;
    const relief = nonWoundsInHand(state) === 0 ? 1 : woundsHeld;
    const value = this.standing(state, here(state)) + relief * temperament.rest - card;
    if (this.consider(value, 'rest', here(state), NONE)) this.needs.fill(0);
  }

  private weighFight(
    state: State,
    aim: Aim,
    hex: Hex,
    target: Hex,
    move: number,
    base: number,
  ): void {
    const { tactics, values } = this;
    const start = base - values.temperament.patience * values.future;
    const gain = tactics.solve(state, Moment.ranged, move, this.value - start);
    if (gain !== HOPELESS && this.consider(start + gain, aim, hex, target))
      this.needs.set(tactics.needs);
  }

  private weighSite(state: State, hex: Hex, move: number, fight: SiteFight): void {
    const { enemies } = state.content;
    const tactics = this.tactics.clear();
    let base = this.lure.of(hex) - this.values.outrage(fight);
    if (hex === state.map.city) {
      for (const enemy of state.garrison)
        if (enemy !== NONE) tactics.add(state, enemies[enemy], hex, fight.isWalled);
      // Unless it wins, the hero ends where the last step began.
      base = this.lure.of(state.paths.pathTo(hex).at(-2) ?? here(state));
    } else if (fight.by === 'burn') {
      tactics.add(state, fight.enemies[0], hex, fight.isWalled);
      base -= UNSEEN_RISK * this.values.wound;
    } else tactics.add(state, enemies[state.defender[hex]], hex, fight.isWalled);
    this.weighFight(state, fight.by, hex, NONE, move, base);
  }

  private weighActions(state: State, hex: Hex, move: number): void {
    const site = siteAt(state, hex);

    if (site?.fight !== undefined && awaits(state, hex, site.fight.by)) {
      this.weighSite(state, hex, move, site.fight);
      if (site.fight.by === 'assault') return;
    }
    if (site !== undefined && trades(state, hex) && !isClosed(state, hex)) {
      const walk = this.priceWalk(move);
      const gain = walk === UNAFFORDABLE ? 0 : this.bargain(state, site, move);
      const value = this.standing(state, hex) + gain - walk;
      if (gain > 0 && this.consider(value, 'interact', hex, NONE)) this.needs.set(this.wareNeeds);
    }
    for (const lair of BESIDE[hex]) {
      if (state.roamer[lair] === NONE || this.isWeighed[lair]) continue;
      this.isWeighed[lair] = Number(!this.values.temperament.isThorough);
      this.tactics.clear().add(state, roamerAt(state, lair), lair, false);
      this.weighFight(state, 'challenge', hex, lair, move, this.standing(state, hex));
    }
  }
}
