import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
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
  const roots = ['', 'src/', 'templates/grid/', game, `${game}ui/`];
  const paths = readFileSync(page, 'utf8').match(/(?<=`)[\w./-]+\/[\w.-]+\.tsx?(?=`)/g) ?? [];
  expect(paths.filter((path) => !roots.some((root) => existsSync(root + path)))).toEqual([]);
});

/** As GitHub makes them of headings. */
function anchorsIn(page) {
  const headings = readFileSync(page, 'utf8').match(/(?<=^#+ ).*/gm) ?? [];
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

test.each(globSync(['*.md', 'docs/**/*.md']))('every link in %s leads somewhere', (page) => {
  const prose = readFileSync(page, 'utf8').replace(/```[\s\S]*?```/g, '');
  const broken = (prose.match(/(?<=\]\()(?!https?:)[^)\s]+/g) ?? []).filter((link) => {
    const [path, anchor] = link.split('#');
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(target) || (anchor !== undefined && !anchorsIn(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});
