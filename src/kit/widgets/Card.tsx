import type { ComponentChildren, JSX } from 'preact';
import { type Pressable, pressProps } from './Button.tsx';
import { Icon } from './Icon.tsx';

interface Props extends Pressable {
  title: string;
  icon: string;
  /** In the top corner: a cost, usually. */
  corner?: string;
  shortcut?: string;
  /** A class, for a stylesheet that sets the card's `--tone`. */
  tone?: string;
  /** It can be played now. */
  glows?: boolean;
  selected?: boolean;
  children?: ComponentChildren;
}

/** A playing card that can be pressed. Its children are the small print. */
export function Card({
  title,
  icon,
  corner,
  shortcut,
  tone,
  glows,
  selected,
  children,
  ...pressable
}: Props): JSX.Element {
  return (
    <button
      type="button"
      class={`card ${tone ?? ''} ${glows ? 'glows' : ''}`}
      aria-pressed={selected}
      aria-keyshortcuts={shortcut}
      {...pressProps(pressable)}
    >
      <span class="card-art">
        <Icon name={icon} />
      </span>
      <span class="card-title">{title}</span>
      {children && <span class="card-note">{children}</span>}
      {corner && <span class="card-corner">{corner}</span>}
      {shortcut && <kbd>{shortcut}</kbd>}
    </button>
  );
}
