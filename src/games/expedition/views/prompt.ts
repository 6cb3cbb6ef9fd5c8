// What the prompted seat is asked, and the answers that it can give.

import { firstOf, LEGAL } from '../../../engine/flow/verbs.ts';
import type { Match } from '../../../engine/match.ts';
import type { Seat } from '../../../engine/state/fields.ts';
import { capitalize } from '../../../engine/util/words.ts';
import type { Site } from '../content/compile.ts';
import { COLOURS, Phase, Point, SUPPLIES } from '../content/enums.ts';
import type { Slot } from '../content/layout.ts';
import { effectsText } from '../content/wording.ts';
import { useSkill } from '../rules/cards/playing.ts';
import { chooseCard } from '../rules/effects/choices.ts';
import { skillsOf } from '../rules/heroes.ts';
import { roamerAt } from '../rules/map/map.ts';
import type { State } from '../rules/state.ts';
import { buy, checkCanReceive, leave } from '../rules/turn/interaction.ts';
import { phaseOf } from '../rules/turn/phases.ts';
import { confirmRest, isSlowRecovery, restDiscard } from '../rules/turn/rest.ts';
import { drawUp, tidyDiscard } from '../rules/turn/turn.ts';
import type { Choice, Described, FightView, PromptKind, PromptView } from '../view.ts';
import { button, fightButtons, lossWarning, turnButtons } from './buttons.ts';
import { choiceOf, isLegal } from './choice.ts';
import { handCards } from './hand.ts';
import { paymentFor } from './payment.ts';
import { routesOf } from './routes.ts';

type Answers = Partial<Pick<PromptView, 'buttons' | 'picks' | 'hand' | 'routes'>>;

/** A ware that the hand could pay for is offered with the plays that would. */
function wares(match: Match<State>, { wares: sold }: Site): Choice[] {
  return sold.map((ware) => {
    const label = `${effectsText(ware.script.effects)} for ${ware.price}`;
    const choice = choiceOf(match, label, match.command(buy, ware.script.lead), {
      subject: ware.script.effects[0].kind,
    });
    const payment =
      !isLegal(choice) &&
      checkCanReceive(match.state, ware) === LEGAL &&
      paymentFor(match, Point.influence, ware.price);
    return payment ? { ...choice, payment } : choice;
  });
}

function picks(
  match: Match<State>,
  describe: (param: number) => Pick<Choice, 'label' | 'subject' | 'icon' | 'hex'>,
): Answers {
  return {
    picks: match
      .legal()
      .map((command) => ({ ...describe(firstOf(command)), commands: [match.write(command)] })),
  };
}

function named({
  id,
  name,
  icon,
}: Omit<Described, 'text'>): Pick<Choice, 'label' | 'subject' | 'icon'> {
  return { label: name, subject: id, icon };
}

function answers(
  match: Match<State>,
  kind: PromptKind,
  frontier: readonly Slot[],
  fight: FightView | undefined,
): Answers {
  const { state } = match;
  const { cards, skills, sites } = state.content;
  switch (kind) {
    case 'movement':
      return { buttons: turnButtons(match), routes: routesOf(match, frontier) };
    case 'action':
      return { buttons: turnButtons(match) };
    case 'fight':
      return { buttons: fight === undefined ? [] : fightButtons(match, fight) };
    case 'interaction': {
      const sold = wares(match, sites[state.interaction.site]);
      const couldBuy = sold.some(isLegal);
      return {
        buttons: [
          button(match, 'Leave', 'exit-door', leave, couldBuy ? lossWarning(state) : undefined),
        ],
        picks: sold,
      };
    }
    case 'rest':
      return {
        buttons: [button(match, 'Finish resting', 'camping-tent', confirmRest)],
        hand: handCards(match, { verb: restDiscard, label: 'Discard' }),
      };
    case 'tidy':
      return {
        buttons: [button(match, 'Draw up', 'card-draw', drawUp)],
        hand: handCards(match, { verb: tidyDiscard, label: 'Discard' }),
      };
    case 'discard':
    case 'remove':
      return { hand: handCards(match, { verb: chooseCard, label: capitalize(kind) }) };
    case 'mana':
    case 'crystal':
      return picks(match, (colour) => ({
        label: capitalize(COLOURS[colour]),
        subject: COLOURS[colour],
      }));
    case 'offer':
      return picks(match, (card) => named(cards[card]));
    case 'skill':
      return picks(match, (skill) => named(skills[skill]));
    case 'roamer':
      return picks(match, (hex) => ({ ...named(roamerAt(state, hex)), hex }));
  }
}

const FIGHT_QUESTIONS = {
  none: '',
  ranged: 'shoot before they strike, or go on',
  block: 'block, or take the wounds',
  attack: 'attack',
};

function questionOf(state: State): [PromptKind, string] {
  switch (state.flow.stage.name) {
    case 'turn.play':
      return phaseOf(state) === Phase.movement
        ? ['movement', 'move, then take one action']
        : ['action', 'take one action'];
    case 'turn.tidy':
      return ['tidy', 'discard any cards you like, then draw up'];
    case 'fight.play':
      return ['fight', FIGHT_QUESTIONS[state.fight.step]];
    case 'interaction.trade':
      return ['interaction', 'spend Influence, then leave'];
    case 'rest.choose':
      return [
        'rest',
        isSlowRecovery(state) ? 'discard one wound' : 'discard one card and any wounds',
      ];
    case 'colourChoice.choose':
      return [
        state.colourChoice.of,
        state.colourChoice.of === 'mana' ? 'choose a colour of mana' : 'choose a crystal',
      ];
    case 'cardChoice.choose':
      return [state.cardChoice.to, `choose a card to ${state.cardChoice.to}`];
    case 'offerChoice.choose':
      return [
        'offer',
        SUPPLIES[state.offerChoice.supply] === 'spell' ? 'take a spell' : 'take an advanced action',
      ];
    case 'skillChoice.choose':
      return ['skill', 'learn a skill'];
    case 'roamerChoice.choose':
      return ['roamer', 'choose a roamer to defeat'];
    default:
      throw new Error(`There is no question for ${state.flow.stage.name}`);
  }
}

export function promptView(
  match: Match<State>,
  seat: Seat,
  frontier: readonly Slot[],
  fight: FightView | undefined,
): PromptView {
  const { state } = match;
  const [kind, question] = questionOf(state);
  const isLevelUp = state.content.levels.some(
    ({ gains }) => gains.index === state.resolution.script,
  );
  const prompt = {
    kind,
    question,
    isLevelUp,
    buttons: [],
    picks: [],
    skills: [],
    hand: [],
    routes: [],
  };
  if (seat !== state.match.seat) return prompt;
  const skills = skillsOf(state, state.turn.hero).map((skill) =>
    choiceOf(match, skill.name, match.command(useSkill, skill.index), named(skill)),
  );
  const given = answers(match, kind, frontier, fight);
  return { ...prompt, skills, ...given, hand: given.hand ?? handCards(match) };
}
