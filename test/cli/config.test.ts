import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readProject } from '../../src/vite/project.ts';
import { copyProject } from '../support/project.ts';
import { folder as parent } from './turnwright.ts';

const CONFIG = 'turnwright.config.ts';

test('a config gives the paths of its games, and titles by default', async () => {
  const { folder, edit } = copyProject(parent);
  edit(CONFIG, 'nim:', "'last-stone':");
  expect(await readProject(folder)).toMatchObject({
    name: 'nim',
    title: 'Last Stone',
    games: [{ id: 'last-stone', title: 'Last Stone', rules: join(folder, 'src/game.ts') }],
  });
});

test('on this machine two copies have two names, unless the config gives one', async () => {
  const copies = [copyProject(parent), copyProject(parent)];
  const names = () =>
    Promise.all(
      copies.map(async ({ folder }) => (await readProject(folder, { isLocal: true })).name),
    );
  expect(new Set(await names()).size).toBe(2);
  for (const { edit } of copies) edit(CONFIG, 'games:', "name: 'ours', games:");
  expect(await names()).toEqual(['ours', 'ours']);
});

test('package.json gives the name, or is named if it cannot be read', async () => {
  const { folder } = copyProject(parent);
  writeFileSync(join(folder, 'package.json'), '\uFEFF{ "name": "@us/stones" }');
  expect((await readProject(folder)).name).toBe('@us/stones');
  writeFileSync(join(folder, 'package.json'), '{');
  await expect(readProject(folder)).rejects.toThrow(/package\.json: .*JSON/);
});

test.each([
  ['rules:', 'rule:', 'games.nim: unknown setting "rule"; did you mean "rules"?'],
  ['game.ts', 'gam.ts', 'games.nim.rules: there is no file'],
  ["() => import('./src/game.ts')", "'./src/game.ts'", 'must be written as () => import('],
  ['rules:', "picture: 'box.png', rules:", 'games.nim.picture: there is no file'],
  ['rules:', 'title: 3, rules:', 'games.nim.title: must be text'],
  ['nim:', 'Nim:', 'an id has only small letters'],
  ['export default', '', 'must end with export default defineConfig('],
  ['games: {', 'games: {{', `${CONFIG}:4:11: Unexpected token`],
  ['games:', 'title: missing, games:', `${CONFIG}: missing is not defined`],
])('a config with %s changed to "%s" is refused', async (from, to, message) => {
  const { folder, edit } = copyProject(parent);
  edit(CONFIG, from, to);
  await expect(readProject(folder)).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringContaining(message),
  });
});
