import { expect, test } from 'vitest';
import { keyName } from '../../src/kit/input/key-names.ts';

const pressed = (key, code, ...modifiers) => ({
  key,
  code,
  shiftKey: modifiers.includes('Shift'),
  getModifierState: (name) => modifiers.includes(name),
});

test.each([
  ['a letter', pressed('l', 'KeyL'), 'l'],
  ['a capital', pressed('L', 'KeyL', 'Shift'), 'L'],
  ['a letter under Caps Lock', pressed('L', 'KeyL', 'CapsLock'), 'l'],
  ['Shift under Caps Lock', pressed('l', 'KeyL', 'CapsLock', 'Shift'), 'L'],
  ['Shift under Caps Lock on a Mac', pressed('L', 'KeyL', 'CapsLock', 'Shift'), 'L'],
  ['a named key under Caps Lock', pressed('ArrowUp', 'ArrowUp', 'CapsLock'), 'ArrowUp'],
  ['an AZERTY letter', pressed('a', 'KeyQ'), 'a'],
  ['an AZERTY comma', pressed(',', 'KeyM'), ','],
  ['an AZERTY digit without Shift', pressed('&', 'Digit1'), '1'],
  ['an AZERTY digit with Shift', pressed('1', 'Digit1', 'Shift'), '1'],
  ['a sign on a digit', pressed('?', 'Digit7', 'Shift'), '?'],
  ['a sign with AltGr', pressed('`', 'Digit7', 'AltGraph'), '`'],
  ['a Polish letter with AltGr', pressed('ł', 'KeyL', 'AltGraph'), 'ł'],
  ['a Cyrillic letter', pressed('д', 'KeyL'), 'l'],
  ['a Cyrillic letter under Caps Lock', pressed('Д', 'KeyL', 'CapsLock'), 'l'],
  ['a Cyrillic capital', pressed('Ц', 'KeyW', 'Shift'), 'W'],
  ['a Cyrillic letter where > is', pressed('Ю', 'Period', 'Shift'), '>'],
  ['a Greek letter', pressed('ς', 'KeyW'), 'w'],
  ['the Greek question mark', pressed(';', 'KeyQ'), 'q'],
  ['the German dead key left of 1', pressed('Dead', 'Backquote'), '`'],
  ['the keypad without Num Lock', pressed('Home', 'Numpad7'), 'Home'],
])('%s', (_, event, name) => {
  expect(keyName(event)).toBe(name);
});
