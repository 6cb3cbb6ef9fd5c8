import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { type Route, routeOf } from '../session/address.ts';
import { lengthen, needsFile, shorten } from './long-address.ts';
import { clearWarning } from './notices.tsx';

/** Safari throws at more than 100 changes of the address in 30 seconds. These allow 75, which leaves some for `goTo`. */
const CHANGES_AT_ONCE = 25;
const MS_BETWEEN_CHANGES = 600;

/** The link of the page on show. The address bar follows it. */
const link = signal('');
let lastChange = Number.NEGATIVE_INFINITY;
/** What the address bar is to show when its turn comes. */
let waiting: string | undefined;
/** What the address bar held when it was last followed or written. */
let known = location.hash;
let timer: ReturnType<typeof setTimeout> | undefined;

export const route: ReadonlySignal<Route> = computed(() => routeOf(link.value));

// A game's styles stay loaded after it closes, so they hold only while the page bears its id.
effect(() => {
  document.documentElement.dataset.game = route.value.address?.game ?? '';
});

function writeWaiting(): void {
  // An address that has just been typed is yet to be followed, and must not be written over.
  if (waiting !== undefined && location.hash === known) {
    history.replaceState(null, '', waiting);
    known = location.hash;
  }
  waiting = undefined;
}

function showInAddressBar(shown: string): void {
  waiting = shown;
  if (timer !== undefined) return;
  const now = performance.now();
  lastChange =
    Math.max(lastChange, now - CHANGES_AT_ONCE * MS_BETWEEN_CHANGES) + MS_BETWEEN_CHANGES;
  if (lastChange <= now) writeWaiting();
  else
    timer = setTimeout(() => {
      timer = undefined;
      writeWaiting();
    }, lastChange - now);
}

/** Changes the address without adding a step for Back to take. */
export function redirect(next: string): void {
  link.value = next;
  shorten(next).then((short) => {
    if (link.peek() === next && (waiting ?? location.hash) !== short) showInAddressBar(short);
  });
}

export function goTo(next: string): void {
  if (next === link.peek()) return;
  writeWaiting();
  const { address } = routeOf(next);
  // A long link may be more than a browser will take, so its step is named once it is shortened.
  history.pushState(null, '', address && needsFile(address) ? '#/' : next);
  known = location.hash;
  clearWarning();
  redirect(next);
}

/** Shows whatever the address bar names. */
export async function followAddress(): Promise<void> {
  const { hash } = location;
  waiting = undefined;
  const next = await lengthen(hash);
  if (location.hash !== hash) return;
  known = hash;
  redirect(next);
}

window.addEventListener('hashchange', () => {
  clearWarning();
  followAddress();
});

// Links go by `goTo` as well, so that Back finds the address as it last stood.
window.addEventListener('click', (event) => {
  const next = (event.target as Element).closest?.('a[href^="#/"]')?.getAttribute('href');
  const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (!next || !isPlain || event.defaultPrevented) return;
  event.preventDefault();
  goTo(next);
});
