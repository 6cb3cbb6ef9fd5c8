// The small decisions round a plan: spare cards, discards and picks.
import type { Dice } from '../../../engine/dice.ts';
import { type Command, firstOf, LEGAL } from '../../../engine/flow/verbs.ts';
import type { Match } from '../../../engine/match.ts';
import { NOBODY, NONE } from '../../../engine/state/fields.ts';
import { countIn, firstIn, nextAfter } from '../../../systems/slots.ts';
import type { Option } from '../content/compile.ts';
import { HEXES } from '../content/layout.ts';
import { COLOURS, Face, POINTS } from '../content/terms.ts';
import { deckOf, faceOf, handOf, nonWoundsInHand } from '../rules/cards/piles.ts';
import { convertCrystal, dieGives } from '../rules/cards/mana.ts';
import { checkUnpaid } from '../rules/cards/playing.ts';
import { turnsAhead } from '../rules/clock.ts';
import { crystalsOf, here } from '../rules/heroes.ts';
import { confirmRest, restDiscard } from '../rules/turn/rest.ts';
import type { State } from '../rules/state.ts';
import { drawUp, tidyDiscard } from '../rules/turn/turn.ts';
import { type Purse, UNAFFORDABLE } from './payment-solver.ts';
import { playOf, spendsMana, takeDieFor } from './payment-commands.ts';
import { type Asset, assetsOf, inMovePoints } from './playables.ts';
import type { Values } from './evaluator.ts';

/** Within this many hexes of the city, a hand is kept for the assault. */
const SIEGE_LINES = 2;

/** What it costs to have the option's mana, if the plan leaves any. */
function manaPrice(state: State, values: Values, option: Option, hasDie: boolean): number {
  const { mana, needsStar, leavesGame } = option;
  if (mana === NONE) return leavesGame ? values.artifact : 0;
  if (!hasDie || needsStar) return UNAFFORDABLE;
  if (state.mana[mana] > 0 || dieGives(state, mana)) return 0;
  return crystalsOf(state, mana) > 0 ? values.crystal : UNAFFORDABLE;
}

function startPlaying(match: Match<State>, asset: Asset, option: Option): Command {
  const { state } = match;
  if (option.mana === NONE || state.mana[option.mana] > 0) return playOf(match, asset, option);
  return dieGives(state, option.mana)
    ? takeDieFor(match, option.mana)
    : match.command(convertCrystal, option.mana);
}

/**
 * Plays what the plan has no use for, if it heals, draws or otherwise pays for itself at this
 * moment. Returns `NONE` if nothing does.
 */
export function playSpare(
  match: Match<State>,
  purse: Purse,
  values: Values,
  moment: number,
): Command {
  const { state } = match;
  const hasDie = !spendsMana(purse);
  let best = 0;
  let command = NONE;
  for (let place = 0; place < purse.count; place++) {
    const asset = purse.assets[place];
    if (purse.chosen[place] !== undefined) continue;
    for (const option of asset.options) {
      if (option.script.lead < POINTS.length || !option.isPlayableAt[moment]) continue;
      const gain =
        values.script(state, option.script) -
        purse.priceOf(place) -
        manaPrice(state, values, option, hasDie);
      if (gain <= best || checkUnpaid(state, option, moment) !== LEGAL) continue;
      best = gain;
      command = startPlaying(match, asset, option);
    }
  }
  return command;
}

/** The kind of the non-wound in hand that would be missed least. */
export function weakestCard(state: State, isAtSiege = false): Asset {
  const { cards } = assetsOf(state.content);
  const rank = ({ worth, might }: Asset): number =>
    inMovePoints(worth) + (isAtSiege ? might * 3 : 0);
  let weakest: Asset | undefined;
  for (let card = firstIn(state, handOf(state)); card !== NOBODY; card = nextAfter(state, card)) {
    const asset = cards[state.card.kind[card]];
    if (!faceOf(state, card).isWound && (weakest === undefined || rank(asset) < rank(weakest)))
      weakest = asset;
  }
  return weakest as Asset;
}

export function rest(match: Match<State>): Command {
  const { state } = match;
  const wound = match.command(restDiscard, state.content.wound.index);
  if (match.check(wound) === LEGAL) return wound;
  const confirm = match.command(confirmRest);
  return match.check(confirm) === LEGAL
    ? confirm
    : match.command(restDiscard, weakestCard(state).card?.index);
}

/** Cycles weak cards while the deck can spare them, and all but fighting cards before the city. */
export function tidy(match: Match<State>, { temperament }: Values): Command {
  const { state } = match;
  const deck = countIn(state, deckOf(state));
  const kept = nonWoundsInHand(state);
  const toDraw = state.content.rules.handLimit - countIn(state, handOf(state));
  if (kept === 0 || deck <= toDraw || turnsAhead(state) === 0) return match.command(drawUp);
  const isAtSiege =
    state.map.city !== NONE && HEXES.distance(here(state), state.map.city) <= SIEGE_LINES;
  const { card, might, worth, kindling } = weakestCard(state, isAtSiege);
  const isWeak =
    kindling === undefined &&
    (isAtSiege ? might <= 1 : inMovePoints(worth) < temperament.fussiness);
  const canSpare =
    deck + kept > turnsAhead(state) * (isAtSiege ? temperament.siegeCycling : temperament.cycling);
  return isWeak && canSpare ? match.command(tidyDiscard, card?.index) : match.command(drawUp);
}

/** The legal command whose parameter scores highest. */
export function pickBest(match: Match<State>, scoreOf: (choice: number) => number): Command {
  let best = NONE;
  let highest = -UNAFFORDABLE;
  for (const command of match.legal()) {
    const score = scoreOf(firstOf(command));
    if (score <= highest) continue;
    highest = score;
    best = command;
  }
  return best;
}

export function pickAsset(
  match: Match<State>,
  assets: readonly Asset[],
  whim: number,
  dice: Dice,
): Command {
  return pickBest(match, (kind) => assets[kind].worth + dice.below(whim * 100));
}

/** Crystals go where the hero has fewest, and of equals to the colour that fights. */
export function pickColour(match: Match<State>): Command {
  return pickBest(
    match,
    (colour) => (colour === Face.ember ? COLOURS.length / 2 : 0) - crystalsOf(match.state, colour),
  );
}
