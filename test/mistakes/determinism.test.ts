import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { findNondeterminism } from '../../src/vite/determinism.ts';

const folder = mkdtempSync(join(tmpdir(), 'turnwright-'));
afterAll(() => rmSync(folder, { recursive: true }));
writeFileSync(join(folder, 'helper.ts'), '\n\nexport const now = () => Date.now();');

function scan(code) {
  writeFileSync(join(folder, 'game.ts'), `// Café 🎲: Math.random()\n${code}`);
  return findNondeterminism(join(folder, 'game.ts')).map((line) => line.split('/').at(-1));
}

test.each([
  ['const roll = () => Math.random();', 'game.ts:2: Math.random would differ'],
  ["const roll = Math['random'];", 'game.ts:2: Math.random'],
  ['const { random: roll } = Math;', 'game.ts:2: Math.random'],
  ['const M = Math;\nM.random();', 'game.ts:3: Math.random'],
  ['(globalThis as any).Math.random();', 'game.ts:2: Math.random'],
  ['const began = new Date();', 'game.ts:2: Date depends on the time'],
  ['function wait(until = Date.now()) {}', 'game.ts:2: Date'],
  ['const clocks = { performance };', 'game.ts:2: performance'],
  ['window.setTimeout(() => {});', 'game.ts:2: setTimeout'],
  ['crypto.randomUUID();', 'game.ts:2: crypto'],
  ["import { randomInt } from 'node:crypto';", 'game.ts:2: crypto'],
  ["import { now } from './helper';", 'helper.ts:3: Date'],
  ["export * from './helper.js';", 'helper.ts:3: Date'],
  ['const cost = (level) => 1.5 ** level;', 'game.ts:2: ** with a fraction differs'],
])('%s is found', (code, found) => {
  expect(scan(code)).toEqual([expect.stringContaining(found)]);
});

test.each([
  'const performance = 3; const total = ({ crypto }) => performance + crypto;',
  'const stats = { performance: 1, Date: 2 }; stats.performance++; stats.Math.random();',
  'interface Save { at: Date }; const read = (at: Date): Date => at;',
  "import type { now } from './helper.ts';",
  'const bits = (count) => 2 ** count + Math.floor(Math.sqrt(count));',
  'const at = [Math.cos(1), Math.sin(1)];',
  'const broken = = 3;',
])('%s is let through', (code) => expect(scan(code)).toEqual([]));
