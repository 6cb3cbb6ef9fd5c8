// For the development server: a stored match meets rules and content that have just been edited.
import { checkPlay } from '../engine/checks/play.ts';
import { type Difference, differences, withChanges } from '../engine/content/differences.ts';
import type { Document } from '../engine/content/documents.ts';
import { changesIn, loadContent, type Revision } from '../engine/content/load.ts';
import { messageOf } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import type { History } from '../engine/history/history.ts';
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

/** How the game's own content has been changed since the match last took it. */
function savedChanges({ game, match }: History): Difference[] {
  return differences(match.content.builtIn, game.content?.data ?? {});
}

interface Brought extends Replayed {
  /** How many entries of the old log it has. */
  readonly replayed: number;
}

/**
 * Plays the log again, and brings the match to the game's present content, with what a designer has
 * changed in it. It keeps its past and takes an edit if it can, and else has that content from its start.
 */
async function replay(game: Game, document: Document, address: Address): Promise<Brought> {
  const { contentEdit } = await import('../session/overlay/content.ts');
  const onStart = import.meta.env.TURNWRIGHT_PROJECT ? checkPlay : undefined;
  const playOn = (first?: Revision, last?: Revision): Brought => {
    const loaded = replaySave(game, document, { onStart, content: first });
    const { history } = loaded;
    const replayed = history.log.length;
    const edit = last && contentEdit(history, last.data);
    if (edit) history.edit(edit);
    return { ...loaded, replayed };
  };
  let wanted: Revision | undefined;
  try {
    const own = playOn();
    const { setup, match } = own.history;
    const saved = savedChanges(own.history);
    if (saved.length === 0) return own;
    const builtIn = game.content?.data ?? {};
    const data = withChanges(builtIn, [...changesIn(match.content), ...saved]);
    wanted = loadContent(game.content, [], data);
    return playOn({ ...setup.content, builtIn }, wanted);
  } catch {
    wanted ??= configOf(game, address).content;
    // Edits in the log may set values that the file no longer has, so it needs one at its end too.
    return playOn(wanted, wanted);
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
  const isWhole = saved && (saved.divergence ?? saved.unplayed) === undefined;
  if (isWhole && savedChanges(saved.history).length === 0)
    return { replayed: saved.history.log.length };
  const hasPosition = saved !== undefined && saved.unplayed === undefined;
  try {
    const loaded = await replay(game, document, address);
    const { history, replayed, refusal, players = address.players } = loaded;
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
