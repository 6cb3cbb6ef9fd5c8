import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GAME_IDS } from '../../src/project/rules.ts';

const withScreens = GAME_IDS.filter((id) => existsSync(`src/games/${id}/ui`));

test.each(withScreens)("%s's styles cannot reach into another game", (id) => {
  const folder = `src/games/${id}/ui`;
  const selectors = readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.css'))
    .flatMap((name) => readFileSync(`${folder}/${name}`, 'utf8').match(/^[^\s@/}].*[{,]$/gm));
  const own = [`:where([data-game="${id}"]) {`, `.${id} {`, ':root {'];
  expect(selectors).not.toEqual([]);
  expect(selectors.filter((selector) => !own.includes(selector))).toEqual([]);
});
