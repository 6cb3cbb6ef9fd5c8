import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { LogLine, Table } from '../table.ts';
import { Icon } from './Icon.tsx';
import { Panel } from './Panel.tsx';

/** Within this many pixels of the end, the reader is taken to be following along. */
const FOLLOWING_SLACK = 40;

export function Line({ line }: { line: LogLine }): JSX.Element {
  return (
    <p class={`line seat-${line.seat ?? 'none'} ${line.isHeading ? 'heading' : ''}`}>
      {line.icon && <Icon name={line.icon} />}
      <span>
        {line.text}
        {line.detail && <small> {line.detail}</small>}
      </span>
    </p>
  );
}

export function Log({ log }: Pick<Table, 'log'>): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null);
  const isFollowing = useRef(true);
  const follow = (): void => {
    if (isFollowing.current) scroller.current?.scrollTo(0, scroller.current.scrollHeight);
  };
  useLayoutEffect(follow);
  useLayoutEffect(() => {
    const resizes = new ResizeObserver(follow);
    resizes.observe(scroller.current as Element);
    return () => resizes.disconnect();
  }, []);
  const onScroll = ({ currentTarget: box }: { currentTarget: HTMLElement }): void => {
    isFollowing.current = box.scrollHeight - box.scrollTop - box.clientHeight < FOLLOWING_SLACK;
  };
  return (
    <Panel title="Log" icon="quill-ink" class="log">
      <div
        ref={scroller}
        class="scrolls"
        role="log"
        aria-label="What has happened"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it answers to the arrow keys.
        tabIndex={0}
        onScroll={onScroll}
      >
        {log.value.map((line) => (
          <Line key={line.key} line={line} />
        ))}
      </div>
    </Panel>
  );
}
