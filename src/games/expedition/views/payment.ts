// Suggests the cards that would pay for something, with the solver that the bots use.
import type { Command } from '../../../engine/flow/verbs.ts';
import type { Match } from '../../../engine/match.ts';
import { NONE } from '../../../engine/state/fields.ts';
import { itemsIn } from '../../../systems/slots.ts';
import { dieCommand, playCommand } from '../bots/payment-commands.ts';
import {
  emptyNeeds,
  ManaSource,
  PaymentSolver,
  type Prices,
  UNAFFORDABLE,
} from '../bots/payment-solver.ts';
import type { Playable, Use } from '../bots/playables.ts';
import { FACES, Face } from '../content/enums.ts';
import { effectsText } from '../content/wording.ts';
import { convertCrystal } from '../rules/cards/mana.ts';
import { faceOf, handOf } from '../rules/cards/piles.ts';
import { chooseColour } from '../rules/effects/choices.ts';
import type { State } from '../rules/state.ts';
import type { Payment } from '../view.ts';

/** As few cards as will do; a crystal counts for a little more than one, an artifact for many. */
const FEWEST_CARDS: Prices = { card: 1, crystal: 1.5, artifact: 20, tolerance: 0, maxSteps: 4000 };

const solver = new PaymentSolver();

interface Play {
  readonly playable: Playable;
  readonly use: Use;
  readonly source: number;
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

function playText({ playable, use, source }: Play): string {
  const { name } = playable.card ?? playable.skill ?? { name: '' };
  if (use.option === undefined) return `${name} sideways`;
  const from = { [ManaSource.die]: 'die', [ManaSource.crystal]: 'crystal' }[source] ?? 'mana';
  const mana = use.mana === NONE ? '' : `, ${FACES[use.mana]} ${from}`;
  return `${name} (${effectsText(use.option.script.effects)}${mana}${use.leavesGame ? ', and it leaves the game' : ''})`;
}

/** The cheapest plays that bring one kind of points up to `amount`; undefined if none do. */
export function paymentFor(match: Match<State>, need: number, amount: number): Payment | undefined {
  const { state } = match;
  const needs = emptyNeeds();
  needs[need] = amount;
  if (solver.load(state, FEWEST_CARDS).solve(needs) === UNAFFORDABLE) return undefined;
  const plays = solver.chosen
    .slice(0, solver.count)
    .flatMap((use, index): Play[] =>
      use ? [{ playable: solver.playables[index], use, source: solver.sources[index] }] : [],
    );
  const colours = plays
    .filter(({ source }) => source === ManaSource.pending)
    .map(({ use }) => use.mana);
  const hand = itemsIn(state, handOf(state)).map((card) => faceOf(state, card));
  const places: number[] = [];
  for (const { playable } of plays)
    places.push(hand.findIndex((card, place) => card === playable.card && !places.includes(place)));
  return {
    places: places.filter((place) => place !== NONE),
    plays: plays.map(playText),
    commands: plays
      .flatMap((play) => commandsFor(match, play, colours))
      .map((command) => match.write(command)),
  };
}
