// All of the overlay that is loaded before it is first opened.
import { signal } from '@preact/signals';
import type { Difference } from '../../engine/content/differences.ts';
import { route } from '../router.ts';

/** By `keyName`, which gives the backtick for the key left of 1 on most layouts. */
export const OVERLAY_KEYS: readonly string[] = ['F2', '`'];

/** It stays open from a match to its branch or restart. */
export const isOverlayOpen = signal(false);

/** Content changes from outside, such as a dropped file, that the overlay has yet to take up. */
export const arrivingChanges = signal<readonly Difference[] | undefined>(undefined);

export function handToOverlay(changes: readonly Difference[]): void {
  isOverlayOpen.value = true;
  arrivingChanges.value = changes;
}

// They were meant for one match, and to close the overlay is to decline them.
for (const source of [route, isOverlayOpen])
  source.subscribe(() => {
    arrivingChanges.value = undefined;
  });
