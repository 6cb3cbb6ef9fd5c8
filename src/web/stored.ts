// The page's own dealings with the store. The worker writes the matches.
import { signal } from '@preact/signals';
import { type Address, addressFrom } from '../session/address.ts';
import { type ListedMatch, NOT_STORED, type StoredMatch, saveTextOf } from '../session/store.ts';
import { matchStore } from '../storage/indexed-db.ts';
import { downloadSave } from './files.ts';
import { simulation, withSpareWorker } from './simulation.ts';

export interface StoredGame extends ListedMatch {
  readonly address: Address;
}

/** Whether the browser has promised not to clear the store when it wants the room; undefined until known. */
export const isPersistent = signal<boolean | undefined>(undefined);

/** `persist` asks for the promise, which some browsers put to the user; `persisted` only looks. */
export async function checkPersistence(how: 'persist' | 'persisted'): Promise<void> {
  // A page that is served without HTTPS has no `navigator.storage`.
  isPersistent.value = (await navigator.storage?.[how]().catch(() => false)) ?? false;
}

export async function listStored(): Promise<StoredGame[]> {
  return (await matchStore.list()).map((match) => ({ ...match, address: addressFrom(match.id) }));
}

/** Stores the results of those games that 0.1.0 left finished. One that is damaged has none. */
export async function storeEarlierResults(games: readonly StoredGame[]): Promise<void> {
  for (const { address, isOver, hasHuman, isScored } of games) {
    if (isOver && hasHuman && isScored === undefined)
      await simulation()
        .storeResult(address)
        .catch(() => undefined);
  }
}

/** The main worker may be the one that has hung. If no other answers either, the store's own text will do. */
async function textOf(stored: StoredMatch): Promise<string> {
  if (stored.commands.length === 0) return stored.save;
  return withSpareWorker((service) => service.wholeSave(stored)).catch(() => saveTextOf(stored));
}

/** Downloads a match as far as its last stored command. */
export async function exportStored(id: string): Promise<void> {
  const stored = await matchStore.read(id);
  if (stored === undefined) throw new Error(NOT_STORED);
  downloadSave(addressFrom(id), await textOf(stored));
}
