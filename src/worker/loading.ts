import {
  checkFileSize,
  type Document,
  decodeSource,
  gameOf,
  parseJson,
  type Source,
} from '../engine/content/documents.ts';
import { readLayers } from '../engine/content/load.ts';
import { InputError, knownName } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { History } from '../engine/history/history.ts';
import { type Loaded, type Recovered, readSave, recoverSave } from '../engine/history/save.ts';
import { configureMatch, type MatchConfig, setupFor } from '../engine/setup.ts';
import { HUMAN } from '../engine/snapshot.ts';
import { DEFAULT_BOT } from '../lab/defaults.ts';
import { loadGame } from '../project/rules.ts';
import { type Address, ALL_BOTS, isBranch, isFromFile, keyOf } from '../session/address.ts';
import { NOT_STORED, type StoredMatch, saveTextOf } from '../session/store.ts';
import { matchStore } from '../storage/indexed-db.ts';

export type OpenMode = 'play' | 'replay';

export function playersOf(
  game: Game,
  given: readonly string[],
  seats = game.seats.default,
): string[] {
  if (given.length > 1 || (given.length === 1 && given[0] !== ALL_BOTS)) {
    return given.map((name) => knownName('player', name, [HUMAN, ...Object.keys(game.bots)]));
  }
  return Array.from({ length: seats }, (_, seat) =>
    seat === 0 && given.length === 0 ? HUMAN : DEFAULT_BOT,
  );
}

/** For a file that names none. A person has the seat that is to play, so that no bot moves first. */
export function playersToPlayOn({ match, setup }: History): string[] {
  return Array<string>(setup.seats)
    .fill(DEFAULT_BOT)
    .with(match.over ? 0 : match.seat, HUMAN);
}

export function configOf(game: Game, { players, options, sets }: Address): MatchConfig {
  return configureMatch(game, {
    seats: playersOf(game, players).length,
    options,
    layers: readLayers(game, [], sets),
  });
}

export async function sourceOf(file: File): Promise<Source> {
  checkFileSize(file.name, file.size);
  return decodeSource(file.name, new Uint8Array(await file.arrayBuffer()));
}

export function documentOf(stored: StoredMatch): Document {
  return parseJson({ name: 'The saved game', text: saveTextOf(stored) });
}

function isRefused(game: Game, document: Document): boolean {
  try {
    readSave(game, document);
    return false;
  } catch {
    return true;
  }
}

/** A save that is refused, in a file or in the store, as its log rebuilds it. */
export async function recover(from: File | StoredMatch): Promise<Recovered> {
  const document = from instanceof File ? parseJson(await sourceOf(from)) : documentOf(from);
  const game = await loadGame(gameOf(document, 'save'));
  const recovered = isRefused(game, document) && recoverSave(game, document);
  if (!recovered) throw new InputError('It cannot be rebuilt from its log.');
  return recovered;
}

export async function readStored(address: Address): Promise<StoredMatch> {
  const stored = await matchStore.read(keyOf(address));
  if (stored === undefined) throw new InputError(NOT_STORED);
  return stored;
}

export function unsaved(history: History): Loaded {
  return { history, players: undefined, divergence: undefined };
}

export function load(
  game: Game,
  address: Address,
  stored: StoredMatch | undefined,
  mode: OpenMode,
): Loaded {
  if (stored !== undefined) return readSave(game, documentOf(stored));
  if (mode === 'replay' || isFromFile(address) || isBranch(address))
    throw new InputError(NOT_STORED);
  return unsaved(new History(game, setupFor(game, configOf(game, address), address.seed)));
}

/** What the player should know of a match that has not opened whole. */
export function warningOf({ divergence, unplayed }: Loaded): string | undefined {
  if (unplayed !== undefined) return `The rules have changed, and ${unplayed}`;
  return (
    divergence &&
    `The position is intact and its old log is kept, but undo and the replay start from here: ${divergence}`
  );
}
