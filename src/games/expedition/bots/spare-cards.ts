// Plays the cards and skills that the chosen payment has no use for.

import { type Command, LEGAL, type Match, NONE } from 'turnwright';
import type { Option } from '../content/compile.ts';
import { POINTS } from '../content/enums.ts';
import { canTakeDieFor, convertCrystal } from '../rules/cards/mana.ts';
import { checkIgnoringMana } from '../rules/cards/playing.ts';
import { crystalsOf } from '../rules/heroes.ts';
import type { State } from '../rules/state.ts';
import type { Evaluator } from './evaluator.ts';
import { dieCommand, playCommand, spendsMana } from './payment-commands.ts';
import { type PaymentSolver, UNAFFORDABLE } from './payment-solver.ts';
import type { Playable } from './playables.ts';

/** What it costs to have the option's mana, or to lose its card for good. */
function extraPrice(state: State, evaluator: Evaluator, option: Option): number {
  const { mana, needsStar, leavesGame } = option;
  if (mana === NONE) return leavesGame ? evaluator.artifact : 0;
  if (needsStar) return UNAFFORDABLE;
  if (state.mana[mana] > 0 || canTakeDieFor(state, mana)) return 0;
  return crystalsOf(state, mana) > 0 ? evaluator.crystal : UNAFFORDABLE;
}

/** The option's mana while that is lacking, and then the card. */
function firstCommandFor(match: Match<State>, playable: Playable, option: Option): Command {
  const { state } = match;
  if (option.mana === NONE || state.mana[option.mana] > 0)
    return playCommand(match, playable, option);
  return canTakeDieFor(state, option.mana)
    ? dieCommand(match, option.mana)
    : match.command(convertCrystal, option.mana);
}

/** The best spare play that heals, draws or otherwise pays for itself at this moment, or `NONE`. */
export function spareCommand(
  match: Match<State>,
  solver: PaymentSolver,
  evaluator: Evaluator,
  moment: number,
): Command {
  const { state } = match;
  const isManaReserved = spendsMana(solver);
  let best = 0;
  let command = NONE;
  for (let index = 0; index < solver.count; index++) {
    const playable = solver.playables[index];
    if (solver.chosen[index] !== undefined) continue;
    for (const option of playable.options) {
      if (option.script.lead < POINTS.length || !option.isPlayableAt[moment]) continue;
      if (isManaReserved && option.mana !== NONE) continue;
      const gain =
        evaluator.script(state, option.script) -
        solver.priceOf(index) -
        extraPrice(state, evaluator, option);
      if (gain <= best || checkIgnoringMana(state, option, moment) !== LEGAL) continue;
      best = gain;
      command = firstCommandFor(match, playable, option);
    }
  }
  return command;
}
