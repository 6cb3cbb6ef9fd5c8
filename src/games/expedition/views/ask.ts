// What the prompted seat is asked, and its answers as buttons, with the warnings that go with them.

import { firstOf, LEGAL, type Verb } from '../../../engine/flow/verbs.ts';
import type { Match } from '../../../engine/match.ts';
import { NONE } from '../../../engine/state/fields.ts';
import { capitalize, plural, sentences, signed } from '../../../engine/util/words.ts';
import type { Site } from '../content/compile.ts';
import { BESIDE, type Slot } from '../content/layout.ts';
import { COLOURS, Phase, Point, Readiness, SUPPLIES } from '../content/terms.ts';
import { effectsText } from '../content/wording.ts';
import {
  burn,
  buy,
  challenge,
  checkNeed,
  doNothing,
  explore,
  interact,
  leave,
} from '../rules/turn/actions.ts';
import { chooseCard } from '../rules/effects/choices.ts';
import { useSkill } from '../rules/cards/playing.ts';
import { challengeAnother, nextStep } from '../rules/combat/fight.ts';
import { here } from '../rules/heroes.ts';
import { roamerAt, siteAt } from '../rules/map/map.ts';
import { endMovement } from '../rules/map/movement.ts';
import { phaseOf } from '../rules/turn/phases.ts';
import { beginRest, confirmRest, isSlowRecovery, restDiscard } from '../rules/turn/rest.ts';
import type { State } from '../rules/state.ts';
import { drawUp, tidyDiscard, turnIn } from '../rules/turn/turn.ts';
import type { Ask, AskKind, Choice } from '../view.ts';
import { fightView } from './fight.ts';
import { choiceOf, handCards } from './hand.ts';
import { paymentFor } from './payment.ts';
import { routesOf } from './routes.ts';

type Answers = Partial<Pick<Ask, 'buttons' | 'picks' | 'hand' | 'routes'>>;

function button(
  match: Match<State>,
  label: string,
  icon: string,
  verb: Verb<State, string>,
  warning?: string,
): Choice {
  return choiceOf(match, label, match.command(verb), { icon, warning: warning || undefined });
}

function isOpen({ refusal }: Choice): boolean {
  return refusal === undefined;
}

/** The points that leaving movement or an interaction would throw away. */
function lossWarning({ points }: State): string | false {
  const lost = [
    points[Point.move] > 0 && `${points[Point.move]} Move`,
    points[Point.influence] > 0 && `${points[Point.influence]} Influence`,
  ].filter(Boolean);
  return lost.length > 0 && `You will lose ${lost.join(' and ')}.`;
}

function challenges(
  match: Match<State>,
  verb: Verb<State, string>,
  label: string,
  warning?: string,
): Choice[] {
  const { state } = match;
  return BESIDE[here(state)]
    .filter((hex) => state.roamer[hex] !== NONE)
    .map((hex) => {
      const { name, icon } = roamerAt(state, hex);
      return choiceOf(match, `${label} ${name}`, match.command(verb, hex), { icon, hex, warning });
    })
    .filter(isOpen);
}

function turnButtons(match: Match<State>): Choice[] {
  const { state } = match;
  const loss = lossWarning(state) || undefined;
  const site = siteAt(state, here(state));
  const isUntouched = state.turn.commands === 0 && phaseOf(state) === Phase.movement;
  const arson = sentences(
    `Burning it costs ${signed(site?.fight?.reputation ?? 0)} reputation, starts a fight and closes it to you.`,
    loss ?? false,
  );
  return [
    button(
      match,
      'Do nothing, end turn',
      'hourglass',
      doNothing,
      loss ?? (isUntouched ? 'You have played nothing: this gives up the whole turn.' : undefined),
    ),
    ...challenges(match, challenge, 'Challenge', loss),
    ...[
      button(match, `Interact: ${site?.name}`, 'conversation', interact, loss),
      button(match, `Explore the ${site?.name}`, 'torch', explore, loss),
      button(match, `Burn the ${site?.name}`, 'flame', burn, arson),
      button(match, 'End movement', 'boot-prints', endMovement, loss),
      button(match, 'Rest', 'camping-tent', beginRest),
      button(match, 'Turn in', 'night-sleep', turnIn, 'You will take no more turns in this round.'),
    ].filter(isOpen),
  ];
}

function fightButtons(match: Match<State>): Choice[] {
  const { step, foes, woundsToCome, knocksOut } = fightView(match, false);
  const unspent = foes.some(({ choice }) => isOpen(choice));
  const label = {
    ranged: 'On to Block',
    block: woundsToCome > 0 ? `Take ${plural(woundsToCome, 'wound')}` : 'On to Attack',
    attack: 'End the fight',
  }[step];
  const warning = sentences(
    unspent &&
      `You have the points to ${step === 'block' ? 'block' : 'defeat'} an enemy, and they will be lost.`,
    step === 'block' &&
      knocksOut &&
      'These wounds knock you out: every other card in your hand is discarded.',
  );
  return [
    button(match, label, 'fast-forward-button', nextStep, warning),
    ...challenges(match, challengeAnother, 'Draw in'),
  ];
}

/** A ware that the hand could pay for is offered with the plays that would. */
function wares(match: Match<State>, { wares: sold }: Site): Choice[] {
  return sold.map((ware) => {
    const label = `${effectsText(ware.script.effects)} for ${ware.price}`;
    const choice = choiceOf(match, label, match.command(buy, ware.script.lead), {
      subject: ware.script.effects[0].kind,
    });
    const payment =
      !isOpen(choice) &&
      checkNeed(match.state, ware) === LEGAL &&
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
}: {
  id: string;
  name: string;
  icon: string;
}): Pick<Choice, 'label' | 'subject' | 'icon'> {
  return { label: name, subject: id, icon };
}

function answers(match: Match<State>, kind: AskKind, frontier: readonly Slot[]): Answers {
  const { state } = match;
  const { cards, skills, sites } = state.content;
  switch (kind) {
    case 'movement':
      return { buttons: turnButtons(match), routes: routesOf(match, frontier) };
    case 'action':
      return { buttons: turnButtons(match) };
    case 'fight':
      return { buttons: fightButtons(match) };
    case 'interaction': {
      const sold = wares(match, sites[state.interaction.site]);
      const couldBuy = sold.some(isOpen);
      return {
        buttons: [
          button(match, 'Leave', 'exit-door', leave, couldBuy ? lossWarning(state) || '' : ''),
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

function questionOf(state: State): [AskKind, string] {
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
    default:
      return ['roamer', 'choose a roamer to defeat'];
  }
}

export function askOf(match: Match<State>, isAsked: boolean, frontier: readonly Slot[]): Ask {
  const { state } = match;
  const [kind, question] = questionOf(state);
  const isLevelUp = state.content.levels.some(
    ({ gains }) => gains.index === state.resolution.script,
  );
  const ask = {
    kind,
    question,
    isLevelUp,
    buttons: [],
    picks: [],
    skills: [],
    hand: [],
    routes: [],
  };
  if (!isAsked) return ask;
  const skills = state.content.skills
    .filter(({ index }) => state.hero.skills[index][state.turn.hero] !== Readiness.lacking)
    .map((skill) =>
      choiceOf(match, skill.name, match.command(useSkill, skill.index), named(skill)),
    );
  const given = answers(match, kind, frontier);
  return { ...ask, skills, ...given, hand: given.hand ?? handCards(match) };
}
