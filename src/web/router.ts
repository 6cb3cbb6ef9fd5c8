import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { type Route, routeOf } from './address.ts';

const hash = signal(location.hash);

window.addEventListener('hashchange', () => {
  hash.value = location.hash;
});

export const route: ReadonlySignal<Route> = computed(() => routeOf(hash.value));

export function goTo(link: string): void {
  location.hash = link;
}

/** Changes the address without adding a step for Back to take. */
export function redirect(link: string): void {
  history.replaceState(null, '', link);
  hash.value = location.hash;
}
