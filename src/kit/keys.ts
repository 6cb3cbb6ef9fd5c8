import { useLayoutEffect, useRef } from 'preact/hooks';

/** Handlers by the character typed, or by the name of a key such as `ArrowUp`. */
export type KeyMap = Readonly<Record<string, ((event: KeyboardEvent) => void) | undefined>>;

interface KeyOptions {
  /** A capital is a key of its own, and does not stand in for its small letter. */
  readonly isCaseSensitive?: boolean;
  /** The keys besides the arrows that act again while held. */
  readonly repeating?: readonly string[];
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

function belongsElsewhere(event: KeyboardEvent): boolean {
  const target = event.target as HTMLElement;
  // AltGr reports itself as Control and Alt, but it types characters.
  const isChord =
    (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState('AltGraph');
  const pressesControl =
    (event.key === 'Enter' || event.key === ' ') && target.matches('button, a, summary');
  const scrolls =
    /^(ArrowUp|ArrowDown|PageUp|PageDown|Home|End)$/.test(event.key) &&
    target.matches('.scrolls') &&
    target.scrollHeight > target.clientHeight;
  return (
    scrolls ||
    isChord ||
    pressesControl ||
    target.matches('input, select, textarea') ||
    document.querySelector('dialog[open]') !== null
  );
}

/** Takes the focus off a control of the game's screen, so that Enter is the game's again. Tab goes on from there. */
export function releaseFocus(control: HTMLElement): void {
  if (control.matches('.screen button:not(dialog *)')) control.blur();
}

/** Listens for keys on the whole page, except while a field, a list or a dialog has them. */
export function useKeys(keys: KeyMap, { isCaseSensitive, repeating }: KeyOptions = {}): void {
  const latest = useRef(keys);
  latest.current = keys;
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const { key } = event;
      const handler =
        latest.current[key] ?? (isCaseSensitive ? undefined : latest.current[key.toLowerCase()]);
      if (handler === undefined || event.defaultPrevented || belongsElsewhere(event)) return;
      event.preventDefault();
      releaseFocus(event.target as HTMLElement);
      // Few keys repeat: a held key must not close one turn after another.
      if (!event.repeat || key.startsWith('Arrow') || repeating?.includes(key)) handler(event);
    };
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, []);
}
