import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { messageOf } from '../engine/errors.ts';
import { unstoredSetting } from '../kit/settings.ts';
import { Button } from '../kit/widgets/Button.tsx';
import { Icon } from '../kit/widgets/Icon.tsx';
import { isMissingChunk, reload, STALE_PAGE } from './stale-page.ts';

const PASSING_MS = 2600;

/** Something that the user can do about a warning. */
interface Remedy {
  readonly label: string;
  act(): void;
}

const notice = signal<{ text: string; stays: boolean; remedy?: Remedy } | undefined>(undefined);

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
export function warn(cause: unknown, remedy?: Remedy): void {
  const text = messageOf(cause);
  notice.value = isMissingChunk(text)
    ? { text: STALE_PAGE, stays: true, remedy: { label: 'Reload', act: reload } }
    : { text, stays: true, remedy };
}

unstoredSetting.subscribe((failure) => {
  if (failure === undefined) return;
  warn(
    `The browser would not store your settings, scores or kept changes (${messageOf(failure.cause)}). What is new holds only until this page closes.`,
  );
});

export function clearNotice(): void {
  notice.value = undefined;
}

export function Notice(): JSX.Element | null {
  if (notice.value === undefined) return null;
  const { text, stays, remedy } = notice.value;
  return (
    <div class="notice" role="alert">
      <Icon name="hazard-sign" />
      <p>{text}</p>
      {remedy && <Button onPress={remedy.act}>{remedy.label}</Button>}
      {stays && <Button kind="quiet" icon="cancel" label="Dismiss" onPress={clearNotice} />}
    </div>
  );
}
