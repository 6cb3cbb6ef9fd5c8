import { type KeyMap, useKeys } from '../../../kit/keys.ts';
import type { Ask, Choice, ExpeditionView } from '../view.ts';
import type { Guide } from './guide.ts';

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

export const KEYS = {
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
export function keyOf({ buttons }: Ask, button: Choice): string | undefined {
  const verbOf = ({ commands }: Choice): string => commands[0].split(' ')[0];
  if (button === buttons[0]) return 'e';
  return buttons.find((each) => verbOf(each) === verbOf(button)) === button
    ? VERB_KEYS[verbOf(button)]
    : undefined;
}

function rowOf({ fight }: ExpeditionView, ask: Ask): readonly Choice[] {
  return ask.kind === 'fight' ? (fight?.foes.map(({ choice }) => choice) ?? []) : ask.picks;
}

function answerKeys(guide: Guide, ask: Ask): KeyMap {
  const ways = ask.hand[guide.picked.value ?? -1]?.ways;
  const answers = guide.proposal.value?.answers ?? [];
  const take = (choice: Choice) => (): void => guide.take(choice);
  return Object.fromEntries([
    ...(ways?.map((way, place) => [place + 1, take(way)]) ??
      ask.hand.map((_, place) => [place + 1, () => guide.pick(place)])),
    // The first answer is Enter's.
    ...answers.slice(1).map(({ commands }, place) => [place + 1, () => guide.submit(commands)]),
    ...rowOf(guide.view.value, ask).map((choice, place) => [ROW_KEYS[place], take(choice)]),
    ...ask.buttons.map((button) => [keyOf(ask, button), take(button)]),
    [
      'Enter',
      () =>
        answers.length > 0
          ? guide.submit(answers[0].commands)
          : guide.chooseHex(guide.cursor.peek()),
    ],
  ]);
}

export function useExpeditionKeys(guide: Guide): void {
  const ask = guide.ask.value;
  useKeys({
    ArrowLeft: () => guide.moveCursor(-1, 0),
    ArrowRight: () => guide.moveCursor(1, 0),
    ArrowUp: () => guide.moveCursor(0, -1),
    ArrowDown: () => guide.moveCursor(0, 1),
    Escape: () => guide.dismiss(),
    ...(ask && answerKeys(guide, ask)),
  });
}
