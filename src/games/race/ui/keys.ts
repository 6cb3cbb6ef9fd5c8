import { type KeyMap, type Pressable, press, refuse } from 'turnwright/kit';
import type { Controller } from './controller.ts';

export const DIGITS = [...'123456789'];

export const KEY_HELP = {
  Enter: 'the main button',
  '1–9': 'the other buttons',
  Tab: 'go to a card',
  '← →': 'read the tiles',
  Esc: 'cancel; at a fork, the lowest tile number',
  V: 'in hot-seat, show your cards',
  U: 'undo',
  H: 'hint',
  M: 'mute',
};

/** `actions` are the action bar's buttons, the main one first. */
export function keysFor(controller: Controller, actions: readonly Pressable[]): KeyMap {
  const pressAt = (place: number) => (): void =>
    place < actions.length
      ? press(actions[place])
      : refuse(controller.client.whyNot.peek() ?? `No button has the key ${place} now.`);
  return {
    ...Object.fromEntries(DIGITS.map((digit) => [digit, pressAt(Number(digit))])),
    Enter: pressAt(0),
    ' ': pressAt(0),
    Escape: () => controller.escape(),
  };
}

/** These serve a watcher too. */
export function cursorKeys(controller: Controller): KeyMap {
  return { ArrowLeft: () => controller.moveCursor(-1), ArrowRight: () => controller.moveCursor(1) };
}
