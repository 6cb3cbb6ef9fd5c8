// The buttons of a turn and of a fight, with the warnings that go with them.

import { LEGAL, type Verb } from '../../../engine/flow/verbs.ts';
import type { Match } from '../../../engine/match.ts';
import { NONE } from '../../../engine/state/fields.ts';
import { plural, sentences, signed } from '../../../engine/util/words.ts';
import { Point } from '../content/enums.ts';
import { BESIDE } from '../content/layout.ts';
import { challengeAnother, nextStep } from '../rules/combat/fight.ts';
import { here } from '../rules/heroes.ts';
import { roamerAt, siteAt } from '../rules/map/map.ts';
import { endMovement } from '../rules/map/movement.ts';
import type { State } from '../rules/state.ts';
import { burn, challenge, doNothing, explore, interact } from '../rules/turn/actions.ts';
import { beginRest, checkFirstCommand } from '../rules/turn/rest.ts';
import { turnIn } from '../rules/turn/turn.ts';
import type { Choice, FightView } from '../view.ts';
import { choiceOf, isLegal } from './choice.ts';

export function button(
  match: Match<State>,
  label: string,
  icon: string,
  verb: Verb<State, string>,
  warning?: string,
): Choice {
  return choiceOf(match, label, match.command(verb), { icon, warning: warning || undefined });
}

/** The points that leaving movement or an interaction would throw away. */
export function lossWarning({ points }: State): string | undefined {
  const lost = [
    points[Point.move] > 0 && `${points[Point.move]} Move`,
    points[Point.influence] > 0 && `${points[Point.influence]} Influence`,
  ].filter(Boolean);
  return lost.length > 0 ? `You will lose ${lost.join(' and ')}.` : undefined;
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
    .filter(isLegal);
}

export function turnButtons(match: Match<State>): Choice[] {
  const { state } = match;
  const loss = lossWarning(state);
  const site = siteAt(state, here(state));
  const isFirstCommand = checkFirstCommand(state) === LEGAL;
  const burnWarning = sentences(
    `Burning it costs ${signed(site?.fight?.reputation ?? 0)} reputation, starts a fight and closes it to you.`,
    loss ?? false,
  );
  return [
    button(
      match,
      'Do nothing, end turn',
      'hourglass',
      doNothing,
      loss ??
        (isFirstCommand ? 'You have played nothing: this gives up the whole turn.' : undefined),
    ),
    ...challenges(match, challenge, 'Challenge', loss),
    ...[
      button(match, `Interact: ${site?.name}`, 'conversation', interact, loss),
      button(match, `Explore the ${site?.name}`, 'torch', explore, loss),
      button(match, `Burn the ${site?.name}`, 'flame', burn, burnWarning),
      button(match, 'End movement', 'boot-prints', endMovement, loss),
      button(match, 'Rest', 'camping-tent', beginRest),
      button(match, 'Turn in', 'night-sleep', turnIn, 'You will take no more turns in this round.'),
    ].filter(isLegal),
  ];
}

export function fightButtons(match: Match<State>, fight: FightView): Choice[] {
  const { step, foes, woundsToCome, knocksOut } = fight;
  const unspent = foes.some(({ choice }) => isLegal(choice));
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
