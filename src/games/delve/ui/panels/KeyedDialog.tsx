import type { ComponentProps, JSX } from 'preact';
import { Dialog, keyName } from 'turnwright/kit';

interface Props extends ComponentProps<typeof Dialog> {
  /** What a key does, if anything. */
  actionOf(key: string, event: KeyboardEvent): (() => void) | undefined;
}

/** A dialog with keys of its own. Only the arrows repeat, so the key that opened it cannot answer it. */
export function KeyedDialog({ actionOf, ...dialog }: Props): JSX.Element {
  const onKey = (event: KeyboardEvent): void => {
    const key = keyName(event);
    const action = actionOf(key, event);
    if (action === undefined || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (!event.repeat || key.startsWith('Arrow')) action();
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys are shortcuts for its buttons.
    <div class="delve-keyed" onKeyDown={onKey}>
      <Dialog {...dialog} />
    </div>
  );
}
