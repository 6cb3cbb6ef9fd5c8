// Bundled with a project's rules for `build`, whose own bundling does not run them.
import { GAME_IDS, loadGameToShow } from '../project/rules.ts';
import { nameAuthorsLines } from './authors-lines.ts';

export async function loadGames(): Promise<void> {
  nameAuthorsLines();
  for (const id of GAME_IDS) await loadGameToShow(id);
}
