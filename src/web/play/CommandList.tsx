import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { LocalClient } from './local-client.ts';

/** Every legal command in words. It is out of sight until the keyboard reaches it. */
export function CommandList({ client }: { client: LocalClient }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { legal, view, cards } = client.snapshot.value;
  return (
    <details class="commands parchment" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        Legal commands ({cards === 'covered' ? 'show your cards first' : legal.length})
      </summary>
      <ul aria-label="Legal commands">
        {isOpen &&
          legal.map((command) => (
            <li key={command}>
              <button
                type="button"
                data-command={command}
                onClick={(event) => {
                  // The button is about to go, and the focus must not go with it.
                  event.currentTarget.closest('details')?.querySelector('summary')?.focus();
                  client.submit([command]);
                }}
              >
                {client.screen.describe(command, view)}
              </button>
            </li>
          ))}
      </ul>
    </details>
  );
}
