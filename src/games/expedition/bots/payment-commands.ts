// Turns what a purse has chosen into commands.
import type { Command } from '../../../engine/flow/verbs.ts';
import type { Match } from '../../../engine/match.ts';
import { NONE } from '../../../engine/state/fields.ts';
import type { Option } from '../content/compile.ts';
import { Face } from '../content/terms.ts';
import { convertCrystal, dieVerbFor } from '../rules/cards/mana.ts';
import { playBasic, playPowered, playSideways, useSkill } from '../rules/cards/playing.ts';
import type { State } from '../rules/state.ts';
import { type Purse, Source } from './payment-solver.ts';
import type { Asset, Use } from './playables.ts';

export function takeDieFor(match: Match<State>, face: number): Command {
  return match.command(dieVerbFor(match.state, face), face);
}

export function playOf(
  match: Match<State>,
  { card, skill }: Asset,
  option: Option | undefined,
  need = 0,
): Command {
  if (card === undefined) return match.command(useSkill, skill?.index);
  if (option === undefined) return match.command(playSideways, card.index, need);
  return match.command(option.isPowered ? playPowered : playBasic, card.index, option.script.lead);
}

/** The next command towards one chosen use: its mana while that is lacking, and then the card. */
function stepTowards(match: Match<State>, purse: Purse, place: number): Command {
  const { option, need, mana, needsStar } = purse.chosen[place] as Use;
  if (needsStar && match.state.mana[Face.star] === 0) return takeDieFor(match, Face.star);
  if (purse.sources[place] === Source.die) return takeDieFor(match, mana);
  if (purse.sources[place] === Source.crystal) return match.command(convertCrystal, mana);
  return playOf(match, purse.assets[place], option, need);
}

/** The next command that raises these kinds of points, or `NONE` once they are all in hand. */
export function nextPayment(
  match: Match<State>,
  purse: Purse,
  need: number,
  otherNeed = need,
): Command {
  for (let place = 0; place < purse.count; place++) {
    const use = purse.chosen[place];
    if (use?.need !== need && use?.need !== otherNeed) continue;
    const kindling =
      purse.sources[place] === Source.kindled
        ? purse.chosen.findIndex((each) => each?.need === NONE)
        : place;
    return stepTowards(match, purse, kindling);
  }
  return NONE;
}

/** The colour that the chosen uses want from a card that gives mana, or `NONE`. */
export function kindledColour(purse: Purse): number {
  for (let place = 0; place < purse.count; place++) {
    const use = purse.chosen[place];
    if (use !== undefined && purse.sources[place] === Source.kindled) return use.mana;
  }
  return NONE;
}

export function spendsMana(purse: Purse): boolean {
  for (let place = 0; place < purse.count; place++)
    if ((purse.chosen[place]?.mana ?? NONE) !== NONE) return true;
  return false;
}
