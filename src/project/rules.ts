// The plugin puts the rules of the project in hand in place of this import, and leaves out its screens.

import config from '@project/rules';
import { checkGame } from '../engine/checks/game.ts';
import { loadWithTraps } from '../engine/checks/globals.ts';
import { InputError, knownName, placedMessageOf, quote } from '../engine/errors.ts';
import { type Game, isDefinedGame } from '../engine/game.ts';
import { PROJECT } from '../engine/util/project.ts';

const MANIFESTS: Record<string, { rules(): Promise<{ default?: Game }>; screen?: unknown }> =
  config.games;

export const GAME_IDS: readonly string[] = Object.keys(MANIFESTS);

/** Rules that throw as they load, as a bad declaration does, are the author's bad input. */
function refuse(error: unknown): never {
  throw new InputError(error instanceof Error ? placedMessageOf(error) : String(error));
}

/** Each game's rules are fetched when they are first wanted. */
export async function loadGame(name: string): Promise<Game> {
  const id = knownName('game', name, GAME_IDS);
  const { rules } = MANIFESTS[id];
  // Turnwright's own games have nothing to fear, and start the sooner.
  const loading = PROJECT ? loadWithTraps(rules) : rules();
  const game = (await loading.catch(refuse)).default;
  if (game?.steps === undefined)
    throw new InputError(
      `the rules of "${id}" must be their module's default export: export default defineGame({ … })`,
    );
  try {
    checkGame(game);
  } catch (error) {
    refuse(error);
  }
  if (game.id !== id)
    throw new InputError(
      `turnwright.config.ts lists the game "${id}", but its rules have the id ${quote(game.id)}; make the two the same`,
    );
  return game;
}

/** For the page, which has only the default screen for a game that names none. */
export async function loadGameToShow(name: string): Promise<Game> {
  const game = await loadGame(name);
  if (!MANIFESTS[game.id].screen && !isDefinedGame(game))
    throw new InputError(
      `"${game.id}" needs a screen in turnwright.config.ts, since the default screen draws only a game that defineGame makes`,
    );
  return game;
}
