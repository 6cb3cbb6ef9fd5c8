// All of the overlay that is loaded before it is first opened.
import { signal } from '@preact/signals';
import type { Difference } from '../../engine/content/differences.ts';

/** It stays open from a match to its branch or restart. */
export const isOverlayOpen = signal(false);

/** Content changes from outside, such as a dropped file, that the overlay has yet to take up. */
export const arrivingChanges = signal<readonly Difference[] | undefined>(undefined);

export function handToOverlay(changes: readonly Difference[]): void {
  arrivingChanges.value = changes;
  isOverlayOpen.value = true;
}
