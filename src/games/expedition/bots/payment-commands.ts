// Turns what a `PaymentSolver` has chosen into commands.
import { type Command, type Match, NONE } from 'turnwright';
import type { Option } from '../content/compile.ts';
import { Face } from '../content/enums.ts';
import { convertCrystal, dieVerbFor } from '../rules/cards/mana.ts';
import { playBasic, playPowered, playSideways, useSkill } from '../rules/cards/playing.ts';
import type { State } from '../rules/state.ts';
import { ManaSource, type PaymentSolver } from './payment-solver.ts';
import type { Playable } from './playables.ts';

export function dieCommand(match: Match<State>, face: number): Command {
  return match.command(dieVerbFor(match.state, face), face);
}

export function playCommand(
  match: Match<State>,
  { card, skill }: Playable,
  option: Option | undefined,
  need = 0,
): Command {
  if (card === undefined) return match.command(useSkill, skill?.index);
  if (option === undefined) return match.command(playSideways, card.index, need);
  return match.command(option.isPowered ? playPowered : playBasic, card.index, option.script.lead);
}

/** The next command towards one chosen use: its mana while that is lacking, and then the card. */
function nextCommandFor(match: Match<State>, solver: PaymentSolver, index: number): Command {
  const use = solver.chosen[index];
  if (use === undefined) return NONE;
  const { option, need, mana, needsStar } = use;
  if (needsStar && match.state.mana[Face.star] === 0) return dieCommand(match, Face.star);
  if (solver.sources[index] === ManaSource.die) return dieCommand(match, mana);
  if (solver.sources[index] === ManaSource.crystal) return match.command(convertCrystal, mana);
  return playCommand(match, solver.playables[index], option, need);
}

/** The next command that raises these kinds of points, or `NONE` once they are all in hand. */
export function nextPayment(
  match: Match<State>,
  solver: PaymentSolver,
  need: number,
  otherNeed = need,
): Command {
  for (let index = 0; index < solver.count; index++) {
    const use = solver.chosen[index];
    if (use?.need !== need && use?.need !== otherNeed) continue;
    const next =
      solver.sources[index] === ManaSource.pending
        ? solver.chosen.findIndex((each) => each?.need === NONE)
        : index;
    return nextCommandFor(match, solver, next);
  }
  return NONE;
}

/** The colour that the chosen uses want from a card that gives mana, or `NONE`. */
export function pendingManaColour(solver: PaymentSolver): number {
  for (let index = 0; index < solver.count; index++) {
    const use = solver.chosen[index];
    if (use !== undefined && solver.sources[index] === ManaSource.pending) return use.mana;
  }
  return NONE;
}

export function spendsMana(solver: PaymentSolver): boolean {
  for (let index = 0; index < solver.count; index++)
    if ((solver.chosen[index]?.mana ?? NONE) !== NONE) return true;
  return false;
}
