import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { file, folder, json, turnwright } from './turnwright.ts';

const SAVE = JSON.parse(readFileSync('seeds/skirmish/first-blood.save.json', 'utf8'));
const damaged = (changes) =>
  file('damaged.save.json', JSON.stringify({ ...SAVE, state: {}, ...changes }));

test('replay offers a damaged save by its log, and writes that to a new file only', () => {
  const [path, recovered] = [damaged(), join(folder, 'sound.save.json')];
  const { status, stderr } = turnwright('replay', path);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/still replays.*--recover/)]);
  expect(turnwright('replay', path, '--recover', recovered).status).toBe(0);
  expect(json('replay', recovered)).toMatchObject({
    verified: true,
    hash: SAVE.hash,
    log: SAVE.log,
  });
  expect(turnwright('replay', path, '--recover', recovered).stderr).toContain('already exists');
});

test('it offers nothing if the log does not replay either', () => {
  const { status, stderr } = turnwright('replay', damaged({ log: ['fly'] }));
  expect([status, stderr]).toEqual([2, expect.not.stringContaining('--recover')]);
});
