import { parseJson } from '../../src/engine/content/documents.ts';
import { readSave, saveText, writeSave } from '../../src/engine/history/save.ts';

/** A match's save as plain data, for a test to change. */
export function saved(history) {
  return JSON.parse(saveText(writeSave(history)));
}

export function load(game, save) {
  return readSave(game, parseJson({ name: 'test.save.json', text: JSON.stringify(save) }));
}
