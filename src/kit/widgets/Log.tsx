import type { JSX } from 'preact';
import type { LogLine, MatchClient } from '../client.ts';
import { Explained } from './Explained.tsx';
import { Icon } from './Icon.tsx';
import { Panel } from './Panel.tsx';
import { ScrollArea } from './ScrollArea.tsx';

/** One line as the log shows it, for use elsewhere. */
export function LogEntry({ line }: { line: LogLine }): JSX.Element {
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

/** The panel of what has happened, in the words of the screen's `narrate`. */
export function Log({ log }: Pick<MatchClient, 'log'>): JSX.Element {
  return (
    <Panel title="Log" icon="quill-ink" class="log">
      <ScrollArea role="log" aria-label="What has happened">
        <div>
          {log.value.map((line) => (
            <LogEntry key={line.key} line={line} />
          ))}
        </div>
      </ScrollArea>
    </Panel>
  );
}
