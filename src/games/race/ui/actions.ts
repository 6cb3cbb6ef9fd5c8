// The buttons of the action bar.

import { HUMAN, type Pressable } from 'turnwright/kit';
import type { Choice } from '../view.ts';
import { type Controller, NOBODY } from './controller.ts';
import { classAt } from './lookup.ts';

export type Action = Pressable & Omit<Choice, 'verb' | 'item'>;

const SHOW_CARDS_FIRST = 'Show your cards first: press V, or click one of them.';
/** With several players on a tile, one button leads to the choice among them. */
const MENUS: Readonly<Record<string, string>> = { duel: 'Duel…', trade: 'Trade…' };

/** One that is no command of the rules, and so goes by its label. */
function action(label: string, icon: string, onPress: () => void, whyNot?: string): Action {
  return { command: label, label, icon, onPress, whyNot };
}

function actionFor(controller: Controller, choice: Choice): Action {
  return { ...choice, onPress: () => controller.choose(choice) };
}

/** They keep their places while others play. */
function idleActions({ client }: Controller): Action[] {
  const idle = (command: string, label: string, icon: string): Action => ({
    ...action(label, icon, () => client.submit([command])),
    command,
  });
  return [
    idle('roll', 'Roll', 'perspective-dice-six-faces-random'),
    idle('sleep', 'Sleep', 'night-sleep'),
  ];
}

function sharedPauseActions(controller: Controller, reactors: readonly number[]): Action[] {
  const view = controller.view.value;
  const answer = (seat: number) => (): void => {
    controller.reactor.value = seat;
  };
  return [
    action('Nobody reacts', 'check-mark', answer(NOBODY)),
    ...reactors
      .filter((seat) => controller.client.players[seat] === HUMAN)
      .map((seat) =>
        action(`${classAt(view, seat).name} reacts`, classAt(view, seat).icon, answer(seat)),
      ),
  ];
}

/** Those before the person who spoke up are asked first, so the answer says whose it is. */
function reactionActions(controller: Controller, seat: number): Action[] {
  const [pass, ...others] = choiceActions(controller);
  return [
    { ...pass, label: `${classAt(controller.view.value, seat).name} lets it stand` },
    ...others,
  ];
}

/** The rest are made on the cards themselves. */
function hasButton(controller: Controller, { verb, item, whyNot }: Choice): boolean {
  if (item === undefined || verb === 'play' || verb === 'blink') return true;
  if (['put', 'give', 'want'].includes(verb)) return false;
  return controller.view.value.prompt?.kind === 'plan'
    ? item.slot === controller.selected.value
    : whyNot === undefined;
}

/** The default comes first. A draft's default is to finish it, even while that is refused. */
function choiceActions(controller: Controller): Action[] {
  const choices = controller.choices.value
    .filter((choice) => hasButton(controller, choice))
    .filter(({ label }, place, all) => all.findIndex((each) => each.label === label) === place);
  const main = choices.find(({ verb, whyNot }) => !whyNot || ['confirm', 'propose'].includes(verb));
  const others = choices.filter((choice) => choice !== main);
  return [...(main ? [main] : []), ...others].flatMap((choice) => {
    const { verb, icon } = choice;
    const alike = choices.filter((each) => each.verb === verb);
    if (!(verb in MENUS) || alike.length === 1) return actionFor(controller, choice);
    const open = (): void => {
      controller.menu.value = verb;
    };
    const whyNot = alike.every((each) => each.whyNot) ? choice.whyNot : undefined;
    return choice === alike[0] ? { ...action(MENUS[verb], icon, open, whyNot), command: verb } : [];
  });
}

function menuActions(controller: Controller, verb: string): Action[] {
  const targets = controller.choices.value.filter((choice) => choice.verb === verb);
  return [
    action('Back', 'cancel', () => controller.cancel()),
    ...targets.map((choice) => actionFor(controller, choice)),
  ];
}

function arrangingActions(controller: Controller): Action[] {
  const { client } = controller;
  const { bestFit = [], bestFitText, putBack = [] } = controller.view.value.prompt?.arranging ?? {};
  const whyNot = controller.isCovered.value ? SHOW_CARDS_FIRST : undefined;
  const best = {
    ...action('Best fit', 'backpack', () => client.submit(bestFit), whyNot),
    detail: bestFitText,
  };
  const [main, ...others] = choiceActions(controller);
  if (putBack.length === 0) return [best, main, ...others];
  return [main, best, action('Put back', 'anticlockwise-rotation', () => client.submit(putBack))];
}

function whyNotFightOn({ view, client }: Controller): string | undefined {
  const { combat } = view.value;
  const people = combat?.sides.filter(({ seat = NOBODY }) => client.players[seat] === HUMAN) ?? [];
  if (people.length > 1) return 'In a duel between people, each is asked every round.';
  if (combat?.estimate.winPercent === 0) return 'You cannot win this as it stands.';
  return combat?.couldFall ? 'The next round could down you.' : undefined;
}

function combatActions(controller: Controller, seat: number): Action[] {
  const fightOn = (): void => {
    controller.fightsOn.value = seat;
  };
  const [main, ...others] = choiceActions(controller);
  const warning = controller.view.value.combat?.couldFall
    ? 'This round could down you.'
    : undefined;
  return [
    { ...main, warning },
    action('Fight on while safe', 'fast-forward-button', fightOn, whyNotFightOn(controller)),
    ...others,
  ];
}

function promptActions(controller: Controller): Action[] {
  const { prompt } = controller.view.value;
  const menu = controller.menu.value;
  if (prompt === undefined || !controller.isAsked.value) return idleActions(controller);
  if (controller.isSharedPause.value) return sharedPauseActions(controller, prompt.reactors);
  if (prompt.kind === 'reaction' && controller.isHotSeat)
    return reactionActions(controller, prompt.seat);
  if (menu !== undefined) return menuActions(controller, menu);
  if (prompt.kind === 'arrange') return arrangingActions(controller);
  if (prompt.kind === 'combat') return combatActions(controller, prompt.seat);
  if (prompt.kind === 'shed' && controller.isCovered.value)
    return [action('Stow or drop', 'backpack', () => {}, SHOW_CARDS_FIRST)];
  return choiceActions(controller);
}

/** The main one comes first. It never shows a hidden card, since Enter is pressed without a look. */
export function actionsOf(controller: Controller): Action[] {
  const whyNot = controller.client.whyNot.value;
  return promptActions(controller).map((each) => ({ ...each, whyNot: whyNot ?? each.whyNot }));
}
