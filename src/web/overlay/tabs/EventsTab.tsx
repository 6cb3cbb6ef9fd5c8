import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Roll } from '../../../engine/dice.ts';
import type { GameEvent } from '../../../engine/state/declaration.ts';
import { useOverlayQuery } from '../client.ts';
import { ActionButton, type TabProps } from '../parts.tsx';

function fieldsOf({ type: _, ...fields }: GameEvent): string {
  return Object.entries(fields)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}: ${JSON.stringify(value).replaceAll('"', '')}`)
    .join(', ');
}

function rollLine({ sides, value, purpose, stream, scripted }: Roll): {
  head: string;
  text?: string;
  small: string;
} {
  return {
    head: `d${sides} → ${value}`,
    text: purpose,
    small: `stream ${stream}${scripted ? ', forced' : ''}`,
  };
}

/** The event stream and the dice audit, newest first. */
export function EventsTab({ overlay }: TabProps): JSX.Element {
  const [type, setType] = useState('');
  const [query, setQuery] = useState('');
  const { client, seatNames } = overlay;
  const { view } = client.snapshot.value;
  const types = useOverlayQuery(overlay, '', (service) => service.eventTypes()) ?? [];
  const entries =
    useOverlayQuery(overlay, type, (service) => service.entries(type || undefined)) ?? [];
  const has = (...texts: (string | undefined)[]): boolean =>
    texts.join(' ').toLowerCase().includes(query.trim().toLowerCase());
  const shown = entries.flatMap((chapter) => {
    const lines = [
      ...chapter.rolls.map(rollLine),
      ...chapter.events.map((event) => ({
        head: event.type,
        text: client.screen.narrate(event, view)?.text,
        small: fieldsOf(event),
      })),
    ].filter(({ head, text, small }) => has(chapter.text, head, text, small));
    return lines.length > 0 || has(chapter.text) ? [{ ...chapter, lines }] : [];
  });
  return (
    <>
      <div class="row">
        <select
          aria-label="Type of event"
          value={type}
          onChange={(event) => setType(event.currentTarget.value)}
        >
          <option value="">Everything</option>
          {types.map((each) => (
            <option key={each.type} value={each.type}>
              {each.name} ({each.count})
            </option>
          ))}
        </select>
        <input
          type="search"
          class="wide"
          aria-label="Filter the events"
          placeholder="Filter these"
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
      </div>
      <ol aria-label="Events">
        {shown.map(({ at, seat, text, lines }) => (
          <li key={at} class="chapter">
            <ActionButton kind="link" tip="Wind the match to here" onPress={() => client.seek(at)}>
              {at}. {seat >= 0 && `${seatNames[seat]}: `}
              {text}
            </ActionButton>
            {lines.map(({ head, text: words, small }, place) => (
              <p key={place}>
                <b>{head}</b> {words} <small>{small}</small>
              </p>
            ))}
          </li>
        ))}
      </ol>
      <p class="hint">
        These are the latest before the place on the timeline. Wind back for earlier ones.
      </p>
    </>
  );
}
