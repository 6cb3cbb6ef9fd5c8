import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { tipsSeen } from '../settings.ts';
import { Button } from './Button.tsx';
import { Explained } from './Explained.tsx';
import { Icon } from './Icon.tsx';

/** Advice for a new player, which is shown once in each browser. */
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
  // It outlasts the tip, which stops applying as soon as the player acts.
  const shown = useRef<{ id: string; moment: number } | undefined>(undefined);
  useLayoutEffect(() => {
    const last = shown.current;
    if (last !== undefined && last.moment !== moment) {
      shown.current = undefined;
      markSeen(last.id);
    } else if (tip !== undefined) shown.current = { id: tip.id, moment };
  });
  if (tip === undefined) return null;
  return (
    <aside class="tip" role="note">
      <Icon name="light-bulb" />
      <p>
        <Explained text={tip.text} />
      </p>
      <Button kind="quiet" icon="cancel" label="Dismiss the tip" onPress={() => markSeen(tip.id)} />
    </aside>
  );
}
