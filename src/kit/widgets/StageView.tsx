import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Stage } from '../stage/stage.ts';
import type { Timeline } from '../timeline.ts';

interface Props {
  timeline: Timeline;
  label: string;
  /** Fills the stage, and returns how to let go of it. */
  onReady(stage: Stage): () => void;
}

export function StageView({ timeline, label, onReady }: Props): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const [state, setState] = useState<'loading' | 'ready' | 'failed'>('loading');
  useEffect(() => {
    let isWanted = true;
    let close = (): void => {
      isWanted = false;
    };
    Stage.create(host.current as HTMLElement, timeline).then(
      (stage) => {
        if (!isWanted) return stage.destroy();
        const release = onReady(stage);
        setState('ready');
        close = () => {
          release();
          stage.destroy();
        };
      },
      () => setState('failed'),
    );
    return () => close();
  }, [timeline]);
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
      {state === 'failed' && <p role="alert">This browser cannot draw the board.</p>}
    </div>
  );
}
