// While the focus is in the overlay, keys are the overlay's. An edit may rebuild what has the focus,
// or the whole page if it makes a branch, so the focus is put back and the game hears nothing meanwhile.
import { keyName } from '../../kit/input/key-names.ts';
import { isOverlayOpen, OVERLAY_KEYS } from '../play/overlay-switch.ts';

const TYPED_IN = 'input:not([type=checkbox], [type=file])';
const CONTROLS = '.overlay :is(input, select, button, summary)';

/** What has the focus, or is to get it back. */
let kept: HTMLElement | undefined;
/** What a field held before the present typing. */
let settledText = '';
let isByPointer = false;
let isRestoring = false;

function labelOf(control: Element): string | null {
  return control.getAttribute('aria-label') ?? control.textContent;
}

function restore(): void {
  if (kept === undefined) return;
  const label = labelOf(kept);
  if (!kept.isConnected)
    kept =
      [...document.querySelectorAll<HTMLElement>(CONTROLS)].find(
        (control) => labelOf(control) === label,
      ) ?? kept;
  const target = kept.isConnected ? kept : document.querySelector<HTMLElement>('.overlay .body');
  if (target === document.activeElement) return;
  isRestoring = true;
  target?.focus();
  isRestoring = false;
}

const rebuilds = new MutationObserver(restore);

function keep(control: HTMLElement | undefined): void {
  kept = control;
  if (control) rebuilds.observe(document.body, { subtree: true, childList: true });
  else rebuilds.disconnect();
}

function release(): void {
  keep(undefined);
  document.querySelector<HTMLElement>('.overlay :focus')?.blur();
}

function settle({ target }: Event): void {
  if (target instanceof HTMLInputElement) settledText = target.value;
}

function onFocus(event: FocusEvent): void {
  settle(event);
  if (isRestoring) return;
  const target = event.target as HTMLElement;
  // As everywhere, a click on a button leaves the keys with the game.
  const takesKeys = !isByPointer || target.matches(`${TYPED_IN}, select`);
  keep(takesKeys && target.closest('.overlay') ? target : undefined);
}

function onKey(event: KeyboardEvent): void {
  if (kept === undefined) keep(document.querySelector<HTMLElement>('.overlay :focus') ?? undefined);
  if (kept === undefined || OVERLAY_KEYS.includes(keyName(event))) return;
  event.stopPropagation();
  if (event.key !== 'Escape') return;
  // Leaving a field would apply what is half typed.
  if (kept instanceof HTMLInputElement && kept.matches(TYPED_IN)) {
    kept.value = settledText;
    kept.dispatchEvent(new Event('input'));
  }
  release();
}

/** Call once. It outlasts any one match. */
export function keepFocusInOverlay(): void {
  const follow = ({ type, target }: Event): void => {
    isByPointer = type === 'pointerdown';
    if (isByPointer && !(target === kept && kept.matches(`${TYPED_IN}, select`))) keep(undefined);
  };
  window.addEventListener('pointerdown', follow, { capture: true });
  window.addEventListener('keydown', follow, { capture: true });
  document.addEventListener('focusin', onFocus);
  document.addEventListener('change', settle);
  document.addEventListener('click', () => kept ?? release());
  // The game's keys are heard on the window, which an event reaches after the document.
  document.addEventListener('keydown', onKey);
  isOverlayOpen.subscribe(() => keep(undefined));
}
