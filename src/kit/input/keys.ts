import { useLayoutEffect, useRef } from 'preact/hooks';
import { keyName } from './key-names.ts';

/** Handlers by `keyName`: the character typed, or the name of a key such as `ArrowUp`. */
export type KeyMap = Readonly<Record<string, ((event: KeyboardEvent) => void) | undefined>>;

interface KeyOptions {
  /** A capital is a key of its own, and does not stand in for its small letter. */
  readonly isCaseSensitive?: boolean;
  /** The keys besides the arrows that act again while held. */
  readonly repeating?: readonly string[];
  /** They are not the board's keys, so a button that has the focus keeps it. */
  readonly keepsFocus?: boolean;
}

/** The four arrow keys, each as one step across and down. */
export function arrowKeys(move: (across: number, down: number) => void): KeyMap {
  return {
    ArrowLeft: () => move(-1, 0),
    ArrowRight: () => move(1, 0),
    ArrowUp: () => move(0, -1),
    ArrowDown: () => move(0, 1),
  };
}

/** The keys that each kind of control has a use for. */
const CONTROL_KEYS: readonly [selector: string, keys: RegExp][] = [
  ['button, a, summary, [type=checkbox], [type=file]', /^(Enter| )$/],
  ['[type=range], [type=radio]', /^(Arrow\w+|Page\w+|Home|End|Enter| )$/],
  ['input, select, textarea', /^(?!F\d)/],
];

function belongsElsewhere(event: KeyboardEvent): boolean {
  const target = event.target as HTMLElement;
  // AltGr reports itself as Control and Alt, but it types characters.
  const isChord =
    (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState('AltGraph');
  const scrolls =
    /^(ArrowUp|ArrowDown|PageUp|PageDown|Home|End)$/.test(event.key) &&
    target.matches('.scrolls') &&
    target.scrollHeight > target.clientHeight;
  return (
    scrolls ||
    isChord ||
    CONTROL_KEYS.find(([selector]) => target.matches(selector))?.[1].test(event.key) ||
    document.querySelector('dialog[open]') !== null
  );
}

/** Takes the focus off a button, so that Enter is the game's again. Tab goes on from there. */
export function releaseFocus(): void {
  const control = document.activeElement;
  if (control instanceof HTMLElement && control.matches(':is(button, a, summary):not(dialog *)'))
    control.blur();
}

/** Listens for keys on the whole page, except those that a field, a list or a dialog has a use for. */
export function useKeys(keys: KeyMap, options: KeyOptions = {}): void {
  const latest = useRef(keys);
  latest.current = keys;
  useLayoutEffect(() => {
    const { isCaseSensitive, repeating, keepsFocus } = options;
    /** The key that went down here. One that went down in a field or a dialog never repeats here. */
    let held: string | undefined;
    const onKey = (event: KeyboardEvent): void => {
      const key = keyName(event);
      const handler =
        latest.current[key] ?? (isCaseSensitive ? undefined : latest.current[key.toLowerCase()]);
      if (handler === undefined || event.defaultPrevented || belongsElsewhere(event)) {
        held = undefined;
        return;
      }
      event.preventDefault();
      // Few keys repeat: a held key must not close one turn after another.
      const repeats = key === held && (key.startsWith('Arrow') || repeating?.includes(key));
      if (event.repeat && !repeats) return;
      held = key;
      if (!keepsFocus) releaseFocus();
      handler(event);
    };
    const onRelease = (event: KeyboardEvent): void => {
      if (keyName(event) === held) held = undefined;
    };
    const listening = new AbortController();
    window.addEventListener('keydown', onKey, listening);
    window.addEventListener('keyup', onRelease, listening);
    return () => listening.abort();
  }, []);
}
