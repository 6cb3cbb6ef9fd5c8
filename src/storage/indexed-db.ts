// The layout is that of 0.1.0, with commands added under keys of their own. The database therefore
// needs no upgrade, which an open tab would block, and a tab of either version sees the other's writes.
import { promisifyRequest } from 'idb-keyval';
import { type Address, addressFrom, keyOf } from '../session/address.ts';
import type { MatchStore, MatchSummary } from '../session/store.ts';

const DATABASE = 'turnwright';
const OBJECTS = 'matches';

/** A sequence number, in base 36. 0.1.0 wrote a random one. */
interface Stamped {
  readonly stamp: string;
}

interface Label extends MatchSummary, Stamped {
  readonly address: Address;
  readonly savedAt: number;
}

interface Save extends Stamped {
  readonly text: string;
}

const stampOf = (sequence: number): string => sequence.toString(36);
const sequenceOf = ({ stamp }: Stamped): number => Number.parseInt(stamp, 36);
const labelKey = (id: string): string => `label ${id}`;
const saveKey = (id: string): string => `save ${id}`;
const commandKeys = (id: string, first = 0, last = Number.POSITIVE_INFINITY): IDBKeyRange =>
  IDBKeyRange.bound([id, first], [id, last]);

let connection: Promise<IDBDatabase> | undefined;

async function connect(): Promise<IDBDatabase> {
  const request = indexedDB.open(DATABASE);
  request.onupgradeneeded = () => request.result.createObjectStore(OBJECTS);
  const database = await promisifyRequest(request);
  // A later version's upgrade is not blocked, and after it, or after a clearing, this connects again.
  database.onversionchange = database.onclose = () => {
    database.close();
    connection = undefined;
  };
  return database;
}

/**
 * Resolves once the work is committed. A `relaxed` commit has reached the operating system, so it
 * outlives the browser; a `strict` one waits for the disk, so it outlives a power cut too.
 */
async function transact<Result>(
  mode: IDBTransactionMode,
  work: (objects: IDBObjectStore) => Promise<Result>,
  durability: IDBTransactionDurability = 'relaxed',
): Promise<Result> {
  connection ??= connect().catch((error) => {
    connection = undefined;
    throw error;
  });
  const transaction = (await connection).transaction(OBJECTS, mode, { durability });
  return new Promise((resolve, reject) => {
    const result = work(transaction.objectStore(OBJECTS));
    transaction.oncomplete = () => resolve(result);
    transaction.onabort = () => reject(transaction.error ?? new Error('The write was aborted.'));
    result
      .then(
        () => transaction.commit(),
        (error) => {
          reject(error);
          transaction.abort();
        },
      )
      .catch(reject);
  });
}

function labelOf(objects: IDBObjectStore, id: string): Promise<Label | undefined> {
  return promisifyRequest(objects.get(labelKey(id)));
}

function putSave(objects: IDBObjectStore, id: string, save: Save): void {
  objects.put(save, saveKey(id));
  objects.delete(commandKeys(id));
}

export const matchStore: MatchStore = {
  read: (id) =>
    transact('readonly', async (objects) => {
      const label = await labelOf(objects, id);
      const save = await promisifyRequest<Save | undefined>(objects.get(saveKey(id)));
      if (label === undefined || save === undefined) return undefined;
      const [first, sequence] = [sequenceOf(save) + 1, sequenceOf(label)];
      const batches: string[][] =
        first <= sequence
          ? await promisifyRequest(objects.getAll(commandKeys(id, first, sequence)))
          : [];
      return { sequence, save: save.text, commands: batches.flat() };
    }),

  append: (id, sequence, change, summary) =>
    transact(
      'readwrite',
      async (objects) => {
        const last = await labelOf(objects, id);
        if (last ? sequenceOf(last) !== sequence - 1 : !('save' in change)) return false;
        const stamp = stampOf(sequence);
        if ('save' in change) putSave(objects, id, { text: change.save, stamp });
        else objects.put(change.commands, [id, sequence]);
        const label: Label = { ...summary, address: addressFrom(id), savedAt: Date.now(), stamp };
        objects.put(label, labelKey(id));
        return true;
      },
      summary.isOver ? 'strict' : 'relaxed',
    ),

  compact: (id, sequence, text) =>
    transact('readwrite', async (objects) => {
      const last = await labelOf(objects, id);
      if (last && sequenceOf(last) === sequence) putSave(objects, id, { text, stamp: last.stamp });
    }),

  list: () =>
    transact('readonly', async (objects) => {
      const labels = await promisifyRequest<Label[]>(
        objects.getAll(IDBKeyRange.bound('label ', 'label!')),
      );
      return labels
        .map(({ address, stamp: _, ...listed }) => ({ ...listed, id: keyOf(address) }))
        .sort((a, b) => b.savedAt - a.savedAt);
    }),

  remove: (id) =>
    transact('readwrite', async (objects) => {
      for (const key of [labelKey(id), saveKey(id), commandKeys(id)]) objects.delete(key);
    }),
};
