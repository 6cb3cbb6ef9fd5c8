import { arrowKeys, type KeyMap, refuse } from 'turnwright/kit';
import type { Choice, ExpeditionView, PromptView } from '../view.ts';
import type { Controller } from './controller.ts';
import { AGREE_KEY } from './proposals.ts';

/** For enemies, wares and anything else that is picked from a row. */
export const ROW_KEYS = [...'asdfgjklqwoz'];

const DIGITS = [...'123456789'];

const VERB_KEYS: Readonly<Record<string, string>> = {
  challenge: 'c',
  interact: 'i',
  explore: 'x',
  burn: 'b',
  'end-movement': 'n',
  rest: 'r',
  'turn-in': 't',
};

export const KEY_HELP = {
  '1–9': 'a card, or a way to play it',
  Arrows: 'point at a hex',
  Enter: 'choose it',
  Esc: 'put back',
  [AGREE_KEY]: 'agree to a warning',
  'A S D F': 'an enemy, ware or offer',
  E: 'end the step or turn',
  'C I X B N R T': 'the actions, as marked',
  Tab: 'dice, crystals and skills',
  U: 'undo',
  H: 'hint',
  M: 'mute',
};

/** The button that closes a prompt is always E. Of several challenges, the first has the key. */
export function keyOf({ buttons }: PromptView, button: Choice): string | undefined {
  const verbOf = ({ commands }: Choice): string => commands[0].split(' ')[0];
  if (button === buttons[0]) return 'e';
  return buttons.find((each) => verbOf(each) === verbOf(button)) === button
    ? VERB_KEYS[verbOf(button)]
    : undefined;
}

function rowOf({ fight }: ExpeditionView, prompt: PromptView): readonly Choice[] {
  return prompt.kind === 'fight' ? (fight?.foes.map(({ choice }) => choice) ?? []) : prompt.picks;
}

/** What each key says while it has nothing to act on. */
function idleKeys(controller: Controller): KeyMap {
  const saying = (keys: readonly string[], reason?: string): [string, () => void][] =>
    keys.map((key) => [key, () => refuse(controller.whyNot(reason))]);
  return Object.fromEntries([
    ...saying(DIGITS, 'Nothing has that number.'),
    ...saying(ROW_KEYS, 'No enemy, ware or offer has that key.'),
    ...saying([AGREE_KEY.toLowerCase()], 'There is no warning to agree to.'),
    ...saying(['e', 'Enter', ...Object.values(VERB_KEYS)]),
  ]);
}

function answerKeys(controller: Controller, prompt: PromptView): KeyMap {
  const ways = prompt.hand[controller.picked.value ?? -1]?.ways;
  const proposal = controller.proposal.value;
  const take = (choice: Choice) => (): void => controller.take(choice);
  return Object.fromEntries([
    ...(ways?.map((way, place) => [place + 1, take(way)]) ??
      prompt.hand.map((_, place) => [place + 1, () => controller.pick(place)])),
    ...rowOf(controller.view.value, prompt).map((choice, place) => [ROW_KEYS[place], take(choice)]),
    ...prompt.buttons.map((button) => [keyOf(prompt, button), take(button)]),
    ['Enter', () => (proposal ? controller.cancel() : controller.clickPointed())],
    ...(proposal?.answers ?? []).map(({ key, choice }) => [
      key === AGREE_KEY ? key.toLowerCase() : key,
      take(choice),
    ]),
  ]);
}

export function keysFor(controller: Controller): KeyMap {
  const prompt = controller.prompt.value;
  return {
    ...arrowKeys((across, down) => controller.moveCursor(across, down)),
    Escape: () => controller.cancel(),
    ...idleKeys(controller),
    ...(prompt && answerKeys(controller, prompt)),
  };
}
