import { arrowKeys, type KeyMap } from '../../../kit/input/keys.ts';
import type { Controller } from './controller.ts';

export const KEY_HELP = {
  Arrows: 'move the cursor',
  Enter: 'act on its square',
  N: 'next target',
  '1–4': 'pick an ability',
  Esc: 'put it down',
  W: 'Wait',
  E: 'End Turn',
  T: 'show threat',
  U: 'undo',
  H: 'hint',
  M: 'mute',
};

const ABILITY_KEYS = ['1', '2', '3', '4', '5', '6', '7', '8'];

export function keysFor(controller: Controller): KeyMap {
  const choose = (place: number) => (): void => {
    const ability = controller.view.peek().turn?.abilities[place];
    if (ability) controller.choose(ability);
  };
  return {
    ...Object.fromEntries(ABILITY_KEYS.map((key, place) => [key, choose(place)])),
    ...arrowKeys((across, down) => controller.moveCursor(across, down)),
    Enter: () => controller.confirm(),
    ' ': () => controller.confirm(),
    Escape: () => controller.cancel(),
    n: () => controller.nextTarget(),
    t: () => controller.toggleThreat(),
    w: () => controller.client.submit(['wait']),
    e: () => controller.client.submit(['end']),
  };
}
