import type { KeyMap } from 'turnwright/kit';
import type { Controller } from './controller.ts';
import { DIRECTIONS, type Direction, verbText } from './lookup.ts';
import { toggleDisplayMode } from './settings.ts';

type Heading = readonly [vi: string, ...others: string[]];

/** For each direction: its vi key, its digit, and the key that the digit is without Num Lock. */
const HEADINGS: Readonly<Record<Direction, Heading>> = {
  nw: ['y', '7', 'Home'],
  n: ['k', '8', 'ArrowUp'],
  ne: ['u', '9', 'PageUp'],
  w: ['h', '4', 'ArrowLeft'],
  e: ['l', '6', 'ArrowRight'],
  sw: ['b', '1', 'End'],
  s: ['j', '2', 'ArrowDown'],
  se: ['n', '3', 'PageDown'],
};

const ITEM_KEYS: Readonly<Record<string, string>> = {
  q: 'quaff',
  r: 'read',
  e: 'eat',
  z: 'zap',
  w: 'wield',
  W: 'wear',
  T: 'take-off',
  P: 'put-on',
  R: 'remove',
  t: 'put-away',
  d: 'drop',
};

export const KEY_HELP = {
  'Arrows, hjklyubn, numpad': 'move or attack',
  Shift: 'with a direction: run',
  x: 'explore',
  '> <': 'take or go to the stairs',
  '.': 'wait',
  'Digit 5': 'rest',
  s: 'search',
  'o c': 'open or close a door',
  ',': 'pick up',
  i: 'inventory',
  ...Object.fromEntries(Object.entries(ITEM_KEYS).map(([key, verb]) => [key, verbText(verb)])),
  F: 'refill the lantern',
  ';': 'look at the next monster or item',
  Enter: 'go there, or fire an aimed wand',
  Esc: 'cancel',
  D: 'discoveries',
  v: 'ASCII view',
  a: 'hint; again, take it',
  m: 'mute',
};

export const REPEATING_KEYS: readonly string[] = [...Object.values(HEADINGS).flat(), '.', 's'];

export function keysFor(controller: Controller): KeyMap {
  const actions: Record<string, (event: KeyboardEvent) => void> = {
    '.': () => controller.submit('wait'),
    s: () => controller.submit('search'),
    F: () => controller.submit('refill'),
    ',': () => controller.pickUp(),
    o: () => controller.useDoor('open'),
    c: () => controller.useDoor('close'),
    '>': () => controller.takeStairs('down'),
    '<': () => controller.takeStairs('up'),
    5: () => controller.drive('rest'),
    Clear: () => controller.drive('rest'),
    x: () => controller.drive('explore'),
  };
  for (const [key, verb] of Object.entries(ITEM_KEYS))
    actions[key] = () => controller.askForItem(verb);
  for (const direction of DIRECTIONS) {
    const [vi, ...others] = HEADINGS[direction];
    // Some layouts need Shift to type a digit at all, so only the named keys run with it.
    for (const key of [vi, ...others]) {
      actions[key] = ({ shiftKey, repeat }) => {
        const runs = shiftKey && key.length > 1;
        if (!runs || !repeat) controller.head(direction, { runs });
      };
    }
    actions[vi.toUpperCase()] = () => controller.head(direction, { runs: true });
  }
  const queued = Object.entries(actions).map(([key, action]) => [
    key,
    (event: KeyboardEvent) =>
      controller.whenReady(
        () => {
          controller.dropCursor();
          action(event);
        },
        { isRepeat: event.repeat },
      ),
  ]);
  return {
    ...Object.fromEntries(queued),
    // While the game is only watched, these step through it.
    ...(controller.whyNot.value !== undefined && { '.': undefined, ',': undefined }),
    i: () => controller.show('inventory'),
    D: () => controller.show('discoveries'),
    Escape: () => {
      controller.cancel();
      controller.dropCursor();
    },
    v: toggleDisplayMode,
    ';': () => controller.nextTarget(),
    Enter: () => controller.whenReady(() => controller.confirm()),
  };
}
