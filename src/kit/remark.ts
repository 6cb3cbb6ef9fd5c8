import { type Signal, signal } from '@preact/signals';
import { playSound } from './sound.ts';

/** Long enough to notice it, and then to read it. */
const REMARK_MS = { least: 1600, perCharacter: 45 };

interface Shown {
  readonly text: string;
  readonly kind: 'info' | 'refusal';
}

export const remark: Signal<Shown | undefined> = signal(undefined);

function show(shown: Shown): void {
  remark.value = shown;
  setTimeout(
    () => {
      if (remark.peek() === shown) remark.value = undefined;
    },
    REMARK_MS.least + REMARK_MS.perCharacter * shown.text.length,
  );
}

/** Says something that goes away by itself. */
export function notify(text: string): void {
  show({ text, kind: 'info' });
}

/** Tells the player why something cannot be done. */
export function refuse(reason: string): void {
  playSound('refuse');
  show({ text: reason, kind: 'refusal' });
}
