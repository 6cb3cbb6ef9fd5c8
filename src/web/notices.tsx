import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { messageOf } from '../engine/errors.ts';
import { Button } from '../kit/widgets/Button.tsx';
import { Icon } from '../kit/widgets/Icon.tsx';

const PASSING_MS = 2600;

const notice = signal<{ text: string; stays: boolean } | undefined>(undefined);

/** A remark that goes away by itself, such as why a command was refused. */
export function remark(text: string): void {
  if (notice.peek()?.stays) return;
  const shown = { text, stays: false };
  notice.value = shown;
  setTimeout(() => {
    if (notice.peek() === shown) notice.value = undefined;
  }, PASSING_MS);
}

/** A message that stays until it is dismissed. */
export function warn(cause: unknown): void {
  notice.value = { text: messageOf(cause), stays: true };
}

export function clearNotice(): void {
  notice.value = undefined;
}

export function Notice(): JSX.Element | null {
  if (notice.value === undefined) return null;
  const { text, stays } = notice.value;
  return (
    <div class="notice" role="alert">
      <Icon name="hazard-sign" />
      <p>{text}</p>
      {stays && <Button kind="quiet" icon="cancel" label="Dismiss" onPress={clearNotice} />}
    </div>
  );
}
