import { arrowKeys, type KeyMap } from '../../../kit/input/keys.ts';
import type { Choice, ExpeditionView, PromptView } from '../view.ts';
import type { Controller } from './controller.ts';

/** For enemies, wares and anything else that is picked from a row. */
export const ROW_KEYS = [...'asdfgjklqwopyz'];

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
  '1–9': 'pick a card, a way to play it, or an answer',
  Arrows: 'point at a hex',
  Enter: 'choose it, or agree',
  Esc: 'put back',
  'A S D F': 'an enemy, ware or offer',
  E: 'end the step or turn',
  'C I X B': 'challenge, interact, explore, burn',
  R: 'rest',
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

function answerKeys(controller: Controller, prompt: PromptView): KeyMap {
  const ways = prompt.hand[controller.picked.value ?? -1]?.ways;
  const answers = controller.proposal.value?.answers ?? [];
  const take = (choice: Choice) => (): void => controller.take(choice);
  return Object.fromEntries([
    ...(ways?.map((way, place) => [place + 1, take(way)]) ??
      prompt.hand.map((_, place) => [place + 1, () => controller.pick(place)])),
    // The first answer is Enter's.
    ...answers
      .slice(1)
      .map(({ commands }, place) => [place + 1, () => controller.submit(commands)]),
    ...rowOf(controller.view.value, prompt).map((choice, place) => [ROW_KEYS[place], take(choice)]),
    ...prompt.buttons.map((button) => [keyOf(prompt, button), take(button)]),
    [
      'Enter',
      () =>
        answers.length > 0
          ? controller.submit(answers[0].commands)
          : controller.click(controller.cursor.steered.peek()),
    ],
  ]);
}

export function keysFor(controller: Controller): KeyMap {
  const prompt = controller.prompt.value;
  return {
    ...arrowKeys((across, down) => controller.moveCursor(across, down)),
    Escape: () => controller.cancel(),
    ...(prompt && answerKeys(controller, prompt)),
  };
}
