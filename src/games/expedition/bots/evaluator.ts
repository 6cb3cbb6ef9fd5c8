// What things are worth to the active hero at this point of the game.
import { NOBODY, NONE } from '../../../engine/state/fields.ts';
import { countIn, firstIn, nextAfter } from '../../../systems/slots.ts';
import type { Enemy, Script, Site, SiteFight } from '../content/compile.ts';
import type { Effect } from '../content/schema.ts';
import { COLOURS, Supply } from '../content/terms.ts';
import { deckOf, handOf, woundsInHand } from '../rules/cards/piles.ts';
import { roundsAhead, turnsAhead, turnsPerRound } from '../rules/clock.ts';
import { roomInPouch } from '../rules/heroes.ts';
import type { State } from '../rules/state.ts';
import type { Prices } from './payment-solver.ts';
import { HARD, type Temperament } from './config.ts';
import { assetsOf, inMovePoints } from './playables.ts';

/** In Move points: a card from the starting deck, and one that is drawn blind. */
const PLAIN_CARD = 2;
const UNSEEN_CARD = 6.5;
/** A card drawn now is worth at least this, even when the deck will run out anyway. */
const EARLY_CARD = 0.3;
/** Ridding the deck of its weakest card, and a roamer defeated without a fight. */
const THINNING = 0.3;
const SMITING = 3.25;
/** The share of its worth that fame keeps once it can buy no more levels. */
const LATE_FAME = 0.3;
/** The share of the game that must be left for a lasting gain to count in full. */
const PAYBACK = 0.5;

export class Values implements Prices {
  temperament: Temperament = HARD;
  card = 0;
  crystal = 0;
  artifact = 0;
  wound = 0;
  slack = 0;
  effort = 0;
  /** From 0 at the first turn to 1 at the last. */
  progress = 0;
  /** How much of a lasting gain there is still time to enjoy. */
  future = 1;
  woundsHeld = 0;

  assess(state: State, temperament: Temperament): this {
    const turns = turnsPerRound(state);
    const ahead = turnsAhead(state);
    const left = roundsAhead(state) * turns + ahead;
    this.temperament = temperament;
    this.slack = temperament.slack;
    this.effort = temperament.effort;
    this.progress = 1 - left / Math.max(1, state.content.rules.rounds.length * turns - 1);
    this.future = Math.min(1, (1 - this.progress) / PAYBACK);
    this.woundsHeld = woundsInHand(state);
    const cards = countIn(state, deckOf(state)) + countIn(state, handOf(state)) - this.woundsHeld;
    // Cards that are left when the round ends were free to spend.
    const scarcity = Math.min(1, (ahead * temperament.pace) / Math.max(1, cards));
    this.card = temperament.card * scarcity;
    this.crystal = left === 0 ? 0 : temperament.crystal;
    this.artifact = temperament.artifact * this.future;
    const isDusk = ahead === 0 || countIn(state, deckOf(state)) === 0;
    this.wound = left === 0 ? 0 : temperament.wound * (isDusk ? temperament.woundAtDusk : 1);
    return this;
  }

  fameOf({ fame }: Enemy): number {
    return fame * (LATE_FAME + (1 - LATE_FAME) * this.future);
  }

  roamer(state: State, enemy: Enemy): number {
    return (
      this.fameOf(enemy) +
      state.content.rules.roamerReputation * this.temperament.reputation * this.future
    );
  }

  cityDefender({ fame }: Enemy): number {
    return fame * (this.temperament.siege + this.temperament.lateSiege * this.progress);
  }

  /** What comes of taking a site, beyond its defender's fame. */
  site(state: State, site: Site): number {
    return this.script(state, site.reward) + site.extraCards * this.temperament.keep * this.future;
  }

  /** What it costs merely to begin the fight for a site. */
  outrage({ reputation }: SiteFight): number {
    return -reputation * this.temperament.reputation * this.future;
  }

  tile(state: State): number {
    const { scouting, lateScouting } = this.temperament;
    const fame = state.content.rules.revealFame * this.future;
    return state.map.city === NONE ? fame + scouting + lateScouting * this.progress : fame;
  }

  /** Effects other than points, which are worth only what they pay for. */
  script(state: State, { effects }: Script): number {
    let worth = 0;
    for (const effect of effects) worth += this.effect(state, effect);
    return worth;
  }

  private gained(worth: number): number {
    return Math.max(0, worth - PLAIN_CARD) * this.temperament.gain * this.future;
  }

  private bestOffered(state: State, supply: number): number {
    const { cards } = assetsOf(state.content);
    let best = 0;
    for (
      let card = firstIn(state, state.offers[supply]);
      card !== NOBODY;
      card = nextAfter(state, card)
    )
      best = Math.max(best, cards[state.card.kind[card]].worth);
    return this.gained(inMovePoints(best));
  }

  private effect(state: State, effect: Effect): number {
    switch (effect.kind) {
      case 'heal':
        return Math.min(effect.amount, this.woundsHeld) * this.wound;
      case 'cure':
        return this.woundsHeld * this.wound;
      case 'draw':
        return Math.min(effect.amount, countIn(state, deckOf(state))) * (this.card + EARLY_CARD);
      case 'discard':
        return -this.card;
      case 'crystal':
        return Math.min(effect.amount, roomInPouch(state)) * this.crystal;
      case 'hoard':
        return Math.min(effect.amount * COLOURS.length, roomInPouch(state)) * this.crystal;
      case 'remove':
        return THINNING * this.future;
      case 'smite':
        return SMITING;
      case 'advanced':
      case 'spell':
        return this.bestOffered(state, Supply[effect.kind]);
      case 'artifact':
      case 'skill':
        return this.gained(UNSEEN_CARD);
      default:
        return 0;
    }
  }
}
