import { type Signal, signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { remark } from '../remark.ts';
import { Button } from './Button.tsx';
import { Icon } from './Icon.tsx';
import { Remark } from './Remark.tsx';
import { Tooltip } from './Tooltip.tsx';

/** A dialog lies over the whole page, so remarks and tooltips move into it while it is open. */
export const openDialogs: Signal<number> = signal(0);

interface Props {
  title: string;
  icon?: string;
  class?: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal dialog, which is open for as long as it is rendered. */
export function Dialog({ title, icon, class: kind = '', onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    // Not its first button, which a key pressed a moment too late would set off.
    dialog.current?.focus();
    remark.value = undefined;
    openDialogs.value++;
    return () => {
      openDialogs.value--;
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      class={`parchment ${kind}`}
      aria-label={title}
      tabIndex={-1}
      onClose={onClose}
    >
      <header>
        {icon && <Icon name={icon} />}
        <h2>{title}</h2>
        <Button kind="quiet" icon="cancel" label="Close" onPress={() => dialog.current?.close()} />
      </header>
      {children}
      <div class="notices">
        <Remark />
      </div>
      <Tooltip />
    </dialog>
  );
}
