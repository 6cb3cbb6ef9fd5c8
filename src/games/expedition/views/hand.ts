// The hand as a set of choices: every way to play each card, with its mana or the reason against.
import { type Command, LEGAL, type Verb } from '../../../engine/flow/verbs.ts';
import type { Match } from '../../../engine/match.ts';
import { NONE } from '../../../engine/state/fields.ts';
import { capitalize } from '../../../engine/util/words.ts';
import { itemsIn } from '../../../systems/slots.ts';
import { playOf, takeDieFor } from '../bots/payment-commands.ts';
import { assetsOf } from '../bots/playables.ts';
import type { Card, Option } from '../content/compile.ts';
import { FACES, Face, POINTS } from '../content/terms.ts';
import { effectsText } from '../content/wording.ts';
import { faceOf, handOf, woundsInHand } from '../rules/cards/piles.ts';
import { convertCrystal, dieGives } from '../rules/cards/mana.ts';
import { checkUnpaid, playSideways, SIDEWAYS_AT } from '../rules/cards/playing.ts';
import { crystalsOf } from '../rules/heroes.ts';
import { momentOf } from '../rules/turn/phases.ts';
import { Refused } from '../rules/refusals.ts';
import type { State } from '../rules/state.ts';
import type { Choice, HandCard, Way } from '../view.ts';
import { manaFor } from './glossary.ts';

export function choiceOf(
  match: Match<State>,
  label: string,
  command: Command,
  more?: Partial<Choice>,
): Choice {
  return {
    label,
    commands: [match.write(command)],
    refusal: match.check(command)?.message,
    ...more,
  };
}

/** Each way to come by the mana that an option still lacks. */
function sourcesFor(
  match: Match<State>,
  { mana, needsStar }: Option,
): { source?: string; fetch: Command[] }[] {
  const { state } = match;
  const lacksStar = needsStar && state.mana[Face.star] === 0;
  if (lacksStar && !dieGives(state, Face.star)) return [];
  const star = lacksStar ? [takeDieFor(match, Face.star)] : [];
  if (mana === NONE) return [{ fetch: [] }];
  if (state.mana[mana] > 0)
    return [{ source: lacksStar ? 'your mana and a die' : 'your mana', fetch: star }];
  return [
    ...(!lacksStar && dieGives(state, mana)
      ? [{ source: 'a die', fetch: [takeDieFor(match, mana)] }]
      : []),
    ...(crystalsOf(state, mana) > 0
      ? [
          {
            source: lacksStar ? 'a crystal and a die' : 'a crystal',
            fetch: [...star, match.command(convertCrystal, mana)],
          },
        ]
      : []),
  ];
}

function warningFor(
  state: State,
  card: Card,
  { leavesGame, script: { effects } }: Option,
): string | undefined {
  if (leavesGame) return `${card.name} will leave the game.`;
  const isIdle = effects.every(({ kind }) => kind === 'heal') && woundsInHand(state) === 0;
  return isIdle ? 'You hold no wound, so the healing will be lost.' : undefined;
}

function printedWays(match: Match<State>, card: Card, option: Option): Way[] {
  const { state } = match;
  const kind = option.isPowered ? 'powered' : 'basic';
  const way = { kind, label: effectsText(option.script.effects), mana: manaFor(option) } as const;
  const play = playOf(match, assetsOf(state.content).cards[card.index], option);
  const verdict = checkUnpaid(state, option);
  const sources = verdict === LEGAL ? sourcesFor(match, option) : [];
  const lack = option.needsStar
    ? `You need ${FACES[option.mana]} mana and a star.`
    : `You have no ${FACES[option.mana]} mana to take.`;
  if (sources.length === 0) return [{ ...way, commands: [], refusal: verdict?.message ?? lack }];
  const warning = warningFor(state, card, option);
  return sources.map(({ source, fetch }) => ({
    ...way,
    source,
    warning,
    commands: [...fetch, play].map((command) => match.write(command)),
  }));
}

/** Lacking the mana for one option says more than another's being out of its time. */
function timeliestFirst(state: State, { options }: Card): Option[] {
  const isTimely = ({ isPlayableAt }: Option): number => Number(isPlayableAt[momentOf(state)]);
  return options.toSorted((a, b) => isTimely(b) - isTimely(a));
}

function sidewaysWays(match: Match<State>, card: Card): Way[] {
  const ways = SIDEWAYS_AT[momentOf(match.state)]
    .map((point) =>
      choiceOf(
        match,
        `${capitalize(POINTS[point])} ${card.sideways}`,
        match.command(playSideways, card.index, point),
      ),
    )
    .filter(({ refusal }) => refusal === undefined);
  const none = {
    label: `${card.sideways} point`,
    commands: [],
    refusal: Refused.noSideways.message,
  };
  return (ways.length > 0 ? ways : [none]).map((way) => ({ ...way, kind: 'sideways', mana: [] }));
}

/** One half of a card: its open ways, or else one line that says why it has none. */
function brief(printed: readonly Way[], kind: Way['kind']): Way[] {
  const ways = printed.filter((way) => way.kind === kind);
  const open = ways.filter(({ refusal }) => refusal === undefined);
  if (open.length > 0 || ways.length === 0) return open;
  return [{ ...ways[0], label: ways.map(({ label }) => label).join(' or ') }];
}

/** With `discarding`, the prompt asks for cards to give up, by that verb. */
export function handCards(
  match: Match<State>,
  discarding?: { verb: Verb<State>; label: string },
): HandCard[] {
  const { state } = match;
  const canPlay = state.flow.stage.verbs.some(({ verb }) => verb === playSideways);
  return itemsIn(state, handOf(state)).map((each) => {
    const card = faceOf(state, each);
    const printed = canPlay
      ? timeliestFirst(state, card).flatMap((option) => printedWays(match, card, option))
      : [];
    const playable = printed.filter(({ refusal }) => refusal === undefined);
    if (discarding !== undefined) {
      const choice = choiceOf(match, discarding.label, match.command(discarding.verb, card.index));
      return {
        id: card.id,
        ways: [{ ...choice, kind: 'discard', mana: [] }, ...playable],
        whyNot: choice.refusal,
      };
    }
    if (!canPlay) return { id: card.id, ways: [], whyNot: 'Make your choice first.' };
    if (card.isWound) return { id: card.id, ways: [], whyNot: Refused.wound.message };

    const whyNot =
      playable.length > 0 ? undefined : (printed[0]?.refusal ?? Refused.noSuchOption.message);
    return {
      id: card.id,
      ways: [
        ...brief(printed, 'basic'),
        ...brief(printed, 'powered'),
        ...sidewaysWays(match, card),
      ],
      whyNot,
    };
  });
}
