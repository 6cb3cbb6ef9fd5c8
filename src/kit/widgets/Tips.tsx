import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { tipsSeen } from '../settings.ts';
import { Button } from './Button.tsx';
import { Icon } from './Icon.tsx';

export interface Tip {
  readonly id: string;
  readonly text: string;
  /** It is to the point in this position. */
  readonly applies: boolean;
}

function markSeen(id: string): void {
  tipsSeen.value = `${tipsSeen.peek()} ${id}`.trim();
}

/** The first unread tip that applies. It counts as read once `moment` has moved on. */
export function Tips({
  tips,
  moment,
}: {
  tips: readonly Tip[];
  moment: number;
}): JSX.Element | null {
  const seen = tipsSeen.value.split(' ');
  const tip = tips.find(({ id, applies }) => applies && !seen.includes(id));
  const shown = useRef({ tip, moment });
  useLayoutEffect(() => {
    const before = shown.current;
    const hasMovedOn = before.tip !== undefined && before.moment !== moment;
    shown.current = { tip: hasMovedOn ? undefined : tip, moment };
    if (hasMovedOn && before.tip) markSeen(before.tip.id);
  });
  if (tip === undefined) return null;
  return (
    <aside class="tip" role="note">
      <Icon name="light-bulb" />
      <p>{tip.text}</p>
      <Button kind="quiet" icon="cancel" label="Dismiss the tip" onPress={() => markSeen(tip.id)} />
    </aside>
  );
}
