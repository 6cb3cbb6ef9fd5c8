// Opening matches. A worker serves one page, which has one match open at a time.
import { type ProxyMarked, proxy, type Remote, releaseProxy } from 'comlink';
import { assignmentOf } from '../engine/content/differences.ts';
import { gameOf } from '../engine/content/documents.ts';
import { changesIn } from '../engine/content/load.ts';
import { readMatchFile } from '../engine/history/files.ts';
import { History } from '../engine/history/history.ts';
import {
  describeRecovery,
  type Loaded,
  readSave,
  saveText,
  writeSave,
} from '../engine/history/save.ts';
import { loadGame, loadGameToShow } from '../project/rules.ts';
import {
  type Address,
  addressOf,
  BRANCH,
  FROM_FILE,
  isFromFile,
  keyOf,
  randomWord,
} from '../session/address.ts';
import { whyUnranked } from '../session/scoring.ts';
import type { StoredMatch } from '../session/store.ts';
import { withTimeout } from '../session/timeout.ts';
import { matchStore } from '../storage/indexed-db.ts';
import {
  documentOf,
  load,
  type OpenMode,
  playersOf,
  playersToPlayOn,
  readStored,
  recover,
  sourceOf,
  unsaved,
  warningOf,
} from './loading.ts';
import { LocalMatch, type PageListener } from './local-match.ts';

/** A match from a file, which the page is to open next. */
export interface AddedMatch {
  readonly address: Address;
  readonly isOver: boolean;
  readonly warning: string | undefined;
}

let current: LocalMatch | undefined;
let currentPage: PageListener | undefined;
/** A match for the page to open next, in place of what is stored up to change number `sequence`. */
let pending: { key: string; sequence: number; loaded: Loaded } | undefined;

/** Holds a history under a new address, for the page to open next. */
export function holdForOpening(like: Address, history: History, mark = ''): Address {
  const address = { ...like, match: (isFromFile(like) ? FROM_FILE : '') + mark + randomWord() };
  pending = { key: keyOf(address), sequence: 0, loaded: unsaved(history) };
  return address;
}

/** Holds a match for the page to open next, in place of what is stored. */
export function holdInPlace(address: Address, { sequence }: StoredMatch, loaded: Loaded): void {
  pending = { key: keyOf(address), sequence, loaded };
}

function add(loaded: Loaded): AddedMatch {
  const { history, players: named = playersToPlayOn(history) } = loaded;
  const { game, setup, match } = history;
  const players = playersOf(game, named.length === setup.seats ? named : [], setup.seats);
  // The set-up is in the address, so that whoever is sent it without the file can be offered that.
  const { seed, options } = setup;
  const sets = changesIn(setup.content).map(assignmentOf);
  const like = addressOf(game.id, { seed, players, options, sets, match: FROM_FILE });
  return { address: holdForOpening(like, history), isOver: match.over, warning: warningOf(loaded) };
}

/** Resumes or starts a match. Each has its own proxy, so a late call never reaches the next. */
export async function openMatch(
  address: Address,
  mode: OpenMode,
  page: PageListener,
): Promise<LocalMatch & ProxyMarked> {
  await current?.close();
  // The two threads hold each other's ends of a match, which neither would ever collect by itself.
  (currentPage as Remote<PageListener> | undefined)?.[releaseProxy]();
  currentPage = page;
  const id = keyOf(address);
  const game = await loadGameToShow(address.game);
  let unreadable: unknown;
  const stored = await withTimeout(matchStore.read(id)).catch((cause) => {
    unreadable = cause;
    return undefined;
  });
  const sequence = stored?.sequence ?? 0;
  const held = pending?.key === id && pending.sequence === sequence ? pending.loaded : undefined;
  const loaded = held ?? load(game, address, stored, mode);
  const { history } = loaded;
  current = new LocalMatch(
    {
      id,
      history,
      players: playersOf(game, loaded.players ?? address.players, history.setup.seats),
      store: matchStore,
      sequence,
      // New commands must not be stored behind ones that can no longer be played.
      needsSave: held !== undefined || loaded.unplayed !== undefined,
      isReplay: mode === 'replay',
      isUnranked: whyUnranked(address) !== undefined,
      warning: held ? undefined : warningOf(loaded),
      openBranch: (branch, players) => holdForOpening({ ...address, players }, branch, BRANCH),
    },
    () => (currentPage === page ? page : undefined),
  );
  if (unreadable !== undefined) current.room.recorder.fail(unreadable);
  return proxy(current);
}

/** Starts the open match again from its own set-up, which a file may have given, at a new address. */
export function restartMatch(address: Address): Address {
  if (current === undefined || !isFromFile(address)) return { ...address, match: randomWord() };
  const { game, setup } = current.room.history;
  return holdForOpening(address, new History(game, setup));
}

/** Gives a save or scenario an address of its own. */
export async function addMatch(file: File): Promise<AddedMatch> {
  const matchFile = readMatchFile(await sourceOf(file));
  return add(matchFile.open(await loadGame(matchFile.game)));
}

/** For a save that is refused, in a file or in the store: what its log alone would give. */
export async function offerRecovery(from: File | Address): Promise<string | undefined> {
  try {
    return describeRecovery(await recover(from instanceof File ? from : await readStored(from)));
  } catch {
    return undefined;
  }
}

export async function recoverFile(file: File): Promise<AddedMatch> {
  return add(await recover(file));
}

export async function recoverStored(address: Address): Promise<void> {
  const stored = await readStored(address);
  holdInPlace(address, stored, await recover(stored));
}

/** A save in which the state is that after the last command. */
export async function wholeSave(stored: StoredMatch): Promise<string> {
  const document = documentOf(stored);
  const { history, players } = readSave(await loadGame(gameOf(document, 'save')), document);
  return saveText(writeSave(history, players));
}
