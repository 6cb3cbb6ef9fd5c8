// The buttons of each prompt, with the warnings that go with them.
import { byId, NONE, plural, sentences, type Verb } from 'turnwright';
import { BESIDE } from '../content/layout.ts';
import { woundsInHand } from '../rules/cards/piles.ts';
import { challengeAnother, nextStep } from '../rules/combat/fight.ts';
import { here } from '../rules/heroes.ts';
import { roamerAt } from '../rules/map/map.ts';
import { endMovement } from '../rules/map/movement.ts';
import type { State } from '../rules/state.ts';
import { burn, challenge, doNothing, explore, interact } from '../rules/turn/actions.ts';
import { leave } from '../rules/turn/interaction.ts';
import { beginRest, checkFirstCommand, confirmRest, restDiscard } from '../rules/turn/rest.ts';
import { drawUp, turnIn } from '../rules/turn/turn.ts';
import type { Choice, FightView } from '../view.ts';
import { choiceOf, isLegal, roamerName } from './choice.ts';
import { damageOf, damageText, lossText, playToDamage } from './stakes.ts';
import { eventsOf, type Trials } from './trials.ts';

function button({ match }: Trials, label: string, icon: string, verb: Verb<State, string>): Choice {
  return choiceOf(match, label, match.command(verb), { icon });
}

function warned(choice: Choice, ...warnings: (string | false)[]): Choice {
  return { ...choice, warning: (isLegal(choice) && sentences(...warnings)) || undefined };
}

function lossBy(trials: Trials, choice: Choice): string | false {
  return isLegal(choice) && lossText(trials.play(choice.commands));
}

/** For a fight that the player chooses, with enemies who can be seen. */
function withStakes(trials: Trials, choice: Choice): Choice {
  if (!isLegal(choice)) return choice;
  const outcome = playToDamage(trials, choice.commands);
  const [note, loss] = [damageText(outcome), lossText(outcome)];
  const isGrave = loss !== false || damageOf(outcome).knocksOut;
  return warned({ ...choice, note }, loss, isGrave && note);
}

function challenges(trials: Trials, verb: Verb<State, string>, label: string): Choice[] {
  const { match } = trials;
  const { state } = match;
  const hexes = BESIDE[here(state)].filter((hex) => state.roamer[hex] !== NONE);
  return hexes.map((hex) =>
    withStakes(
      trials,
      choiceOf(match, `${label} ${roamerName(state, hex, hexes)}`, match.command(verb, hex), {
        icon: roamerAt(state, hex).icon,
        hex,
      }),
    ),
  );
}

/** Every action is listed, so that each keeps its place and can say why it cannot be taken. */
export function turnButtons(trials: Trials): Choice[] {
  const { match } = trials;
  const { state } = match;
  const losing = (choice: Choice, warning: string | false = false): Choice =>
    warned(choice, warning, lossBy(trials, choice));
  const roamers = challenges(trials, challenge, 'Challenge');
  const noRoamer = choiceOf(match, 'Challenge', match.command(challenge, here(state)), {
    icon: 'crossed-swords',
  });
  return [
    losing(
      button(trials, 'No action, end turn', 'hourglass', doNothing),
      !checkFirstCommand(state) && 'You have played nothing: this gives up the whole turn.',
    ),
    ...(roamers.length > 0 ? roamers : [noRoamer]),
    losing(button(trials, 'Interact', 'conversation', interact)),
    withStakes(trials, button(trials, 'Explore', 'torch', explore)),
    losing(
      button(trials, 'Burn', 'flame', burn),
      'Burning it starts a fight with an enemy that you have not seen, and closes it to you.',
    ),
    losing(button(trials, 'End move', 'boot-prints', endMovement)),
    button(trials, 'Rest', 'camping-tent', beginRest),
    warned(
      button(trials, 'Turn in', 'night-sleep', turnIn),
      'You will take no more turns in this round.',
    ),
  ];
}

/** What closing the step would give up. */
function missedChance({ match }: Trials, { step, foes }: FightView): string | false {
  const foe =
    foes.find(({ choice }) => isLegal(choice)) ?? foes.find(({ choice }) => choice.payment);
  if (foe === undefined) return false;
  const { name } = byId(match.state.content.enemies, foe.enemy);
  const deed = `${step === 'block' ? 'block' : 'defeat'} ${name}`;
  return isLegal(foe.choice)
    ? `You have the points to ${deed}, and they will be lost.`
    : `Your hand could ${deed}${step === 'ranged' ? ' before it strikes' : ''}.`;
}

export function fightButtons(trials: Trials, fight: FightView): Choice[] {
  const { step, damage } = fight;
  const label = {
    ranged: 'On to Block',
    block: damage?.wounds ? `Take ${plural(damage.wounds, 'wound')}` : 'On to Attack',
    attack: 'End the fight',
  }[step];
  const next = button(trials, label, 'fast-forward-button', nextStep);
  const missed = missedChance(trials, fight);
  const fallsBack =
    step === 'attack' && missed && eventsOf(trials.play(next.commands), 'Withdrew').length > 0;
  return [
    warned(
      next,
      missed,
      fallsBack && 'The assault will fail, and you will fall back.',
      step === 'block' &&
        damage?.knocksOut === true &&
        'These wounds knock you out: every other card in your hand is discarded.',
    ),
    ...challenges(trials, challengeAnother, 'Draw in').filter(isLegal),
  ];
}

export function leaveButton(trials: Trials, wares: readonly Choice[]): Choice {
  const choice = button(trials, 'Leave', 'exit-door', leave);
  return warned(choice, wares.some(isLegal) && lossBy(trials, choice));
}

export function restButton(trials: Trials): Choice {
  const { match } = trials;
  const keepsWounds = !match.check(match.command(restDiscard, match.state.content.wound.index));
  return warned(
    button(trials, 'Finish resting', 'camping-tent', confirmRest),
    keepsWounds &&
      `You still hold ${plural(woundsInHand(match.state), 'wound')} that this rest could discard.`,
  );
}

export function drawButton(trials: Trials): Choice {
  const choice = button(trials, 'End the turn', 'card-draw', drawUp);
  const [drawn] = eventsOf(trials.play(choice.commands), 'CardsDrawn');
  return drawn ? { ...choice, label: `Draw up: ${plural(drawn.count, 'card')}` } : choice;
}
