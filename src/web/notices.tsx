import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { messageOf } from '../engine/errors.ts';
import { remark } from '../kit/remark.ts';
import { unstoredSetting } from '../kit/settings.ts';
import { Button } from '../kit/widgets/Button.tsx';
import { openDialogs } from '../kit/widgets/Dialog.tsx';
import { Icon } from '../kit/widgets/Icon.tsx';
import { Remark } from '../kit/widgets/Remark.tsx';
import { Tooltip } from '../kit/widgets/Tooltip.tsx';
import { isMissingChunk, reload, STALE_PAGE } from './stale-page.ts';

/** Something that the user can do about a warning. */
interface NoticeAction {
  readonly label: string;
  act(): void;
}

const warning = signal<{ text: string; action?: NoticeAction } | undefined>(undefined);

/** A message that stays until it is dismissed. */
export function warn(cause: unknown, action?: NoticeAction): void {
  const text = messageOf(cause);
  warning.value = isMissingChunk(text)
    ? { text: STALE_PAGE, action: { label: 'Reload', act: reload } }
    : { text, action };
}

unstoredSetting.subscribe((failure) => {
  if (failure === undefined) return;
  warn(
    `The browser would not store your settings or kept changes (${messageOf(failure.cause)}). What is new holds only until this page closes.`,
  );
});

export function clearWarning(): void {
  warning.value = undefined;
}

export function clearNotice(): void {
  clearWarning();
  remark.value = undefined;
}

/** Whatever lies over the page: a warning, a remark and a tooltip. */
export function Notices(): JSX.Element {
  const { text, action } = warning.value ?? {};
  const isOnTop = openDialogs.value === 0;
  return (
    <>
      <div class="notices">
        {text !== undefined && (
          <div class="notice" role="alert">
            <Icon name="hazard-sign" />
            <p>{text}</p>
            {action && <Button onPress={action.act}>{action.label}</Button>}
            <Button kind="quiet" icon="cancel" label="Dismiss" onPress={clearNotice} />
          </div>
        )}
        {isOnTop && <Remark />}
      </div>
      {isOnTop && <Tooltip />}
    </>
  );
}
