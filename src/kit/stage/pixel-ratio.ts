import { type ReadonlySignal, signal } from '@preact/signals';

const ratio = signal(devicePixelRatio);

/** No event tells of a new ratio, but a query for the old one stops matching. */
function watch(): void {
  ratio.value = devicePixelRatio;
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watch, {
    once: true,
  });
}
watch();

/** Device pixels to a CSS pixel. It changes with the browser's zoom, and from screen to screen. */
export const pixelRatio: ReadonlySignal<number> = ratio;
