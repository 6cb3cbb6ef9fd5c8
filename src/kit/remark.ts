import { type Signal, signal } from '@preact/signals';
import { playSound } from './sound.ts';

/** Long enough to notice it, and then to read it. */
const REMARK_MS = { least: 1600, perCharacter: 45 };

export const remark: Signal<{ text: string } | undefined> = signal(undefined);

/** Says something that goes away by itself. */
export function notify(text: string): void {
  const shown = { text };
  remark.value = shown;
  setTimeout(
    () => {
      if (remark.peek() === shown) remark.value = undefined;
    },
    REMARK_MS.least + REMARK_MS.perCharacter * text.length,
  );
}

/** Tells the player why something cannot be done. */
export function refuse(reason: string): void {
  playSound('refuse');
  notify(reason);
}
