// Autosaves in IndexedDB. The worker writes them; the home page lists them.
import { createStore, delMany, get, promisifyRequest, type UseStore } from 'idb-keyval';
import { type Address, keyOf, randomWord } from './address.ts';

/** Games that are over, or only watched, are dropped once there are this many newer ones. */
const MOST_SPENT_GAMES = 20;

/** What the home page shows of a saved match. */
export interface Label {
  readonly address: Address;
  readonly commands: number;
  readonly isOver: boolean;
  readonly hasHuman: boolean;
  readonly savedAt: number;
  /** New with every write, so that a tab can tell when another has written since. */
  readonly stamp: string;
}

const store: UseStore = createStore('turnwright', 'matches');
const labelKey = (address: Address): string => `label ${keyOf(address)}`;
const saveKey = (address: Address): string => `save ${keyOf(address)}`;

export async function fetchSave(
  address: Address,
): Promise<{ text: string; stamp: string } | undefined> {
  return get(saveKey(address), store);
}

/** Writes unless another tab has since `lastStamp`. Returns the new stamp if it did write. */
export async function shelve(
  facts: Omit<Label, 'savedAt' | 'stamp'>,
  text: string,
  lastStamp: string | undefined,
): Promise<string | undefined> {
  return store('readwrite', async (matches) => {
    const { address } = facts;
    const current = await promisifyRequest<Label | undefined>(matches.get(labelKey(address)));
    if (current !== undefined && current.stamp !== lastStamp) return undefined;
    const stamp = randomWord();
    // The large one first: if it is refused on the spot, no label speaks of a save that is not there.
    matches.put({ text, stamp }, saveKey(address));
    matches.put({ ...facts, savedAt: Date.now(), stamp }, labelKey(address));
    await promisifyRequest(matches.transaction);
    return stamp;
  });
}

/** Newest first. */
export async function listShelf(): Promise<Label[]> {
  const labels = await store('readonly', (matches) =>
    promisifyRequest<Label[]>(matches.getAll(IDBKeyRange.bound('label ', 'label!'))),
  );
  return labels.sort((a, b) => b.savedAt - a.savedAt);
}

export async function discard(address: Address): Promise<void> {
  return delMany([labelKey(address), saveKey(address)], store);
}

/** A person's unfinished game is never dropped, and watched games never push out played ones. */
export async function tidyShelf(): Promise<void> {
  const labels = await listShelf();
  const spent = [
    labels.filter(({ hasHuman, isOver }) => hasHuman && isOver),
    labels.filter(({ hasHuman }) => !hasHuman),
  ].flatMap((kind) => kind.slice(MOST_SPENT_GAMES));
  await Promise.all(spent.map(({ address }) => discard(address)));
}
