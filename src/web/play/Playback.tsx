import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useKeys } from '../../kit/input/keys.ts';
import { prefersReducedMotion, SPEEDS, speed } from '../../kit/settings.ts';
import { Button } from '../../kit/widgets/Button.tsx';
import type { LocalClient } from './local-client.ts';

/** The rest between commands. Without animations it is all the time that there is to follow one. */
const PAUSE_MS = { animated: 120, still: 700 };

/** Pause and step: through a log that is rewound, or through the commands of bots. */
export function Playback({ client }: { client: LocalClient }): JSX.Element {
  const { isReplay, isPaused, hasHuman } = client;
  const { id, at, length, ending, legal, cards } = client.snapshot.value;
  const isAsking = legal.length > 0 || cards !== undefined;
  const isAtEnd = at === length && (isReplay || ending !== undefined);
  // With a person in the match, the room plays the bots unasked.
  const isDue =
    !isPaused.value && !isAtEnd && !client.isAnimating.value && (at < length || !hasHuman);
  const step = (): void => client.step();
  useEffect(() => {
    if (!isDue) return undefined;
    // A pause or a seek may come a frame before this effect is cleaned up.
    const timer = setTimeout(
      () => isPaused.peek() || step(),
      PAUSE_MS[prefersReducedMotion() ? 'still' : 'animated'] * SPEEDS[speed.peek()],
    );
    return () => clearTimeout(timer);
  }, [isDue, id]);
  const stepOnce = (): void => {
    client.pause();
    step();
  };
  const toggle = (): void => (isPaused.value ? client.resume() : client.pause());
  // While a person is being asked, the keys are the game's.
  useKeys(isAsking ? {} : { p: toggle, '.': stepOnce }, { keepsFocus: true });
  return (
    <div class="playback">
      <Button
        icon={isPaused.value ? 'play-button' : 'pause-button'}
        kind={isPaused.value && !isAtEnd ? 'main' : undefined}
        label={isPaused.value ? 'Resume' : 'Pause'}
        shortcut="P"
        whyNot={isAtEnd ? 'This is the end.' : undefined}
        onPress={toggle}
      />
      <Button
        icon="next-button"
        label="Step"
        shortcut="."
        whyNot={isAtEnd ? 'This is the end.' : isAsking ? 'A person has to choose now.' : undefined}
        repeats
        onPress={stepOnce}
      />
    </div>
  );
}
