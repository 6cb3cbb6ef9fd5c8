import type { KeyMap } from '../../../kit/keys.ts';
import { type Controls, type Direction, look } from './controls.ts';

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

export const ITEM_KEYS: Readonly<Record<string, string>> = {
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

export const REPEATING_KEYS: readonly string[] = [...Object.values(HEADINGS).flat(), '.', 's'];

export function toggleLook(): void {
  look.value = look.peek() === 'tiles' ? 'ascii' : 'tiles';
}

export function keysFor(controls: Controls): KeyMap {
  const actions: Record<string, (event: KeyboardEvent) => void> = {
    '.': () => controls.give('wait'),
    s: () => controls.give('search'),
    F: () => controls.give('refill'),
    ',': () => controls.pickUp(),
    o: () => controls.workDoor('open'),
    c: () => controls.workDoor('close'),
    '>': () => controls.stairs('down'),
    '<': () => controls.stairs('up'),
    5: () => controls.order('rest'),
    Clear: () => controls.order('rest'),
    x: () => controls.order('explore'),
    Escape: () => controls.cancel(),
  };
  for (const [key, verb] of Object.entries(ITEM_KEYS))
    actions[key] = () => controls.askForItem(verb);
  for (const [direction, [vi, ...others]] of Object.entries(HEADINGS) as [Direction, Heading][]) {
    // Some layouts need Shift to type a digit at all, so only the named keys run with it.
    for (const key of [vi, ...others]) {
      actions[key] = ({ shiftKey, repeat }) => {
        const runs = shiftKey && key.length > 1;
        if (!runs || !repeat) controls.head(direction, runs);
      };
    }
    actions[vi.toUpperCase()] = () => controls.head(direction, true);
  }
  const inTurn = Object.entries(actions).map(([key, action]) => [
    key,
    (event: KeyboardEvent) =>
      controls.input(() => {
        controls.lookAway();
        action(event);
      }, event.repeat),
  ]);
  return {
    ...Object.fromEntries(inTurn),
    i: () => {
      controls.question.value = { about: 'item', verb: undefined };
    },
    D: () => {
      controls.question.value = { about: 'discoveries' };
    },
    v: toggleLook,
    ';': () => controls.lookOn(),
    Enter: () => controls.input(() => controls.confirm()),
  };
}
