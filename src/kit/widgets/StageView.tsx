import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Snapshot } from '../../engine/snapshot.ts';
import type { MatchClient } from '../client.ts';
import type { Startable } from '../lifecycle.ts';
import { PixiStage } from '../stage/stage.ts';

interface Props<View, Event, Board> {
  client: MatchClient<View, Event>;
  label: string;
  makeBoard(stage: PixiStage): Board;
  /** Leave it out if something else animates the match. */
  animate?(board: Board, snapshot: Snapshot<View, Event>): Promise<void>;
}

/** A game's board on a stage, animating the match's snapshots. */
export function StageView<View, Event, Board extends Startable>({
  client,
  label,
  makeBoard,
  animate,
}: Props<View, Event, Board>): JSX.Element {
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
        if (animate) client.animateWith((snapshot) => animate(board, snapshot));
        client.stage.value = stage;
        setState('ready');
        close = () => {
          if (animate) client.animateWith(undefined);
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
