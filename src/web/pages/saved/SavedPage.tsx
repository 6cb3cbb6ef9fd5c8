import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { FileButton, LinkButton } from '../../../kit/widgets/Button.tsx';
import { GAME_CARDS } from '../../../project/screens.ts';
import { matchStore } from '../../../storage/indexed-db.ts';
import { openFile } from '../../files.ts';
import { warn } from '../../notices.tsx';
import { listStored, type StoredGame, storeEarlierResults } from '../../stored.ts';
import { useLoaded } from '../../use-loaded.ts';
import { Choices } from '../OptionField.tsx';
import { TroublePage } from '../TroublePage.tsx';
import { SavedGame } from './SavedGame.tsx';
import '../../../../assets/styles/lists.css';

/** A game that has left the store. It keeps its place in the list until the tab closes. */
interface Deletion {
  readonly game: StoredGame;
  restore(): Promise<void>;
}

const ALL = '';
const deletions = new Map<string, Deletion>();
// Outside the page, so that Back from a game finds the same place.
const shownGame = signal(ALL);
let scrolled = 0;

/** Newest first, with the deleted ones in their places. */
async function listRows(): Promise<{ game: StoredGame; restore?: Deletion['restore'] }[]> {
  const stored = await listStored();
  for (const { id } of stored) deletions.delete(id);
  return [...stored.map((game) => ({ game })), ...deletions.values()].sort(
    (a, b) => b.game.savedAt - a.game.savedAt || a.game.id.localeCompare(b.game.id),
  );
}

async function remove(game: StoredGame): Promise<void> {
  await storeEarlierResults([game]);
  const restore = await matchStore.remove(game.id);
  // A second press, before the row has changed, finds nothing to remove.
  if (!deletions.has(game.id)) deletions.set(game.id, { game, restore });
}

export function SavedPage(): JSX.Element {
  const [changes, setChanges] = useState(0);
  const { value: rows, error } = useLoaded(String(changes), listRows);
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => void list.current?.scrollTo(0, scrolled), [rows === undefined]);
  if (error !== undefined)
    return <TroublePage title="Saved games cannot be read" message={error} />;
  const change = (work: Promise<void>): void => {
    work.then(() => setChanges((count) => count + 1), warn);
  };
  const choices = [...GAME_CARDS].map(([id, { title }]) => ({ id, label: title }));
  const shown = rows?.filter(({ game }) => [ALL, game.address.game].includes(shownGame.value));
  return (
    <main class="listing">
      <header class="bar">
        <LinkButton kind="quiet" icon="house" label="Home" href="#/" />
        <h1>Saved games</h1>
        <p>They are kept in this browser only. Export one to keep it or pass it on.</p>
        <FileButton onFile={openFile}>Open a save or scenario</FileButton>
      </header>
      <div class="saved parchment">
        <Choices
          isInline
          spec={{ label: 'Show', choices: [{ id: ALL, label: 'All games' }, ...choices] }}
          value={shownGame.value}
          onChange={(id) => {
            shownGame.value = id;
          }}
        />
        {shown?.length === 0 && (
          <p class="note">Nothing here yet. A game is saved as you play it.</p>
        )}
        <ul
          ref={list}
          class="scrolls"
          onScroll={({ currentTarget }) => {
            scrolled = currentTarget.scrollTop;
          }}
        >
          {shown?.map(({ game, restore }) => (
            <SavedGame
              key={game.id}
              game={game}
              isDeleted={restore !== undefined}
              onToggle={() => change(restore ? restore() : remove(game))}
            />
          ))}
        </ul>
      </div>
    </main>
  );
}
