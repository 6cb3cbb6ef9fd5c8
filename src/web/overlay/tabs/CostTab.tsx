import type { JSX } from 'preact';
import { useOverlayQuery } from '../client.ts';
import { Section, type TabProps } from '../parts.tsx';

const WORK: Readonly<Record<string, string>> = {
  command: 'A command, with its log entry',
  bot: "A bot's decision",
  snapshot: 'Making a snapshot',
  answer: 'From input to snapshot',
  frame: 'Script time of a frame',
};

/** Typed arrays count as they are sent; the rest as JSON, which is close to what is copied. */
function bytesOf(value: unknown): number {
  let packed = 0;
  const text = JSON.stringify(value, (_, part) => {
    if (!ArrayBuffer.isView(part)) return part;
    packed += part.byteLength;
    return undefined;
  });
  return packed + text.length;
}

function kilobytes(bytes: number): string {
  return `${(bytes / 1000).toFixed(1)} kB`;
}

export function CostTab({ overlay }: TabProps): JSX.Element | null {
  const { client } = overlay;
  const costs = useOverlayQuery(overlay, '', (service) => service.costs());
  if (costs === undefined) return null;
  const stopwatches = {
    ...costs.stopwatches,
    answer: client.latency.spread(),
    frame: client.animationClock.frameClock.spread(),
  };
  const sent = client.lastMessage;
  const bytesIn = (part: 'view' | 'events' | 'legal'): number => bytesOf(sent[part]);
  const sizes = {
    'The last snapshot, as sent': bytesOf(sent),
    '… its view': bytesIn('view'),
    '… its events': bytesIn('events'),
    '… its legal commands': bytesIn('legal'),
    'The whole state': costs.stateBytes,
  };
  return (
    <>
      <Section title="Milliseconds, over the latest of each">
        <table>
          <thead>
            <tr>
              {['Work', 'Count', 'Median', '95%', 'Most'].map((title) => (
                <th key={title}>{title}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {Object.entries(stopwatches).map(([name, { samples, median, p95, max }]) => (
              <tr key={name}>
                <th>{WORK[name]}</th>
                <td>{samples}</td>
                {[median, p95, max].map((ms, place) => (
                  <td key={place}>{samples > 0 ? ms.toFixed(1) : '–'}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <p class="hint">The browser rounds its clock to 0.1 ms or more.</p>
      </Section>
      <Section title="Sizes">
        {Object.entries(sizes).map(([label, bytes]) => (
          <div key={label} class="row">
            <span>{label}</span>
            <b>{kilobytes(bytes)}</b>
          </div>
        ))}
      </Section>
    </>
  );
}
