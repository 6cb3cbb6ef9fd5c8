// For the development server: a stored match meets rules that have just been edited.
import { checkPlay } from '../engine/checks/play.ts';
import type { Document } from '../engine/content/documents.ts';
import { messageOf } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { type Loaded, type Replayed, readSave, replaySave } from '../engine/history/save.ts';
import { loadGame } from '../project/rules.ts';
import { type Address, BRANCH, keyOf } from '../session/address.ts';
import { matchStore } from '../storage/indexed-db.ts';
import { configOf, documentOf } from './loading.ts';
import { holdForOpening, holdInPlace } from './matches.ts';

export interface Reload {
  /** How many entries of the log replay. */
  readonly replayed: number;
  /** Why the next does not, if there is one. */
  readonly refusal?: string;
  /** A branch that ends with the last entry that replays, unless the set-up fails. */
  readonly branch?: Address;
  /** The position that was saved can be played on, without its past. */
  readonly hasPosition?: boolean;
}

function savedIn(game: Game, document: Document): Loaded | undefined {
  try {
    return readSave(game, document);
  } catch {
    return undefined;
  }
}

/** A match keeps the content that it began with, unless the rules can no longer read that. */
function replay(game: Game, document: Document, address: Address): Replayed {
  const onStart = import.meta.env.TURNWRIGHT_PROJECT ? checkPlay : undefined;
  try {
    return replaySave(game, document, { onStart });
  } catch {
    return replaySave(game, document, { onStart, content: configOf(game, address).content });
  }
}

/**
 * Gives a match's commands to the present rules. If they take them all, that is what opens next at
 * its address. If not, what is stored stays as it is.
 */
export async function reloadMatch(address: Address): Promise<Reload> {
  const [game, stored] = await Promise.all([
    loadGame(address.game),
    matchStore.read(keyOf(address)),
  ]);
  if (stored === undefined) return { replayed: 0 };
  const document = documentOf(stored);
  const saved = savedIn(game, document);
  if (saved && (saved.divergence ?? saved.unplayed) === undefined)
    return { replayed: saved.history.log.length };
  const hasPosition = saved !== undefined && saved.unplayed === undefined;
  try {
    const loaded = replay(game, document, address);
    const { history, refusal, players = address.players } = loaded;
    const replayed = history.log.length;
    if (refusal !== undefined) {
      const branch = holdForOpening({ ...address, players }, history, BRANCH);
      return { replayed, refusal, branch, hasPosition };
    }
    holdInPlace(address, stored, loaded);
    return { replayed };
  } catch (error) {
    return { replayed: 0, refusal: messageOf(error), hasPosition };
  }
}
