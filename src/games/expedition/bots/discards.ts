// Which cards a bot gives up: in a rest, at the end of a turn, and for an effect.

import { type Command, LEGAL, type Match, minBy, NONE } from 'turnwright';
import { countIn, itemsIn } from 'turnwright/systems';
import { HEXES } from '../content/layout.ts';
import { deckOf, handOf, nonWoundsInHand } from '../rules/cards/piles.ts';
import { turnsAhead } from '../rules/clock.ts';
import { here } from '../rules/heroes.ts';
import type { State } from '../rules/state.ts';
import { confirmRest, restDiscard } from '../rules/turn/rest.ts';
import { drawUp, tidyDiscard } from '../rules/turn/turn.ts';
import type { BotConfig } from './config.ts';
import { inMovePoints, type Playable, playablesOf } from './playables.ts';

/** Within this many hexes of the city, a hand is kept for the assault. */
const NEAR_CITY = 2;
/** In Move points: what a combat point then adds to the value of a card. */
const COMBAT_POINT_VALUE = 3;

function plainValue({ value }: Playable): number {
  return inMovePoints(value);
}

function assaultValue(playable: Playable): number {
  return plainValue(playable) + playable.combatPoints * COMBAT_POINT_VALUE;
}

/** The non-wound in hand that would be missed least. */
export function weakestCard(state: State, valueFor = plainValue): Playable | undefined {
  const { cards } = playablesOf(state.content);
  const hand = itemsIn(state, handOf(state)).map((card) => cards[state.card.kind[card]]);
  return minBy(hand, (each) => (each.card?.isWound ? Number.POSITIVE_INFINITY : valueFor(each)));
}

export function restCommand(match: Match<State>): Command {
  const { state } = match;
  const wound = match.command(restDiscard, state.content.wound.index);
  if (match.check(wound) === LEGAL) return wound;
  const confirm = match.command(confirmRest);
  return match.check(confirm) === LEGAL
    ? confirm
    : match.command(restDiscard, weakestCard(state)?.card?.index);
}

/** Discards weak cards while the deck can spare them, and all but fighting cards near the city. */
export function tidyCommand(match: Match<State>, config: BotConfig): Command {
  const { state } = match;
  const deck = countIn(state, deckOf(state));
  const toDraw = state.content.rules.handLimit - countIn(state, handOf(state));
  if (deck <= toDraw || turnsAhead(state) === 0) return match.command(drawUp);
  const isNearCity =
    state.map.city !== NONE && HEXES.distance(here(state), state.map.city) <= NEAR_CITY;
  const weakest = weakestCard(state, isNearCity ? assaultValue : plainValue);
  if (weakest === undefined || weakest.manaUse !== undefined) return match.command(drawUp);
  const isWeak = isNearCity
    ? weakest.combatPoints <= 1
    : plainValue(weakest) < config.weakCardThreshold;
  const perTurn = isNearCity ? config.minDeckPerTurnNearCity : config.minDeckPerTurn;
  const canSpare = deck + nonWoundsInHand(state) > turnsAhead(state) * perTurn;
  return isWeak && canSpare
    ? match.command(tidyDiscard, weakest.card?.index)
    : match.command(drawUp);
}
