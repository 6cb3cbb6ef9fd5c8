import { arrowKeys, type KeyMap, press, refuse } from 'turnwright/kit';
import type { SkirmishView } from '../view.ts';
import type { Controller } from './controller.ts';
import { actorOf } from './lookup.ts';

const ABILITY_KEYS = ['1', '2', '3', '4', '5', '6', '7', '8'];

export const KEY_HELP = {
  Arrows: 'move the cursor',
  Enter: 'act on its square, or play the hint',
  Space: 'the same',
  N: 'next target',
  [`1–${ABILITY_KEYS.length}`]: 'pick an ability',
  Esc: 'put it or the hint away',
  W: 'Wait',
  E: 'End Turn',
  T: 'show threat',
  U: 'undo',
  H: 'hint',
  M: 'mute',
  '?': 'help',
};

function whyNoAbility(view: SkirmishView, place: number): string {
  const actor = actorOf(view);
  return actor ? `${actor.name} has no ability ${place + 1}.` : 'Pick a captain first.';
}

export function keysFor(controller: Controller): KeyMap {
  const choose = (place: number) => (): void => {
    const view = controller.view.peek();
    const abilities = view.turn?.abilities ?? [];
    if (place < abilities.length) press(controller.card(abilities[place], 'key'));
    else refuse(controller.client.whyNot.peek() ?? whyNoAbility(view, place));
  };
  return {
    ...Object.fromEntries(ABILITY_KEYS.map((key, place) => [key, choose(place)])),
    ...arrowKeys((across, down) => controller.moveCursor(across, down)),
    Enter: () => controller.confirm(),
    ' ': () => controller.confirm(),
    Escape: () => controller.cancel(),
    n: () => controller.nextTarget(),
    t: () => press(controller.threatToggle()),
    w: () => controller.client.submit(['wait']),
    e: () => controller.client.submit(['end']),
  };
}
