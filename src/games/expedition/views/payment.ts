// Suggests the cards that would pay for something, with the solver that the bots use.
import type { Command } from '../../../engine/flow/verbs.ts';
import type { Match } from '../../../engine/match.ts';
import { NONE } from '../../../engine/state/fields.ts';
import { itemsIn } from '../../../systems/slots.ts';
import { noNeeds, type Prices, Purse, Source, UNAFFORDABLE } from '../bots/payment-solver.ts';
import { playOf, takeDieFor } from '../bots/payment-commands.ts';
import type { Asset, Use } from '../bots/playables.ts';
import { FACES, Face } from '../content/terms.ts';
import { effectsText } from '../content/wording.ts';
import { faceOf, handOf } from '../rules/cards/piles.ts';
import { chooseColour } from '../rules/effects/choices.ts';
import { convertCrystal } from '../rules/cards/mana.ts';
import type { State } from '../rules/state.ts';
import type { Payment } from '../view.ts';

/** As few cards as will do; a crystal counts for a little more than one, an artifact for many. */
const THRIFT: Prices = { card: 1, crystal: 1.5, artifact: 20, slack: 0, effort: 4000 };

const purse = new Purse();

interface Play {
  readonly asset: Asset;
  readonly use: Use;
  readonly source: number;
}

function commandsFor(
  match: Match<State>,
  { asset, use, source }: Play,
  colours: number[],
): Command[] {
  const lacksStar = use.needsStar && match.state.mana[Face.star] === 0;
  const picks =
    use.need === NONE
      ? Array.from({ length: use.amount }, () => colours.shift() ?? Face.ember)
      : [];
  return [
    ...(lacksStar ? [takeDieFor(match, Face.star)] : []),
    ...(source === Source.die ? [takeDieFor(match, use.mana)] : []),
    ...(source === Source.crystal ? [match.command(convertCrystal, use.mana)] : []),
    playOf(match, asset, use.option, use.need),
    ...picks.map((colour) => match.command(chooseColour, colour)),
  ];
}

function wordsFor({ asset, use, source }: Play): string {
  const { name } = asset.card ?? asset.skill ?? { name: '' };
  if (use.option === undefined) return `${name} sideways`;
  const from = { [Source.die]: 'die', [Source.crystal]: 'crystal' }[source] ?? 'mana';
  const mana = use.mana === NONE ? '' : `, ${FACES[use.mana]} ${from}`;
  return `${name} (${effectsText(use.option.script.effects)}${mana}${use.leavesGame ? ', and it leaves the game' : ''})`;
}

/** The cheapest plays that bring one kind of points up to `amount`; undefined if none do. */
export function paymentFor(match: Match<State>, need: number, amount: number): Payment | undefined {
  const { state } = match;
  const needs = noNeeds();
  needs[need] = amount;
  if (purse.load(state, THRIFT).cover(needs) === UNAFFORDABLE) return undefined;
  const plays = purse.chosen
    .slice(0, purse.count)
    .flatMap((use, place): Play[] =>
      use ? [{ asset: purse.assets[place], use, source: purse.sources[place] }] : [],
    );
  const colours = plays
    .filter(({ source }) => source === Source.kindled)
    .map(({ use }) => use.mana);
  const hand = itemsIn(state, handOf(state)).map((card) => faceOf(state, card));
  const places: number[] = [];
  for (const { asset } of plays)
    places.push(hand.findIndex((card, place) => card === asset.card && !places.includes(place)));
  return {
    places: places.filter((place) => place !== NONE),
    plays: plays.map(wordsFor),
    commands: plays
      .flatMap((play) => commandsFor(match, play, colours))
      .map((command) => match.write(command)),
  };
}
