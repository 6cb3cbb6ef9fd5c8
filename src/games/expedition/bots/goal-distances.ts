// Looks beyond this turn: for each hex, how far it is from the best thing to do next.
import { type Entity, NOBODY, NONE } from 'turnwright';
import { firstIn, nextAfter, Pathfinder, UNREACHABLE, type Walker } from 'turnwright/systems';
import type { Enemy } from '../content/compile.ts';
import { EffectKind } from '../content/enums.ts';
import { BESIDE, HEXES, HEXES_IN, type Hex, SLOTS_BESIDE } from '../content/layout.ts';
import { woundsFrom } from '../rules/combat/foes.ts';
import { activeSeat, here, levelOf } from '../rules/heroes.ts';
import {
  canBeTakenBy,
  canTradeAt,
  isClosed,
  isEmptySlot,
  moveCost,
  roamerAt,
} from '../rules/map/map.ts';
import type { State } from '../rules/state.ts';
import type { Evaluator } from './evaluator.ts';
import { playablesOf } from './playables.ts';

/** No goal is worth more than this many Move points. */
const MAX_DISTANCE = 400;
/** The chance of a kill goes from none to certain over this many combat points. */
const UNCERTAIN_POINTS = 4;
/** The share of a ware's value that is left after raising its price. */
const WARE_MARGIN = 0.5;
const LAST_DEFENDER_VALUE = 40;

/** For each hex: what it costs to enter, and whether a walk can go through it. */
interface StepCosts {
  readonly costs: Int32Array;
  readonly isOpen: Uint8Array;
}

/** Searches run outwards from the goals, so a step costs what the hex behind it does. */
const FROM_GOALS: Walker<StepCosts> = (paths, neighbours, { costs, isOpen }, from) => {
  for (const to of neighbours) if (isOpen[to]) paths.step(to, costs[from]);
};

function clampShare(amount: number): number {
  return Math.max(0, Math.min(1, amount));
}

export function emptySlotBeside(state: State, hex: Hex): number {
  if (state.map.tilesLeft === 0) return NONE;
  for (const slot of SLOTS_BESIDE[hex]) if (isEmptySlot(state, slot)) return slot;
  return NONE;
}

export class GoalDistances {
  private readonly paths = new Pathfinder(HEXES);
  private readonly stepCosts: StepCosts = {
    costs: new Int32Array(HEXES.size),
    isOpen: new Uint8Array(HEXES.size),
  };
  private combatPoints = 0;
  private cards = 0;

  constructor(private readonly evaluator: Evaluator) {}

  /** The value of standing on a hex. Only differences between hexes mean anything. */
  valueAt(hex: Hex): number {
    return -Math.min(MAX_DISTANCE, this.paths.cost[hex]) * this.evaluator.config.moveValue;
  }

  clear(): void {
    this.paths.clear();
  }

  compute(state: State): void {
    this.clear();
    this.estimateCombatPoints(state);
    this.readStepCosts(state);
    const tile =
      this.evaluator.tile(state) - state.content.rules.revealCost * this.evaluator.config.moveValue;
    for (let slot = 0; slot < HEXES_IN.length; slot++) {
      if (isEmptySlot(state, slot)) continue;
      for (const hex of HEXES_IN[slot]) {
        if (state.roamer[hex] !== NONE) this.addRoamerGoals(state, hex);
        else if (state.site[hex] !== NONE) this.addGoal(state, hex, this.siteValue(state, hex));
        if (this.stepCosts.isOpen[hex] && emptySlotBeside(state, hex) !== NONE)
          this.addGoal(state, hex, tile);
      }
    }
    this.paths.search(FROM_GOALS, this.stepCosts, { limit: MAX_DISTANCE });
  }

  private readStepCosts(state: State): void {
    const { costs, isOpen } = this.stepCosts;
    for (let hex = 0; hex < HEXES.size; hex++) {
      costs[hex] = moveCost(state, hex);
      isOpen[hex] = Number(
        costs[hex] !== UNREACHABLE &&
          state.roamer[hex] === NONE &&
          !canBeTakenBy(state, hex, 'assault'),
      );
    }
  }

  private addPile(state: State, pile: Entity): void {
    const { cards } = playablesOf(state.content);
    for (let card = firstIn(state, pile); card !== NOBODY; card = nextAfter(state, card)) {
      this.combatPoints += cards[state.card.kind[card]].combatPoints;
      this.cards++;
    }
  }

  /** The points that an average hand brings to a fight. The order of the deck plays no part. */
  private estimateCombatPoints(state: State): void {
    const seat = activeSeat(state);
    this.combatPoints = 0;
    this.cards = 0;
    this.addPile(state, state.decks[seat]);
    this.addPile(state, state.hands[seat]);
    this.addPile(state, state.discards[seat]);
    this.addPile(state, state.inPlay[0]);
    const hand = levelOf(state, state.turn.hero).handLimit - 1;
    this.combatPoints =
      (this.combatPoints / Math.max(1, this.cards)) * hand + this.evaluator.config.combatOptimism;
  }

  private fightValue(state: State, enemy: Enemy, reward: number): number {
    const spare = this.combatPoints - enemy.armour;
    const wounds =
      woundsFrom(state, enemy) *
      (enemy.isVenomous ? 2 : 1) *
      clampShare(1 - spare / (enemy.blockNeeded + UNCERTAIN_POINTS / 2));
    return clampShare(0.5 + spare / UNCERTAIN_POINTS) * (reward - wounds * this.evaluator.wound);
  }

  private addRoamerGoals(state: State, hex: Hex): void {
    const enemy = roamerAt(state, hex);
    const value = this.fightValue(state, enemy, this.evaluator.roamer(state, enemy));
    for (const beside of BESIDE[hex])
      if (this.stepCosts.isOpen[beside]) this.addGoal(state, beside, value);
  }

  private cityValue(state: State): number {
    let defenders = 0;
    let largest = 0;
    for (const enemy of state.garrison) {
      if (enemy === NONE) continue;
      defenders++;
      largest = Math.max(largest, this.evaluator.cityDefender(state.content.enemies[enemy]));
    }
    // One assault seldom defeats more than two; but the last defender wins the game.
    const { progress, config } = this.evaluator;
    return (
      (defenders === 1 ? LAST_DEFENDER_VALUE : largest * 2) *
      config.cityGoalWeight *
      (progress + progress * progress)
    );
  }

  private siteValue(state: State, hex: Hex): number {
    const { evaluator } = this;
    const site = state.content.sites[state.site[hex]];
    if (hex === state.map.city) return this.cityValue(state);
    if (state.defender[hex] !== NONE) {
      const enemy = state.content.enemies[state.defender[hex]];
      return this.fightValue(state, enemy, evaluator.fame(enemy) + evaluator.site(state, site));
    }
    let best = 0;
    if (!canTradeAt(state, hex) || isClosed(state, hex)) return best;
    for (const { script, price } of site.wares) {
      const count = script.lead === EffectKind.heal ? evaluator.woundsHeld : 1;
      best = Math.max(
        best,
        count * WARE_MARGIN * (evaluator.script(state, script) - (price * evaluator.card) / 2),
      );
    }
    return best;
  }

  private isNearerToOther(state: State, hex: Hex): boolean {
    const distance = HEXES.distance(here(state), hex);
    for (const hero of state.heroes)
      if (HEXES.distance(state.position.tile[hero], hex) < distance) return true;
    return false;
  }

  private addGoal(state: State, hex: Hex, value: number): void {
    if (value <= 0) return;
    const { moveValue, contestedGoalShare } = this.evaluator.config;
    const discounted =
      hex !== state.map.city && this.isNearerToOther(state, hex)
        ? value * contestedGoalShare
        : value;
    this.paths.from(hex, Math.max(0, Math.round(MAX_DISTANCE / 2 - discounted / moveValue)));
  }
}
