import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { unpackTar } from 'modern-tar';
import { expect, test } from 'vitest';
import { namesFor } from '../../src/cli/scaffold/names.ts';
import { file, folder, json, turnwright } from './turnwright.ts';

test.each([
  ['noughts', 'noughts', 'Noughts'],
  ['love-letter', 'love-letter', 'Love Letter'],
  ["Bob's  café_2", 'bobs-cafe-2', 'Bob’s Café 2'],
  ['2048', 'game-2048', '2048'],
  ['将棋', 'game', '将棋'],
  ['$&', 'game', 'Game'],
  ['turnwright', 'game-turnwright', 'Turnwright'],
])('the folder %j gives the id %s and the title %s', (name, id, title) => {
  expect(namesFor(name)).toEqual({ id, title });
});

test('any name gives a valid id, and a title that is safe between quotes', () => {
  const property = fc.property(
    fc.string({ unit: 'grapheme', maxLength: 90, size: 'max' }),
    (name) => {
      expect(namesFor(name).id).toMatch(/^[a-z][a-z\d-]{0,63}$/);
      expect(namesFor(name).title).toMatch(/^[^'"`\\<$\n]+$/);
    },
  );
  fc.assert(property, { seed: 1 });
});

test('a project is named after its folder, and depends on the copy that made it', async () => {
  const made = json('new', join(folder, 'deep/High Tide'));
  expect(made).toMatchObject({ id: 'high-tide', title: 'High Tide', template: 'grid' });
  expect(made.next).toEqual([`cd "${made.folder}"`, 'npm install', 'npm start']);
  expect(made.warning).toBeUndefined();
  const read = (name) => readFileSync(join(made.folder, name), 'utf8');
  expect(made.files.filter((name) => /my-game|My Game/.test(read(name)))).toEqual([]);
  expect(read('src/game.ts')).toContain("'high-tide'");
  expect(read('.gitignore')).toContain('node_modules');

  const { name, dependencies } = JSON.parse(read('package.json'));
  expect(name).toBe('high-tide');
  const tarball = readFileSync(join(made.folder, dependencies.turnwright.replace(/^file:/, '')));
  const entries = await unpackTar(gunzipSync(tarball));
  const packed = (path) => entries.find(({ header }) => header.name === `package/${path}`).data;
  const { scripts, bin } = JSON.parse(Buffer.from(packed('package.json')));
  expect(scripts).toBeUndefined();
  expect(readFileSync(bin.turnwright).equals(packed(bin.turnwright))).toBe(true);
});

test('. is the present folder, which may be a new repository', () => {
  const cwd = join(folder, 'here');
  mkdirSync(join(cwd, '.git'), { recursive: true });
  const words = [resolve('dist/cli/main.js'), 'new', '.', '--template', 'Cards'];
  const { stdout } = spawnSync('node', words, { cwd, encoding: 'utf8' });
  expect(stdout).toContain('(id here) from the cards template. To play it:\n\n  npm install\n');
  expect(readdirSync(cwd)).toContain('turnwright.config.ts');
});

test('a path in which the tools cannot run is pointed out', () => {
  expect(json('new', join(folder, 'C#/game')).warning).toContain('with "#" in it');
});

test('a folder that is not empty, a file and an unknown template are refused', () => {
  mkdirSync(join(folder, 'taken'));
  const kept = file('taken/package.json', 'mine');
  for (const [words, message] of [
    [[join(folder, 'taken')], 'is not empty: it holds package.json'],
    [[kept], 'not a directory'],
    [[join(kept, 'below')], 'not a directory'],
    [[''], 'name a folder'],
    [[join(folder, 'unmade'), '--template', 'card'], 'did you mean "cards"?'],
    [[join(folder, 'unmade'), '--template', 'common'], 'unknown template'],
  ])
    expect(turnwright('new', ...words)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  expect(readdirSync(join(folder, 'taken'))).toEqual(['package.json']);
  expect(readFileSync(kept, 'utf8')).toBe('mine');
  expect(existsSync(join(folder, 'unmade'))).toBe(false);
});
