import type { ComponentChildren, JSX } from 'preact';
import { refuse } from '../remark.ts';
import { Icon } from './Icon.tsx';

/** What a control does when it is pressed, or why it cannot. */
export interface Pressable {
  onPress(): void;
  /** Why it cannot act. It stays where it is, and says this when pointed at or pressed. */
  whyNot?: string;
  /** Every click counts, however fast, and so does a held Enter: for stepping through something. */
  repeats?: boolean;
  /** Called when the pointer or the focus comes and goes, for previews. */
  onHighlight?(isHighlighted: boolean): void;
}

/** Presses a control, or says why not. Its key calls this too. */
export function press({ onPress, whyNot }: Pressable): void {
  if (whyNot === undefined) onPress();
  else refuse(whyNot);
}

/** The props that make your own `button` behave as the kit's do. `tip` is shown while it can act. */
export function pressProps(
  pressable: Pressable,
  tip?: string,
): JSX.IntrinsicElements['button'] & { 'data-tip'?: string; 'data-repeats'?: boolean } {
  const { whyNot, repeats, onHighlight } = pressable;
  return {
    'aria-disabled': whyNot !== undefined || undefined,
    'aria-description': whyNot,
    'data-tip': whyNot ?? tip,
    'data-repeats': repeats,
    // A click does not keep the focus, so that Enter still acts on the board.
    onMouseUp: (event) => event.currentTarget.blur(),
    onClick: () => press(pressable),
    onPointerEnter: () => onHighlight?.(true),
    onPointerLeave: () => onHighlight?.(false),
    onFocus: () => onHighlight?.(true),
    onBlur: ({ currentTarget }) => onHighlight?.(currentTarget.matches(':hover')),
  };
}

/** For what cannot be pressed: `onHover` is given `value` while the pointer is over it. */
export function hoverProps<Value>(
  value: Value,
  onHover: (value: Value | undefined) => void,
): { onPointerEnter(): void; onPointerLeave(): void } {
  return { onPointerEnter: () => onHover(value), onPointerLeave: () => onHover(undefined) };
}

interface Props extends Pressable {
  icon?: string;
  kind?: 'main' | 'quiet';
  /** The name of a button that shows only an icon. */
  label?: string;
  /** The key that it shows. `useKeys` binds it. */
  shortcut?: string;
  isHinted?: boolean;
  children?: ComponentChildren;
}

/** A button that, instead of being disabled, says why it cannot act. */
export function Button({
  icon,
  kind,
  label,
  shortcut,
  isHinted,
  children,
  ...pressable
}: Props): JSX.Element {
  const title = label && shortcut ? `${label} (${shortcut})` : label;
  return (
    <button
      type="button"
      class={`button ${kind ?? ''} ${isHinted ? 'hinted' : ''}`}
      aria-label={label}
      aria-keyshortcuts={shortcut}
      {...pressProps(pressable, title)}
    >
      {icon && <Icon name={icon} />}
      {children}
      {shortcut && !label && <kbd>{shortcut}</kbd>}
    </button>
  );
}

export function LinkButton({
  href,
  icon,
  kind,
  label,
  children,
}: Pick<Props, 'icon' | 'kind' | 'label' | 'children'> & { href: string }): JSX.Element {
  return (
    <a class={`button ${kind ?? ''}`} href={href} aria-label={label} data-tip={label}>
      {icon && <Icon name={icon} />}
      {children}
    </a>
  );
}

export function FileButton({
  onFile,
  children,
}: {
  onFile(file: File): void;
  children: ComponentChildren;
}): JSX.Element {
  const onChange = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const file = input.files?.[0];
    if (file) onFile(file);
    // So that picking the same file again, once it is corrected, counts as a change.
    input.value = '';
  };
  return (
    <label class="button">
      <Icon name="open-folder" />
      {children}
      <input class="unseen" type="file" onChange={onChange} />
    </label>
  );
}
