import { parseJson } from '../../engine/content/documents.ts';
import { InputError } from '../../engine/errors.ts';
import { History } from '../../engine/history/history.ts';
import { readSave, saveText, setupFrom, writeSave } from '../../engine/history/save.ts';
import { FailureError } from './failure.ts';
import { expectSame } from './invariants.ts';

/** A new match that starts from this one's state by name, and so has none of its caches. */
function reload({ game, match, setup }: History): History {
  const reloaded = new History(game, setupFrom(match, setup));
  expectSame('desync', 'saving and loading changed the state', reloaded.match, match);
  return reloaded;
}

function reportRefusalAsDesync<Result>(load: () => Result): Result {
  try {
    return load();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new FailureError('desync', `the game's own save is refused: ${error.message}`);
  }
}

/** The match comes back whole from the text of its save, with a log that replays. */
export function checkSave(history: History): void {
  const text = saveText(writeSave(history));
  const loaded = reportRefusalAsDesync(() => {
    try {
      return readSave(history.game, parseJson({ name: 'save', text }));
    } catch (error) {
      // This names the field, where a hash only says that there is one.
      reload(history);
      throw error;
    }
  });
  if (loaded.divergence !== undefined) throw new FailureError('desync', loaded.divergence);
  expectSame('desync', 'the replay differs', loaded.history.match, history.match);
}

/** Checks the save, and goes on from its state with an empty log, so that no command is replayed twice. */
export function saveAndReload(history: History): History {
  checkSave(history);
  return reportRefusalAsDesync(() => reload(history));
}
