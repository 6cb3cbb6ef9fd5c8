import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { type Route, routeOf } from '../session/address.ts';

const hash = signal(location.hash);

window.addEventListener('hashchange', () => {
  hash.value = location.hash;
});

export const route: ReadonlySignal<Route> = computed(() => routeOf(hash.value));

// A game's styles stay loaded after it closes, so they hold only while the page bears its id.
effect(() => {
  document.documentElement.dataset.game = route.value.address?.game ?? '';
});

export function goTo(link: string): void {
  location.hash = link;
}

/** Changes the address without adding a step for Back to take. */
export function redirect(link: string): void {
  history.replaceState(null, '', link);
  hash.value = location.hash;
}
