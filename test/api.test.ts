import { expect, test } from 'vitest';
import { declarationsOf, pagesOf, readEntryPoints } from '../scripts/api-pages.ts';

const entries = readEntryPoints();
const declarations = declarationsOf(entries);
const names = declarations.map(({ name }) => name);

test('every exported name has a doc comment', () => {
  expect(names).toContain('declare');
  expect(declarations.filter(({ comment }) => comment === '').map(({ name }) => name)).toEqual([]);
});

test('no name is exported twice', () => {
  expect(names.filter((name, place) => names.indexOf(name) < place)).toEqual([]);
});

test.each(pagesOf(entries))('docs/%s is what `npm run docs` writes', async (path, text) => {
  await expect(text).toMatchFileSnapshot(`../docs/${path}`);
});
