import { type ReadonlySignal, type Signal, signal } from '@preact/signals';

let ratio: Signal<number> | undefined;

/** No event tells of a new ratio, but a query for the old one stops matching. */
function watch(watched: Signal<number>): Signal<number> {
  watched.value = devicePixelRatio;
  const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  query.addEventListener('change', () => watch(watched), { once: true });
  return watched;
}

/** Device pixels to a CSS pixel. It changes with the browser's zoom, and from screen to screen. */
export function pixelRatio(): ReadonlySignal<number> {
  ratio ??= watch(signal(devicePixelRatio));
  return ratio;
}
