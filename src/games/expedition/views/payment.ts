// Suggests the cards that would pay for something, with the solver that the bots use.

import { type Command, listed, type Match, NONE, tryCommands } from 'turnwright';
import { itemsIn } from 'turnwright/systems';
import { dieCommand, playCommand } from '../bots/payment-commands.ts';
import {
  emptyNeeds,
  ManaSource,
  PaymentSolver,
  type Prices,
  UNAFFORDABLE,
} from '../bots/payment-solver.ts';
import { type Playable, playablesOf, type Use } from '../bots/playables.ts';
import type { Option } from '../content/compile.ts';
import { FACES, Face, Point } from '../content/enums.ts';
import { effectsText } from '../content/wording.ts';
import { convertCrystal } from '../rules/cards/mana.ts';
import { faceOf, handOf } from '../rules/cards/piles.ts';
import { chooseColour } from '../rules/effects/choices.ts';
import { Refused } from '../rules/refusals.ts';
import type { State } from '../rules/state.ts';
import type { Choice, Payment } from '../view.ts';
import { dieName } from './choice.ts';
import type { Trials } from './trials.ts';

/** As few cards as will do; a crystal counts for a little more than one, an artifact for many. */
const FEWEST_CARDS: Prices = { card: 1, crystal: 1.5, artifact: 20, tolerance: 0, maxSteps: 4000 };

const solver = new PaymentSolver();

interface Play {
  readonly playable: Playable;
  readonly use: Use;
  readonly source: number;
}

/** What the solver has found, before it is tried. */
export interface Solution {
  readonly price: number;
  readonly plays: readonly Play[];
}

function solve(needs: Int32Array): Solution | undefined {
  const price = solver.solve(needs);
  if (price === UNAFFORDABLE) return undefined;
  const plays = solver.chosen
    .slice(0, solver.count)
    .flatMap((use, index): Play[] =>
      use ? [{ playable: solver.playables[index], use, source: solver.sources[index] }] : [],
    );
  return { price, plays };
}

/** The cheapest plays that bring one kind of points up to `amount`. */
export function solutionFor(state: State, need: number, amount: number): Solution | undefined {
  const needs = emptyNeeds();
  needs[need] = amount;
  solver.load(state, FEWEST_CARDS);
  return solve(needs);
}

/**
 * The cheapest plays that include this option, and bring Move up to an amount without its help.
 * The solver knows only points, so the option stands in as the one source of a point of Block.
 */
export function solverWith(state: State, option: Option): (move: number) => Solution | undefined {
  const use = { ...option, option, need: Point.block, amount: 1 };
  const restrict = (playable: Playable): Playable => ({
    ...playable,
    uses: playable.uses.with(Point.block, playable.options.includes(option) ? [use] : []),
  });
  const { cards, skills } = playablesOf(state.content);
  const playables = { cards: cards.map(restrict), skills: skills.map(restrict) };
  return (move) => {
    const needs = emptyNeeds();
    needs[Point.move] = move;
    needs[Point.block] = state.points[Point.block] + 1;
    solver.load(state, FEWEST_CARDS, 0, playables);
    return solve(needs);
  };
}

function commandsFor(
  match: Match<State>,
  { playable, use, source }: Play,
  colours: number[],
): Command[] {
  const lacksStar = use.needsStar && match.state.mana[Face.star] === 0;
  const picks =
    use.need === NONE
      ? Array.from({ length: use.amount }, () => colours.shift() ?? Face.ember)
      : [];
  return [
    ...(lacksStar ? [dieCommand(match, Face.star)] : []),
    ...(source === ManaSource.die ? [dieCommand(match, use.mana)] : []),
    ...(source === ManaSource.crystal ? [match.command(convertCrystal, use.mana)] : []),
    playCommand(match, playable, use.option, use.need),
    ...picks.map((colour) => match.command(chooseColour, colour)),
  ];
}

function nameOf({ card, skill }: Playable): string {
  return (card ?? skill)?.name ?? '';
}

function playText(state: State, { playable, use, source }: Play): string {
  if (use.option === undefined) return `${nameOf(playable)} sideways`;
  const from =
    source === ManaSource.die
      ? dieName(state, use.mana)
      : `${FACES[use.mana]} ${source === ManaSource.crystal ? 'crystal' : 'mana'}`;
  const mana = use.mana === NONE ? '' : `; ${from}${use.needsStar ? ' and a star' : ''}`;
  return `${nameOf(playable)} (${effectsText(use.option.script.effects)}${mana})`;
}

export function artifactWarning({ plays }: Solution): string | false {
  const lost = plays.filter(({ use }) => use.leavesGame).map(({ playable }) => nameOf(playable));
  return lost.length > 0 && `${listed(lost)} will leave the game.`;
}

/** Plays a solution on the copy, and leaves that as it then stands. Undefined if the rules refuse it. */
export function paymentOf(trials: Trials, { plays }: Solution): Payment | undefined {
  const { state } = trials.match;
  const copy = trials.reset();
  const colours = plays
    .filter(({ source }) => source === ManaSource.pending)
    .map(({ use }) => use.mana);
  const commands: string[] = [];
  for (const play of plays) {
    for (const command of commandsFor(copy, play, colours)) {
      commands.push(copy.write(command));
      if (copy.submit(command)) return undefined;
    }
  }
  const hand = itemsIn(state, handOf(state)).map((card) => faceOf(state, card));
  const places: number[] = [];
  for (const { playable } of plays)
    places.push(hand.findIndex((card, place) => card === playable.card && !places.includes(place)));
  return {
    places: places.filter((place) => place !== NONE),
    plays: plays.map((play) => playText(state, play)),
    commands,
  };
}

/** Adds the plays that would pay to a choice that lacks points, if any would. */
export function withPayment(trials: Trials, choice: Choice, need: number, amount: number): Choice {
  const solution = solutionFor(trials.match.state, need, amount);
  const payment = solution && paymentOf(trials, solution);
  if (solution === undefined || payment === undefined) return choice;
  const { refusal } = tryCommands(trials.copy, choice.commands);
  // A card that blocks every enemy leaves nothing to be done.
  if (refusal !== undefined && refusal !== Refused.alreadyBlocked.message) return choice;
  return {
    ...choice,
    warning: artifactWarning(solution) || undefined,
    payment: { ...payment, commands: [...payment.commands, ...(refusal ? [] : choice.commands)] },
  };
}
