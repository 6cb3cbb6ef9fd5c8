import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { HUMAN, isAsking } from '../../engine/snapshot.ts';
import { useKeys } from '../../kit/input/keys.ts';
import { atChosenSpeed, prefersReducedMotion } from '../../kit/settings.ts';
import { Button, type Pressable, press } from '../../kit/widgets/Button.tsx';
import type { LocalClient } from './local-client.ts';

/** The rest between commands. Without animations it is all the time that there is to follow one. */
const PAUSE_MS = { animated: 120, still: 700 };

/** Pause and step: through a log that is rewound, or through the commands of bots. */
export function Playback({ client }: { client: LocalClient }): JSX.Element {
  const { isReplay, isPaused, hasHuman } = client;
  const { id, at, length, ending, currentSeat } = client.snapshot.value;
  // While a person is being asked, the keys are the game's.
  const hasKeys = !isAsking(client.snapshot.value);
  const isAtEnd = at === length && (isReplay || ending !== undefined);
  // With a person in the match, the room plays the bots unasked.
  const isDue =
    !isPaused.value && !isAtEnd && !client.isAnimating.value && (at < length || !hasHuman);
  useEffect(() => {
    if (!isDue) return undefined;
    // A pause or a seek may come a frame before this effect is cleaned up.
    const timer = setTimeout(
      () => isPaused.peek() || client.step(),
      atChosenSpeed(PAUSE_MS[prefersReducedMotion() ? 'still' : 'animated']),
    );
    return () => clearTimeout(timer);
  }, [isDue, id]);
  const atEnd = isAtEnd ? 'This is the end.' : undefined;
  // See as may have a seat on show that is not told of the question.
  const isAskingUnseen =
    (client.seenAs.value ?? currentSeat) !== currentSeat &&
    client.players[currentSeat] === HUMAN &&
    at === length;
  const step: Pressable = {
    whyNot: atEnd ?? (hasKeys && !isAskingUnseen ? undefined : 'A person has to choose now.'),
    repeats: true,
    onPress() {
      client.pause();
      client.step();
    },
  };
  const toggle: Pressable = {
    whyNot: atEnd,
    onPress: () => (isPaused.value ? client.resume() : client.pause()),
  };
  useKeys(hasKeys ? { p: () => press(toggle), '.': () => press(step) } : {}, { keepsFocus: true });
  return (
    <div class="playback">
      <Button
        icon={isPaused.value ? 'play-button' : 'pause-button'}
        kind={isPaused.value && !isAtEnd ? 'main' : undefined}
        label={isPaused.value ? 'Resume' : 'Pause'}
        shortcut={hasKeys ? 'P' : undefined}
        {...toggle}
      />
      <Button icon="next-button" label="Step" shortcut={hasKeys ? '.' : undefined} {...step} />
    </div>
  );
}
