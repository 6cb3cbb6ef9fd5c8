import type { ComponentChildren, JSX } from 'preact';

/** A part that may overflow. It takes the focus, so that it can be scrolled without a mouse. */
export function Scrolls({
  class: kind = '',
  children,
}: {
  class?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it answers to the arrow keys.
    <div class={`scrolls ${kind}`} tabIndex={0}>
      {children}
    </div>
  );
}
