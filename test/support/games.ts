import { GAME_IDS, loadGame } from '../../src/project/rules.ts';

const games = await Promise.all(GAME_IDS.map(loadGame));

/** The registered games that have an optional part, such as `content` or a `workshop`. */
export const gamesWith = (part) => games.filter((game) => game[part]).map(({ id }) => id);
