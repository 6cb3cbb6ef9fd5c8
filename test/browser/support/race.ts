import { readFileSync } from 'node:fs';
import { expect } from './app.ts';

const idsOf = (table) =>
  Object.keys(JSON.parse(readFileSync(`src/games/race/data/${table}.json`, 'utf8')));
const CHANCES = idsOf('chances');
export const TREASURES = idsOf('treasures');

/** An address whose Chance deck holds only Faint. */
export function addressWith(players, ...sets) {
  const deck = CHANCES.filter((id) => id !== 'faint').map((id) => `chances.${id}.copies=0`);
  const all = [
    ...deck,
    ...[2, 3, 4].map((tile) => `board.nodes.${tile}={type: chance}`),
    'board.nodes.2.tier=null',
    'board.nodes.3.tier=null',
    ...sets,
  ];
  return `play/race?seed=c&players=${players}&classes=porter,hunter&${all.map((set) => `set=${encodeURIComponent(set)}`).join('&')}`;
}

export const button = (page, name) => page.locator('.choices').getByRole('button', { name });
export const main = (page) => page.locator('.choices .main');

/** Presses the main button until the prompt says this. */
export async function playUntil(app, text, press = () => main(app.page).click({ timeout: 500 })) {
  await expect(async () => {
    if (!text.test(await app.prompt.textContent())) await press();
    await expect(app.prompt).toHaveText(text, { timeout: 200 });
  }).toPass({ intervals: [0], timeout: 120_000 });
}
