// One press is one command, on every page and whatever it lands on.

/** Double clicks mean something in these, or are two presses: see `Pressable.repeats`. */
const TAKES_EVERY_CLICK = 'input, textarea, select, label, [data-repeats]';

/** Keeps the second half of a double click, and a held key, from pressing anything. */
export function guardPresses(): void {
  const capture = { capture: true };
  let firstTarget: EventTarget | null = null;
  let isSecondHalf = false;
  window.addEventListener(
    'mousedown',
    (event) => {
      const target = event.target as Element;
      const isSameTarget = target === firstTarget;
      firstTarget = target;
      isSecondHalf =
        event.detail > 0 &&
        event.detail % 2 === 0 &&
        !(isSameTarget && target.closest(TAKES_EVERY_CLICK));
      // Whatever has just come under the pointer must not take the focus, or open its list.
      if (isSecondHalf && !isSameTarget) event.preventDefault();
    },
    capture,
  );
  window.addEventListener(
    'click',
    (event) => {
      // A click that a key makes has no detail.
      if (!isSecondHalf || event.detail === 0) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    },
    capture,
  );
  window.addEventListener(
    'keydown',
    (event) => {
      if (!event.repeat || !['Enter', 'Escape'].includes(event.key)) return;
      if ((event.target as Element).closest('textarea, [data-repeats]')) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    },
    capture,
  );
}
