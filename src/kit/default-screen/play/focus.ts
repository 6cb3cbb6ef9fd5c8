// The keyboard's way through what can be chosen.
import { releaseFocus } from '../../input/keys.ts';
import { BLANK, type Draft } from './offer.ts';

const CHOOSABLE =
  '.screen :is(.pickable:is([data-state=legal], [data-state=hinted]), .choices button:not([aria-disabled]))';

export function moveFocus(by: number): void {
  const all = [...document.querySelectorAll<HTMLElement>(CHOOSABLE)];
  const place = all.indexOf(document.activeElement as HTMLElement);
  all.at(place < 0 ? Math.min(0, by) : (place + by) % all.length)?.focus();
}

/** The focus leaves what Enter has just picked, or the next Enter would put it back. */
export function followPick(draft: Draft): void {
  if (draft !== BLANK && document.activeElement?.matches('.pickable')) releaseFocus();
}
