// What the prompted seat is asked, and the answers that it can give.

import { capitalize, type Match, type Seat } from 'turnwright';
import type { Site } from '../content/compile.ts';
import { COLOURS, Phase, Point, SUPPLIES } from '../content/enums.ts';
import type { Slot } from '../content/layout.ts';
import { effectsText } from '../content/wording.ts';
import { woundsInHand } from '../rules/cards/piles.ts';
import { chooseCard } from '../rules/effects/choices.ts';
import { roamerAt } from '../rules/map/map.ts';
import { Refused } from '../rules/refusals.ts';
import type { State } from '../rules/state.ts';
import { buy } from '../rules/turn/interaction.ts';
import { phaseOf } from '../rules/turn/phases.ts';
import { isSlowRecovery, restDiscard } from '../rules/turn/rest.ts';
import { tidyDiscard } from '../rules/turn/turn.ts';
import type { Choice, Described, FightView, PromptKind, PromptView } from '../view.ts';
import { drawButton, fightButtons, leaveButton, restButton, turnButtons } from './buttons.ts';
import { choiceOf, roamerName } from './choice.ts';
import { handCards } from './hand.ts';
import { withPayment } from './payment.ts';
import { resourcesOf } from './resources.ts';
import { routesOf } from './routes.ts';
import type { Trials } from './trials.ts';

type Answers = Partial<Pick<PromptView, 'buttons' | 'picks' | 'hand' | 'routes'>>;

/** A ware that the hand could pay for is offered with the plays that would. */
function wares(trials: Trials, { wares: sold }: Site): Choice[] {
  const { match } = trials;
  return sold.map(({ script, price }) => {
    const label = `${effectsText(script.effects)} for ${price}`;
    const command = match.command(buy, script.lead);
    const choice = choiceOf(match, label, command, { subject: script.effects[0].kind });
    return match.check(command) === Refused.noInfluence
      ? withPayment(trials, choice, Point.influence, price)
      : choice;
  });
}

function picks(
  match: Match<State>,
  describe: (param: number) => Pick<Choice, 'label' | 'subject' | 'icon' | 'hex'>,
): Answers {
  return {
    picks: match.legal().map((command) => ({
      ...describe(match.paramsOf(command)[0]),
      commands: [match.write(command)],
    })),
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
  trials: Trials,
  kind: PromptKind,
  frontier: readonly Slot[],
  fight: FightView | undefined,
): Answers {
  const { match } = trials;
  const { state } = match;
  const { cards, skills, sites } = state.content;
  switch (kind) {
    case 'movement':
      return { buttons: turnButtons(trials), routes: routesOf(trials, frontier) };
    case 'action':
      return { buttons: turnButtons(trials) };
    case 'fight':
      return { buttons: fight === undefined ? [] : fightButtons(trials, fight) };
    case 'interaction': {
      const sold = wares(trials, sites[state.interaction.site]);
      return { buttons: [leaveButton(trials, sold)], picks: sold };
    }
    case 'rest':
      return {
        buttons: [restButton(trials)],
        hand: handCards(trials, { verb: restDiscard, label: 'Discard' }),
      };
    case 'tidy':
      return {
        buttons: [drawButton(trials)],
        hand: handCards(trials, { verb: tidyDiscard, label: 'Discard' }),
      };
    case 'discard':
    case 'remove':
      return { hand: handCards(trials, { verb: chooseCard, label: capitalize(kind) }) };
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
    case 'roamer': {
      const hexes = match.legal().map((command) => match.paramsOf(command)[0]);
      return picks(match, (hex) => ({
        ...named(roamerAt(state, hex)),
        label: roamerName(state, hex, hexes),
        hex,
      }));
    }
  }
}

const FIGHT_QUESTIONS = {
  none: '',
  ranged: 'shoot before they strike, or go on',
  block: 'block, or take the wounds',
  attack: 'attack',
};

function restQuestion(state: State): string {
  const { wounds, others } = state.rest;
  if (isSlowRecovery(state)) return wounds === 0 ? 'discard one wound' : 'finish resting';
  if (others === 0) return 'discard one card and any wounds';
  return woundsInHand(state) > 0 ? 'discard any wounds, then finish resting' : 'finish resting';
}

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
      return ['rest', restQuestion(state)];
    case 'colourChoice.choose':
      return [
        state.colourChoice.of,
        state.colourChoice.of === 'mana' ? 'choose a colour of mana' : 'choose a crystal',
      ];
    case 'cardChoice.choose':
      return [
        state.cardChoice.to,
        state.cardChoice.to === 'remove'
          ? 'choose a card to remove for good'
          : 'choose a card to discard',
      ];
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
  trials: Trials,
  seat: Seat,
  frontier: readonly Slot[],
  fight: FightView | undefined,
): PromptView {
  const { state } = trials.match;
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
    dice: [],
    crystals: [],
    hand: [],
    routes: [],
  };
  if (seat !== state.match.seat) return prompt;
  const given = answers(trials, kind, frontier, fight);
  return {
    ...prompt,
    ...resourcesOf(trials),
    ...given,
    hand: given.hand ?? handCards(trials),
    whyNoStep: kind === 'action' ? Refused.movementOver.message : undefined,
  };
}
