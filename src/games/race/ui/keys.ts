import type { KeyMap } from '../../../kit/input/keys.ts';
import type { Controller } from './controller.ts';

export const KEY_HELP = {
  Enter: 'the main button',
  '1–9': 'the other buttons',
  Tab: 'go to a card',
  '← →': 'read the tiles',
  Esc: 'at a fork, the lowest tile number',
  U: 'undo',
  H: 'hint',
  M: 'mute',
};

/** `actions` are the action bar's buttons, the main one first. */
export function keysFor(controller: Controller, actions: readonly { run(): void }[]): KeyMap {
  const [main, ...others] = actions;
  return {
    ...Object.fromEntries(others.slice(0, 9).map(({ run }, place) => [String(place + 1), run])),
    Enter: main?.run,
    ' ': main?.run,
    ArrowLeft: () => controller.moveCursor(-1),
    ArrowRight: () => controller.moveCursor(1),
    Escape: () => controller.cancel(),
  };
}
