// These use the built package, so `npm test` builds first.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };

const ENTRY_POINTS = ['index', 'systems', 'bots', 'kit', 'testing', 'vite'];

test.each(ENTRY_POINTS)('in plain Node, %s gives what its source does', async (entry) => {
  const name = entry === 'index' ? 'turnwright' : `turnwright/${entry}`;
  const code = `console.log(JSON.stringify(Object.keys(await import('${name}'))))`;
  const built = execFileSync('node', ['--input-type=module', '-e', code], { encoding: 'utf8' });
  const source = await import(`../../src/package/${entry}.ts`);
  expect(JSON.parse(built)).toEqual(Object.keys(source).sort());
});

test('the entry points share one copy of each module', () => {
  const modules = globSync('dist/lib/*.js').flatMap(
    (path) => readFileSync(path, 'utf8').match(/(?<=^\/\/ ?(#region )?)src\/\S+$/gm) ?? [],
  );
  expect(modules).toContain('src/engine/match.ts');
  expect(modules).toHaveLength(new Set(modules).size);
});

test('the types keep their doc comments', () => {
  expect(readFileSync('dist/lib/types/testing/play.d.ts', 'utf8')).toMatch(
    /\*\/\nexport declare function begin/,
  );
});

test('what the shipped source imports is installed with it', () => {
  const imported = globSync('{src,workers,assets}/**/*.{ts,tsx,css}').flatMap(
    (path) =>
      readFileSync(path, 'utf8').match(
        /(?<=(\bfrom |\bimport[ (])['"])(@[\w-]+\/)?\w[\w.-]*(?=['"/])/g,
      ) ?? [],
  );
  expect(imported).toContain('pixi.js');
  const missing = imported.filter(
    (name) => name in manifest.devDependencies && !(name in manifest.peerDependencies),
  );
  expect(missing).toEqual([]);
});
