import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Snapshot } from '../../engine/snapshot.ts';
import type { Animator, MatchClient } from '../client.ts';
import type { Startable } from '../lifecycle.ts';
import { PixiStage } from '../stage/stage.ts';

interface Props<View, Event, Board> {
  client: MatchClient<View, Event>;
  label: string;
  makeBoard(stage: PixiStage): Board;
  /** Shows a snapshot's events in any way, once the log has them all. */
  animate?(board: Board, snapshot: Snapshot<View, Event>): Promise<void>;
  /** Or makes what shows them one by one, so that the log gives nothing away. With neither, something else animates the match. */
  animateEach?(board: Board, view: View): (event: Event) => Promise<void>;
}

function animatorOf<View, Event, Board>(
  { animate, animateEach }: Props<View, Event, Board>,
  board: Board,
): Animator<View, Event> | undefined {
  if (animate)
    return (snapshot, logFirst) => {
      logFirst(snapshot.events.length);
      return animate(board, snapshot);
    };
  if (animateEach === undefined) return undefined;
  return async ({ events, view }, logFirst) => {
    const show = animateEach(board, view);
    for (const [place, event] of events.entries()) {
      logFirst(place + 1);
      await show(event);
    }
  };
}

/** A game's board on a stage, animating the match's snapshots. */
export function StageView<View, Event, Board extends Startable>(
  props: Props<View, Event, Board>,
): JSX.Element {
  const { client, label, makeBoard } = props;
  const host = useRef<HTMLDivElement>(null);
  const [state, setState] = useState<'loading' | 'ready' | 'failed'>('loading');
  useEffect(() => {
    let isMounted = true;
    let close = (): void => {
      isMounted = false;
    };
    PixiStage.create(host.current as HTMLElement, client.animationClock).then(
      (stage) => {
        if (!isMounted) return stage.destroy();
        const board = makeBoard(stage);
        const stop = board.start();
        const animator = animatorOf(props, board);
        if (animator) client.animateWith(animator);
        client.stage.value = stage;
        setState('ready');
        close = () => {
          if (animator) client.animateWith(undefined);
          client.stage.value = undefined;
          stop();
          stage.destroy();
        };
      },
      (error) => {
        setState('failed');
        // The shell knows what to offer if it was a file that could not be fetched.
        throw error;
      },
    );
    return () => close();
  }, [client]);
  return (
    <div
      class="stage"
      ref={host}
      role="application"
      aria-label={label}
      aria-busy={state === 'loading'}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it answers to the arrow keys.
      tabIndex={0}
    >
      {state === 'failed' && <p role="alert">The board could not be drawn.</p>}
    </div>
  );
}
