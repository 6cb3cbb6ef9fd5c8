import { differences } from '../../engine/content/differences.ts';
import { STORAGE_NAME } from '../../engine/util/project.ts';
import { simulation } from '../simulation.ts';
import { handToOverlay } from './overlay-switch.ts';

/**
 * For the development server, which reloads the page when a data file is saved. A match keeps the
 * content that it was saved with, so what has changed since the last load is handed to it as an edit.
 */
export async function applyDataEdits(game: string): Promise<void> {
  const key = `${STORAGE_NAME}.data.${game}`;
  const data = await simulation().builtInData(game);
  const changes = differences(JSON.parse(sessionStorage.getItem(key) ?? 'null') ?? data, data);
  sessionStorage.setItem(key, JSON.stringify(data));
  if (changes.length > 0) handToOverlay(changes);
}
