// The small pieces that the overlay's tabs are made of.
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Pressable, pressProps } from '../../kit/widgets/Button.tsx';
import type { Link } from '../../session/overlay/reader.ts';
import type { OverlayClient } from './client.ts';

/** They outlive a match, so that a field in one is still there in the branch that its edit makes. */
const openFolds = new Set<string>();

export interface TabProps {
  overlay: OverlayClient;
}

export function Section({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

/** Its body is built only while it is open. */
export function Fold({
  id,
  summary,
  children,
}: {
  id: string;
  summary: ComponentChildren;
  children(): ComponentChildren;
}): JSX.Element {
  const [isOpen, setOpen] = useState(openFolds.has(id));
  const onToggle = ({ currentTarget: { open } }: { currentTarget: HTMLDetailsElement }): void => {
    openFolds[open ? 'add' : 'delete'](id);
    setOpen(open);
  };
  return (
    <details open={isOpen} onToggle={onToggle}>
      <summary>{summary}</summary>
      {isOpen && children()}
    </details>
  );
}

interface ActionProps extends Pressable {
  kind?: 'act' | 'link';
  label?: string;
  tip?: string;
  /** For one of a set, of which one is in force. */
  isChosen?: boolean;
  children: ComponentChildren;
}

export function ActionButton({
  kind = 'act',
  label,
  tip,
  isChosen,
  children,
  ...pressable
}: ActionProps): JSX.Element {
  return (
    <button
      type="button"
      class={kind}
      aria-label={label}
      aria-pressed={isChosen}
      {...pressProps(pressable, tip)}
    >
      {children}
    </button>
  );
}

export function nameOf({ key, name }: Link): string {
  return name === '' ? key : `${name} (${key})`;
}

export function InspectLink({ overlay, link }: TabProps & { link: Link }): JSX.Element {
  return (
    <ActionButton kind="link" onPress={() => overlay.pick(link.key)}>
      {link.name} <code>{link.key}</code>
    </ActionButton>
  );
}

export function Links({ overlay, links }: TabProps & { links: readonly Link[] }): JSX.Element {
  return (
    <p class="links">
      {links.map((link, place) => (
        <InspectLink key={place} overlay={overlay} link={link} />
      ))}
    </p>
  );
}
