import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { groupBy } from '../src/engine/util/lists.ts';

const MAX_FILES = 20;

test(`no folder has more than ${MAX_FILES} files`, () => {
  const folders = groupBy(
    globSync('{src,workers,scripts,test,docs,seeds,assets,templates}/**'),
    dirname,
  );
  expect(folders.has('src/engine')).toBe(true);
  expect(
    [...folders].filter(([, files]) => files.length > MAX_FILES).map(([name]) => name),
  ).toEqual([]);
});

test.each(globSync('docs/{,games/}*.md'))('every source file that %s names is there', (page) => {
  // A page that is not about one game takes its examples from Skirmish.
  const own = `src/games/${basename(page, '.md')}/`;
  const game = existsSync(own) ? own : 'src/games/skirmish/';
  const roots = ['', 'src/', game, `${game}ui/`];
  const paths = readFileSync(page, 'utf8').match(/(?<=`)[\w./-]+\/[\w.-]+\.tsx?(?=`)/g) ?? [];
  expect(paths.filter((path) => !roots.some((root) => existsSync(root + path)))).toEqual([]);
});
