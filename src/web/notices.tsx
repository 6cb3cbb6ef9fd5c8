import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { messageOf } from '../engine/errors.ts';
import { unstoredSetting } from '../kit/settings.ts';
import { Button } from '../kit/widgets/Button.tsx';
import { Icon } from '../kit/widgets/Icon.tsx';
import { isMissingChunk, reload, STALE_PAGE } from './stale-page.ts';

const NOTICE_MS = 2600;

/** Something that the user can do about a warning. */
interface NoticeAction {
  readonly label: string;
  act(): void;
}

const notice = signal<{ text: string; stays: boolean; action?: NoticeAction } | undefined>(
  undefined,
);

/** A remark that goes away by itself, such as why a command was refused. */
export function notify(text: string): void {
  if (notice.peek()?.stays) return;
  const shown = { text, stays: false };
  notice.value = shown;
  setTimeout(() => {
    if (notice.peek() === shown) notice.value = undefined;
  }, NOTICE_MS);
}

/** A message that stays until it is dismissed. */
export function warn(cause: unknown, action?: NoticeAction): void {
  const text = messageOf(cause);
  notice.value = isMissingChunk(text)
    ? { text: STALE_PAGE, stays: true, action: { label: 'Reload', act: reload } }
    : { text, stays: true, action };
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
  const { text, stays, action } = notice.value;
  return (
    <div class="notice" role="alert">
      <Icon name="hazard-sign" />
      <p>{text}</p>
      {action && <Button onPress={action.act}>{action.label}</Button>}
      {stays && <Button kind="quiet" icon="cancel" label="Dismiss" onPress={clearNotice} />}
    </div>
  );
}
