// Runs the built command, so `npm test` builds first.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect } from 'vitest';

export const folder = mkdtempSync(join(tmpdir(), 'turnwright-'));
afterAll(() => rmSync(folder, { recursive: true }));

export function turnwright(line, ...more) {
  return spawnSync('node', ['dist/cli/main.js', ...line.split(' '), ...more], {
    encoding: 'utf8',
    maxBuffer: 1e8,
  });
}

export function json(line, ...more) {
  const { stdout, stderr, status } = turnwright(`${line} --json`, ...more);
  expect([status, stderr]).toEqual([0, '']);
  return JSON.parse(stdout);
}

export function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}
