import type { JSX } from 'preact';

type Props = JSX.IntrinsicElements['div'] & { class?: string };

/** A part that may overflow. It takes the focus, so that it can be scrolled without a mouse. */
export function ScrollArea({ class: kind = '', ...rest }: Props): JSX.Element {
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only lets go of the focus.
    <div
      class={`scrolls ${kind}`}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it answers to the arrow keys.
      tabIndex={0}
      // After a click, the arrows are still the game's.
      onMouseUp={({ currentTarget: box }) => box.closest('dialog') ?? box.blur()}
      {...rest}
    />
  );
}
