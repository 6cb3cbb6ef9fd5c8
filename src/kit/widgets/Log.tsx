import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { LogLine, MatchClient } from '../client.ts';
import { Explained } from './Explained.tsx';
import { Icon } from './Icon.tsx';
import { Panel } from './Panel.tsx';
import { ScrollArea } from './ScrollArea.tsx';

/** Within this many pixels of the end, the reader is taken to be following along. */
const FOLLOWING_SLACK = 40;

export function Line({ line }: { line: LogLine }): JSX.Element {
  return (
    <p
      class={`line seat-${line.seat ?? 'none'} ${line.isHeading ? 'heading' : ''}`}
      title={line.ts === undefined ? undefined : new Date(line.ts).toLocaleTimeString()}
    >
      {line.icon && <Icon name={line.icon} />}
      <span>
        <Explained text={line.text} />
        {line.detail && (
          <small>
            {' '}
            <Explained text={line.detail} />
          </small>
        )}
      </span>
    </p>
  );
}

export function Log({ log }: Pick<MatchClient, 'log'>): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null);
  const isFollowing = useRef(true);
  const followedTo = useRef(0);
  const follow = (): void => {
    const box = scroller.current;
    if (!isFollowing.current || box === null) return;
    box.scrollTo(0, box.scrollHeight);
    followedTo.current = box.scrollTop;
  };
  useLayoutEffect(follow);
  useLayoutEffect(() => {
    const resizes = new ResizeObserver(follow);
    resizes.observe(scroller.current as Element);
    return () => resizes.disconnect();
  }, []);
  const onScroll = ({ currentTarget: box }: { currentTarget: HTMLElement }): void => {
    // Lines may have been added since the scroll that this reports, so only going up counts as leaving.
    const isAtEnd = box.scrollHeight - box.scrollTop - box.clientHeight < FOLLOWING_SLACK;
    isFollowing.current = isAtEnd || (isFollowing.current && box.scrollTop >= followedTo.current);
  };
  return (
    <Panel title="Log" icon="quill-ink" class="log">
      <ScrollArea boxRef={scroller} role="log" aria-label="What has happened" onScroll={onScroll}>
        {log.value.map((line) => (
          <Line key={line.key} line={line} />
        ))}
      </ScrollArea>
    </Panel>
  );
}
