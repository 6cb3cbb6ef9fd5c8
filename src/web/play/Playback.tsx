import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useKeys } from '../../kit/keys.ts';
import { prefersStillness, SPEEDS, speed } from '../../kit/settings.ts';
import { Button } from '../../kit/widgets/Button.tsx';
import { warn } from '../notices.tsx';
import type { LiveTable } from './live-table.ts';

/** The rest between commands. Without animations it is all the time that there is to follow one. */
const BEAT_MS = { animated: 120, still: 700 };

/** Pause and step, for a game between bots or a replay; a replay can be wound too. */
export function Playback({
  table,
  isReplay,
}: {
  table: LiveTable;
  isReplay: boolean;
}): JSX.Element {
  const [isPaused, setPaused] = useState(false);
  const { id, at, length, ending } = table.snapshot.value;
  const isAtEnd = isReplay ? at === length : ending !== undefined;
  const isDue = !isPaused && !isAtEnd && !table.isAnimating.value;
  const step = (): void => {
    table.session.step().catch(warn);
  };
  useEffect(() => {
    if (!isDue) return undefined;
    const timer = setTimeout(
      step,
      BEAT_MS[prefersStillness() ? 'still' : 'animated'] * SPEEDS[speed.peek()],
    );
    return () => clearTimeout(timer);
  }, [isDue, id]);
  const stepOnce = (): void => {
    setPaused(true);
    step();
  };
  const seek = (target: number): void => {
    setPaused(true);
    table.session.seek(target).catch(warn);
  };
  useKeys({
    p: () => setPaused(!isPaused),
    '.': stepOnce,
    ',': isReplay ? () => seek(at - 1) : undefined,
  });
  return (
    <div class="playback">
      {isReplay && (
        <>
          <input
            type="range"
            aria-label="Place in the replay"
            min={0}
            max={length}
            value={at}
            onInput={(event) => seek(event.currentTarget.valueAsNumber)}
          />
          <Button
            icon="previous-button"
            label="Step back"
            shortcut=","
            disabled={at === 0}
            onPress={() => seek(at - 1)}
          />
        </>
      )}
      <Button
        icon={isPaused ? 'play-button' : 'pause-button'}
        label={isPaused ? 'Resume' : 'Pause'}
        shortcut="P"
        disabled={isAtEnd}
        onPress={() => setPaused(!isPaused)}
      />
      <Button icon="next-button" label="Step" shortcut="." disabled={isAtEnd} onPress={stepOnce} />
    </div>
  );
}
