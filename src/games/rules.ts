import { knownName } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';

/** The one place that names every game's rules. Each is fetched when it is first wanted. */
const RULES: Record<string, () => Promise<Game>> = {
  skirmish: async () => (await import('./skirmish/game.ts')).skirmish,
  race: async () => (await import('./race/game.ts')).summitRace,
  delve: async () => (await import('./delve/game.ts')).delve,
  expedition: async () => (await import('./expedition/game.ts')).expedition,
};

export const GAME_IDS: readonly string[] = Object.keys(RULES);

export async function loadGame(id: string): Promise<Game> {
  return RULES[knownName('game', id, GAME_IDS)]();
}
