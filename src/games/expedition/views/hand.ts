// The hand as a set of choices: every way to play each card, with its mana or the reason against.
import {
  type Command,
  capitalize,
  LEGAL,
  type Match,
  NONE,
  plural,
  sentences,
  type Verb,
} from 'turnwright';
import { itemsIn } from 'turnwright/systems';
import { dieCommand, playCommand } from '../bots/payment-commands.ts';
import { playablesOf } from '../bots/playables.ts';
import type { Card, Option } from '../content/compile.ts';
import { FACES, Face, POINTS } from '../content/enums.ts';
import { effectsText } from '../content/wording.ts';
import { canTakeDieFor, convertCrystal } from '../rules/cards/mana.ts';
import { faceOf, handOf } from '../rules/cards/piles.ts';
import { checkIgnoringMana, playSideways, SIDEWAYS_AT } from '../rules/cards/playing.ts';
import { crystalsOf } from '../rules/heroes.ts';
import { Refused } from '../rules/refusals.ts';
import type { State } from '../rules/state.ts';
import { momentOf } from '../rules/turn/phases.ts';
import type { CardPlay, HandCard } from '../view.ts';
import { CHOOSE_FIRST, choiceOf, dieName, isLegal } from './choice.ts';
import { manaFor } from './glossary.ts';
import { wasteOf } from './stakes.ts';
import type { Trials } from './trials.ts';

/** Each way to come by the mana that an option still lacks. */
function manaSources(
  match: Match<State>,
  { mana, needsStar }: Option,
): { source?: string; manaCommands: Command[] }[] {
  const { state } = match;
  const lacksStar = needsStar && state.mana[Face.star] === 0;
  if (lacksStar && !canTakeDieFor(state, Face.star)) return [];
  const star = lacksStar ? [dieCommand(match, Face.star)] : [];
  if (mana === NONE) return [{ manaCommands: [] }];
  if (state.mana[mana] > 0)
    return [{ source: lacksStar ? 'your mana and a die' : 'your mana', manaCommands: star }];
  return [
    ...(!lacksStar && canTakeDieFor(state, mana)
      ? [{ source: `the ${dieName(state, mana)}`, manaCommands: [dieCommand(match, mana)] }]
      : []),
    ...(crystalsOf(state, mana) > 0
      ? [
          {
            source: lacksStar ? 'a crystal and a die' : 'a crystal',
            manaCommands: [...star, match.command(convertCrystal, mana)],
          },
        ]
      : []),
  ];
}

function printedWays(trials: Trials, card: Card, option: Option): CardPlay[] {
  const { match } = trials;
  const { state } = match;
  const kind = option.isPowered ? 'powered' : 'basic';
  const way = { kind, label: effectsText(option.script.effects), mana: manaFor(option) } as const;
  const play = playCommand(match, playablesOf(state.content).cards[card.index], option);
  const verdict = checkIgnoringMana(state, option);
  const sources = verdict === LEGAL ? manaSources(match, option) : [];
  const noManaText = option.needsStar
    ? `You need ${FACES[option.mana]} mana and a star.`
    : `You have no ${FACES[option.mana]} mana to take.`;
  if (sources.length === 0)
    return [{ ...way, commands: [], refusal: verdict?.message ?? noManaText }];
  return sources.map(({ source, manaCommands }) => {
    const commands = [...manaCommands, play].map((command) => match.write(command));
    const { warning, note } = wasteOf(trials, option, commands);
    const warnings = sentences(
      warning ?? false,
      option.leavesGame && `${card.name} will leave the game.`,
    );
    return { ...way, source, note, warning: warnings || undefined, commands };
  });
}

/** Lacking the mana for one option says more than another's wrong timing. */
function playableFirst(state: State, { options }: Card): Option[] {
  const isPlayable = ({ isPlayableAt }: Option): number => Number(isPlayableAt[momentOf(state)]);
  return options.toSorted((a, b) => isPlayable(b) - isPlayable(a));
}

function sidewaysWays(match: Match<State>, card: Card): CardPlay[] {
  const ways = SIDEWAYS_AT[momentOf(match.state)]
    .map((point) =>
      choiceOf(
        match,
        `${capitalize(POINTS[point])} ${card.sideways}`,
        match.command(playSideways, card.index, point),
      ),
    )
    .filter(isLegal);
  const none = {
    label: plural(card.sideways, 'point'),
    commands: [],
    refusal: Refused.noSideways.message,
  };
  return (ways.length > 0 ? ways : [none]).map((way) => ({ ...way, kind: 'sideways', mana: [] }));
}

/** One half of a card: its legal ways, or else one line that says why it has none. */
function waysOfSide(printed: readonly CardPlay[], kind: CardPlay['kind']): CardPlay[] {
  const ways = printed.filter((way) => way.kind === kind);
  const legal = ways.filter(isLegal);
  if (legal.length > 0 || ways.length === 0) return legal;
  return [{ ...ways[0], label: ways.map(({ label }) => label).join(' or ') }];
}

/** With `discarding`, the prompt asks for cards to give up, by that verb. */
export function handCards(
  trials: Trials,
  discarding?: { verb: Verb<State>; label: string },
): HandCard[] {
  const { match } = trials;
  const { state } = match;
  const canPlay = state.flow.stage.verbs.some(({ verb }) => verb === playSideways);
  return itemsIn(state, handOf(state)).map((each) => {
    const card = faceOf(state, each);
    const printed = canPlay
      ? playableFirst(state, card).flatMap((option) => printedWays(trials, card, option))
      : [];
    const playable = printed.filter(isLegal);
    if (discarding !== undefined) {
      const choice = choiceOf(match, discarding.label, match.command(discarding.verb, card.index));
      return {
        id: card.id,
        ways: [{ ...choice, kind: 'discard', mana: [] }, ...playable],
        whyNot: choice.refusal,
      };
    }
    if (!canPlay) return { id: card.id, ways: [], whyNot: CHOOSE_FIRST };
    if (card.isWound) return { id: card.id, ways: [], whyNot: Refused.wound.message };
    const whyNot =
      playable.length > 0 ? undefined : (printed[0]?.refusal ?? Refused.noSuchOption.message);
    return {
      id: card.id,
      ways: [
        ...waysOfSide(printed, 'basic'),
        ...waysOfSide(printed, 'powered'),
        ...sidewaysWays(match, card),
      ],
      whyNot,
    };
  });
}
