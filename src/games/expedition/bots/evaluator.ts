// The value of things to the active hero at this point of the game.
import { NOBODY, NONE } from 'turnwright';
import { countIn, firstIn, nextAfter } from 'turnwright/systems';
import type { Enemy, Script, Site, SiteFight } from '../content/compile.ts';
import { COLOURS, Supply } from '../content/enums.ts';
import type { Effect } from '../content/schema.ts';
import { deckOf, handOf, woundsInHand } from '../rules/cards/piles.ts';
import { roundsAhead, turnsAhead, turnsPerRound } from '../rules/clock.ts';
import { totalCrystalSpace } from '../rules/heroes.ts';
import type { State } from '../rules/state.ts';
import { type BotConfig, HARD } from './config.ts';
import type { Prices } from './payment-solver.ts';
import { inMovePoints, playablesOf } from './playables.ts';

/** In Move points: a card from the starting deck, and one that is drawn blind. */
const STARTING_CARD_VALUE = 2;
const UNSEEN_CARD_VALUE = 6.5;
/** A card drawn now is worth at least this, even when the deck will run out anyway. */
const MIN_DRAW_VALUE = 0.3;
/** Ridding the deck of its weakest card, and a roamer defeated without a fight. */
const REMOVE_VALUE = 0.3;
const SMITE_VALUE = 3.25;
/** The share of its value that fame keeps once it can buy no more levels. */
const LATE_FAME_SHARE = 0.3;
/** The share of the game that must be left for a lasting gain to count in full. */
const PAYBACK_SHARE = 0.5;

export class Evaluator implements Prices {
  config: BotConfig = HARD;
  card = 0;
  crystal = 0;
  artifact = 0;
  wound = 0;
  tolerance = 0;
  maxSteps = 0;
  /** From 0 at the first turn to 1 at the last. */
  progress = 0;
  /** How much of a lasting gain there is still time to enjoy. */
  timeLeftShare = 1;
  woundsHeld = 0;

  update(state: State, config: BotConfig): this {
    const turns = turnsPerRound(state);
    const ahead = turnsAhead(state);
    const left = roundsAhead(state) * turns + ahead;
    this.config = config;
    this.tolerance = config.tolerance;
    this.maxSteps = config.maxSteps;
    this.progress = 1 - left / Math.max(1, state.content.rules.rounds.length * turns - 1);
    this.timeLeftShare = Math.min(1, (1 - this.progress) / PAYBACK_SHARE);
    this.woundsHeld = woundsInHand(state);
    const cards = countIn(state, deckOf(state)) + countIn(state, handOf(state)) - this.woundsHeld;
    // Cards that are left when the round ends were free to spend.
    const scarcity = Math.min(1, (ahead * config.cardsPerTurn) / Math.max(1, cards));
    this.card = config.cardValue * scarcity;
    this.crystal = left === 0 ? 0 : config.crystalValue;
    this.artifact = config.artifactValue * this.timeLeftShare;
    const isLastTurn = ahead === 0 || countIn(state, deckOf(state)) === 0;
    this.wound = left === 0 ? 0 : config.woundCost * (isLastTurn ? config.lastTurnWoundShare : 1);
    return this;
  }

  fame({ fame }: Enemy): number {
    return fame * (LATE_FAME_SHARE + (1 - LATE_FAME_SHARE) * this.timeLeftShare);
  }

  roamer(state: State, enemy: Enemy): number {
    return (
      this.fame(enemy) +
      state.content.rules.roamerReputation * this.config.reputationValue * this.timeLeftShare
    );
  }

  cityDefender({ fame }: Enemy): number {
    return fame * (this.config.cityFameWeight + this.config.lateCityFameBonus * this.progress);
  }

  /** What comes of taking a site, beyond its defender's fame. */
  site(state: State, site: Site): number {
    return (
      this.script(state, site.reward) + site.extraCards * this.config.keepValue * this.timeLeftShare
    );
  }

  /** What it costs merely to begin the fight for a site. */
  reputationCost({ reputation }: SiteFight): number {
    return -reputation * this.config.reputationValue * this.timeLeftShare;
  }

  tile(state: State): number {
    const { revealValue, lateRevealBonus } = this.config;
    const fame = state.content.rules.revealFame * this.timeLeftShare;
    return state.map.city === NONE ? fame + revealValue + lateRevealBonus * this.progress : fame;
  }

  /** Effects other than points, which are worth only what they pay for. */
  script(state: State, { effects }: Script): number {
    let value = 0;
    for (const effect of effects) value += this.effect(state, effect);
    return value;
  }

  private gainedCard(value: number): number {
    return (
      Math.max(0, value - STARTING_CARD_VALUE) * this.config.gainedCardValue * this.timeLeftShare
    );
  }

  private bestOffered(state: State, supply: number): number {
    const { cards } = playablesOf(state.content);
    let best = 0;
    for (
      let card = firstIn(state, state.offers[supply]);
      card !== NOBODY;
      card = nextAfter(state, card)
    )
      best = Math.max(best, cards[state.card.kind[card]].value);
    return this.gainedCard(inMovePoints(best));
  }

  private effect(state: State, effect: Effect): number {
    switch (effect.kind) {
      case 'heal':
        return Math.min(effect.amount, this.woundsHeld) * this.wound;
      case 'cure':
        return this.woundsHeld * this.wound;
      case 'draw':
        return (
          Math.min(effect.amount, countIn(state, deckOf(state))) * (this.card + MIN_DRAW_VALUE)
        );
      case 'discard':
        return -this.card;
      case 'crystal':
        return Math.min(effect.amount, totalCrystalSpace(state)) * this.crystal;
      case 'hoard':
        return Math.min(effect.amount * COLOURS.length, totalCrystalSpace(state)) * this.crystal;
      case 'remove':
        return REMOVE_VALUE * this.timeLeftShare;
      case 'smite':
        return SMITE_VALUE;
      case 'advanced':
      case 'spell':
        return this.bestOffered(state, Supply[effect.kind]);
      case 'artifact':
      case 'skill':
        return this.gainedCard(UNSEEN_CARD_VALUE);
      default:
        return 0;
    }
  }
}
