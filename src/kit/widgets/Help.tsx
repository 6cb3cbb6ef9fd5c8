import type { JSX } from 'preact';
import { Explained } from './Explained.tsx';
import { Icon } from './Icon.tsx';

/** Short named paragraphs, for a help screen. */
export function HelpEntries({
  entries,
}: {
  entries: readonly { name: string; text: string; icon?: string }[];
}): JSX.Element {
  return (
    <>
      {entries.map(({ name, text, icon }) => (
        <p key={name} class="line">
          {icon && <Icon name={icon} />}
          <span>
            <b>{name}.</b> <Explained text={text} />
          </span>
        </p>
      ))}
    </>
  );
}

/** For a help screen: each key, and what it does. */
export function HelpKeys({ keys }: { keys: Readonly<Record<string, string>> }): JSX.Element {
  return (
    <>
      <h3>Keys</h3>
      <p class="keys">
        {Object.entries(keys).map(([key, what]) => (
          <span key={key}>
            <kbd>{key}</kbd> {what}
          </span>
        ))}
      </p>
    </>
  );
}
