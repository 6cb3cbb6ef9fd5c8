// Which key an event means, on any keyboard layout.

/** What the keys that are neither letters nor digits type on a US keyboard, without and with Shift. */
const PUNCTUATION: Readonly<Record<string, string>> = {
  Backquote: '`~',
  // Safari's name for that key on a Mac with an ISO keyboard.
  IntlBackslash: '`~',
  Semicolon: ';:',
  Comma: ',<',
  Period: '.>',
  Slash: '/?',
};

type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey' | 'getModifierState'>;

function typedOnUsKeyboard({ code, shiftKey }: KeyPress): string | undefined {
  const letter = /^Key(.)$/.exec(code)?.[1];
  return (letter ? letter.toLowerCase() + letter : PUNCTUATION[code])?.[Number(shiftKey)];
}

/**
 * The character typed, as if Caps Lock were off, or the name of a key such as `ArrowUp`. A key that
 * types nothing in ASCII, as on a Cyrillic layout, goes by its place instead. So does the row of digits.
 */
export function keyName(event: KeyPress): string {
  const { key, code, shiftKey } = event;
  if (event.getModifierState('AltGraph')) return key;
  if (/^Digit\d$/.test(code) && !shiftKey) return code.slice(-1);
  // Greek has its question mark, which is a semicolon, where the Q is.
  const goesByPlace = /^(Dead|\P{ASCII})$/u.test(key) || (code === 'KeyQ' && /^[;:]$/.test(key));
  if (goesByPlace) return typedOnUsKeyboard(event) ?? key;
  if (key.length > 1 || !event.getModifierState('CapsLock')) return key;
  return shiftKey ? key.toUpperCase() : key.toLowerCase();
}
