// The layout is that of 0.1.0, with commands and results under keys of their own. The database therefore
// needs no upgrade, which an open tab would block, and a tab of either version sees the other's writes.
import { promisifyRequest } from 'idb-keyval';
import { STORAGE_NAME } from '../engine/util/project.ts';
import { type Address, addressFrom, keyOf } from '../session/address.ts';
import type { ListedMatch, ListedResult, MatchStore, MatchSummary } from '../session/store.ts';

const OBJECTS = 'matches';

/** A sequence number, in base 36. 0.1.0 wrote a random one. */
interface Stamped {
  readonly stamp: string;
}

interface Label extends Omit<ListedMatch, 'id'>, Stamped {
  readonly address: Address;
}

interface Save extends Stamped {
  readonly text: string;
}

const stampOf = (sequence: number): string => sequence.toString(36);
const sequenceOf = ({ stamp }: Stamped): number => Number.parseInt(stamp, 36);
const labelKey = (id: string): string => `label ${id}`;
const saveKey = (id: string): string => `save ${id}`;
const keysOfKind = (kind: string): IDBKeyRange => IDBKeyRange.bound(`${kind} `, `${kind}!`);
const commandKeys = (id: string, first = 0, last = Number.POSITIVE_INFINITY): IDBKeyRange =>
  IDBKeyRange.bound([id, first], [id, last]);

let connection: Promise<IDBDatabase> | undefined;

async function connect(): Promise<IDBDatabase> {
  const request = indexedDB.open(STORAGE_NAME);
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

async function putSummary(
  objects: IDBObjectStore,
  id: string,
  { result, ...summary }: MatchSummary,
  { stamp, savedAt }: Pick<Label, 'stamp' | 'savedAt'>,
): Promise<void> {
  const isScored = result !== undefined;
  const label: Label = { ...summary, isScored, address: addressFrom(id), savedAt, stamp };
  objects.put(label, labelKey(id));
  if (!isScored) return;
  // An address whose match was deleted can be played again, to another end.
  const key = `result ${id} ${result.hash}`;
  const listed: ListedResult = { ...result, id, endedAt: savedAt };
  if ((await promisifyRequest(objects.count(key))) === 0) objects.put(listed, key);
}

/** Deletes whatever lies under the keys, and returns it. */
async function take(
  objects: IDBObjectStore,
  keys: string | IDBKeyRange,
): Promise<{ key: IDBValidKey; value: unknown }[]> {
  const found = await promisifyRequest(objects.getAllKeys(keys));
  const values = await promisifyRequest(objects.getAll(keys));
  objects.delete(keys);
  return found.map((key, place) => ({ key, value: values[place] }));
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
        await putSummary(objects, id, summary, { stamp, savedAt: Date.now() });
        return true;
      },
      summary.isOver ? 'strict' : 'relaxed',
    ),

  compact: (id, sequence, text) =>
    transact('readwrite', async (objects) => {
      const last = await labelOf(objects, id);
      if (last && sequenceOf(last) === sequence) putSave(objects, id, { text, stamp: last.stamp });
    }),

  score: (id, sequence, result) =>
    transact('readwrite', async (objects) => {
      const last = await labelOf(objects, id);
      if (last && sequenceOf(last) === sequence)
        await putSummary(objects, id, { ...last, result }, last);
    }),

  list: () =>
    transact('readonly', async (objects) => {
      const labels = await promisifyRequest<Label[]>(objects.getAll(keysOfKind('label')));
      return labels
        .map(({ address, stamp: _, ...listed }) => ({ ...listed, id: keyOf(address) }))
        .sort((a, b) => b.savedAt - a.savedAt);
    }),

  results: () =>
    transact('readonly', (objects) => promisifyRequest(objects.getAll(keysOfKind('result')))),

  async remove(id) {
    const removed = await transact('readwrite', (objects) =>
      Promise.all([labelKey(id), saveKey(id), commandKeys(id)].map((keys) => take(objects, keys))),
    );
    return () =>
      transact('readwrite', async (objects) => {
        if ((await labelOf(objects, id)) !== undefined) return;
        for (const { key, value } of removed.flat()) objects.put(value, key);
      });
  },
};

/** Content changes that are too long for an address, by the name that stands for them there. */
export const changeStore = {
  read: (name: string): Promise<readonly string[] | undefined> =>
    transact('readonly', (objects) => promisifyRequest(objects.get(`changes ${name}`))),
  write: (name: string, sets: readonly string[]): Promise<unknown> =>
    transact('readwrite', (objects) => promisifyRequest(objects.put(sets, `changes ${name}`))),
};
