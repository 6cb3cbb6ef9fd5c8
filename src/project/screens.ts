import site from '@project/screens';
import { unknownName } from '../engine/errors.ts';
import { addIcons } from '../kit/icons.ts';
import type { GameScreen } from '../kit/table.ts';
import type { GameCard } from './site.ts';

export const SITE = site;

export const GAME_CARDS: ReadonlyMap<string, GameCard> = new Map(
  site.games.map((card) => [card.id, card]),
);

/** Each game's screen and icons are fetched when they are first wanted. */
export async function loadScreen(id: string): Promise<GameScreen> {
  const card = GAME_CARDS.get(id);
  if (card === undefined) throw new Error(unknownName('game', id, [...GAME_CARDS.keys()]));
  const [{ default: screen }, icons] = await Promise.all([card.screen(), card.icons()]);
  if (screen?.Screen === undefined)
    throw new Error(`the screen of "${id}" must be its module's default export`);
  addIcons(icons.default);
  return screen;
}
