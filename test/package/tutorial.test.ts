// Follows docs/tutorial.md as a reader would, in a project of its own.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { soak } from 'turnwright/testing';
import { afterAll, describe, expect, test } from 'vitest';
import { BIN } from '../support/project.ts';

const PAGE = readFileSync('docs/tutorial.md', 'utf8');
const CONFIG = readFileSync('templates/grid/turnwright.config.ts', 'utf8');
// Inside the checkout, so that its imports resolve; but not in node_modules, which vitest leaves to Node.
const root = mkdtempSync(resolve('dist/tutorial-'));
afterAll(() => rmSync(root, { recursive: true }));

/** Each part between `…` lines must fit in exactly one place. */
function patched(source, diff) {
  return diff.split('…\n').reduce((text, hunk) => {
    const without = (sign) => hunk.replace(sign, '').replace(/^[ +-]/gm, '');
    const parts = text.split(without(/^\+.*\n/gm));
    if (parts.length !== 2) throw new Error(`This fits in ${parts.length - 1} places:\n${hunk}`);
    return parts.join(without(/^-.*\n/gm));
  }, source);
}

/** A folder with the project as it stands after each block of code, and what is then typed and shown. */
function stepsOfPage() {
  const files = { 'turnwright.config.ts': CONFIG.replace('my-game', 'orchard') };
  const steps = [];
  for (const [, kind, text] of PAGE.matchAll(/^```(ts|diff|console)\n(.*?)^```/gms)) {
    if (kind === 'console') {
      steps.at(-1).sessions.push(text.trimEnd().split('\n'));
      continue;
    }
    const path = kind === 'ts' ? text.match(/^\/\/ (.+)/)[1] : 'src/game.ts';
    files[path] = kind === 'ts' ? text : patched(files[path], text);
    const folder = join(root, `step-${steps.length + 1}`);
    for (const [name, source] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), source);
    }
    steps.push({ folder, sessions: [] });
  }
  return steps;
}

const steps = stepsOfPage();

test('every step type-checks', () => {
  const config = { extends: resolve('tsconfig.json'), include: ['.', resolve('src/**/*.d.ts')] };
  writeFileSync(join(root, 'tsconfig.json'), JSON.stringify(config));
  const { stdout, status } = spawnSync('npx', ['tsc', '-p', root], { encoding: 'utf8' });
  expect([stdout, status]).toEqual(['', 0]);
});

for (const [index, { folder, sessions }] of steps.entries()) {
  test(`block ${index + 1} leaves a game that plays, and passes every check`, async () => {
    const { default: game } = await import(join(folder, 'src/game.ts'));
    const { failures, rows } = soak(game, 3, { bots: ['easy', 'random'], check: true });
    expect(failures).toEqual([]);
    expect(rows).toHaveLength(3);
  });

  for (const [typed, ...shown] of sessions) {
    test(`${typed} prints what the page shows`, () => {
      const words = typed.replace('$ npx turnwright ', '').split(' ');
      const run = spawnSync('node', [BIN, ...words], { cwd: folder, encoding: 'utf8' });
      const quoted = shown.filter((line) => line !== '');
      expect(quoted).not.toEqual([]);
      expect(run.stdout.split('\n')).toEqual(expect.arrayContaining(quoted));
    });
  }
}

describe("the reader's own test", () => import(join(steps.at(-1).folder, 'test/rules.test.ts')));
