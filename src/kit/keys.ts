import { useLayoutEffect, useRef } from 'preact/hooks';

/** Handlers by the character typed, or by the name of a key such as `ArrowUp`. */
export type KeyMap = Readonly<Record<string, (() => void) | undefined>>;

function belongsElsewhere(event: KeyboardEvent): boolean {
  const target = event.target as HTMLElement;
  // AltGr reports itself as Control and Alt, but it types characters.
  const isChord =
    (event.ctrlKey || event.altKey || event.metaKey) && !event.getModifierState('AltGraph');
  const pressesControl =
    (event.key === 'Enter' || event.key === ' ') && target.matches('button, a, summary');
  return (
    isChord ||
    pressesControl ||
    target.matches('input, select, textarea') ||
    document.querySelector('dialog[open]') !== null
  );
}

/** Listens for keys on the whole page, except while a field or a dialog has them. */
export function useKeys(keys: KeyMap): void {
  const latest = useRef(keys);
  latest.current = keys;
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const handler = latest.current[event.key] ?? latest.current[event.key.toLowerCase()];
      if (handler === undefined || event.defaultPrevented || belongsElsewhere(event)) return;
      event.preventDefault();
      // Only arrows repeat: a held key must not close one turn after another.
      if (!event.repeat || event.key.startsWith('Arrow')) handler();
    };
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, []);
}
