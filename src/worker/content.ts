// Reading the content files that are dropped on the page.
import { assignmentOf, type Difference } from '../engine/content/differences.ts';
import type { Source } from '../engine/content/documents.ts';
import { changesIn, loadContent, readLayers } from '../engine/content/load.ts';
import { InputError } from '../engine/errors.ts';
import { contentFileFor, isSaveFile } from '../engine/history/files.ts';
import { saveText, writeSave } from '../engine/history/save.ts';
import { GAME_IDS, loadGame } from '../project/rules.ts';
import type { Address } from '../session/address.ts';
import { sourceOf } from './loading.ts';

/** The first of these games to which the file is a map or a board. */
async function ownerOf(source: Source, games: readonly string[]): Promise<string | undefined> {
  if (isSaveFile(source)) return undefined;
  for (const id of games) if ((await loadGame(id)).content?.readCustomFormat?.(source)) return id;
  return undefined;
}

/** How a content file, a map or a board differs from the game's built-in data. */
export async function readChanges(id: string, file: File): Promise<Difference[]> {
  const game = await loadGame(id);
  return changesIn(loadContent(game.content, readLayers(game, [await sourceOf(file)], [])));
}

/** The address's content changes with those of a file laid over them. */
export async function addChanges(address: Address, file: File): Promise<string[]> {
  const game = await loadGame(address.game);
  const layers = [
    ...readLayers(game, [], address.sets),
    ...readLayers(game, [await sourceOf(file)], []),
  ];
  return changesIn(loadContent(game.content, layers)).map(assignmentOf);
}

/** A save of the position that the Lab plays from, with these changes made. */
export async function positionWith(
  id: string,
  from: Source,
  sets: readonly string[],
): Promise<string> {
  const [game, { openPosition }] = await Promise.all([
    loadGame(id),
    import('../lab/run/prepare.ts'),
  ]);
  return saveText(writeSave(openPosition(game, from, readLayers(game, [], sets))));
}

/** The game whose content a file changes, if it is not a match. One that names none is for `open`. */
export async function contentFor(
  file: File,
  open: string | undefined,
): Promise<string | undefined> {
  const source = await sourceOf(file);
  const named =
    (await ownerOf(source, open === undefined ? GAME_IDS : [open])) ?? contentFileFor(source);
  if (named === undefined) return undefined;
  const id = named || open;
  if (id === undefined)
    throw new InputError(`${file.name}: the file does not say which game it is for`);
  return (await loadGame(id)).id;
}
