import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { globSync } from 'tinyglobby';

export const RECORDINGS = globSync('seeds/**/*.save.json').sort();

/** Had the log not replayed in the browser, its export would begin at the saved state, with no log. */
export function expectReplayed(recordedPath, exportedPath) {
  const [{ log, hashes, hash }, exported] = [recordedPath, exportedPath].map((path) =>
    JSON.parse(readFileSync(path, 'utf8')),
  );
  expect(exported.log.slice(0, log.length)).toEqual(log);
  expect(exported).toMatchObject(
    exported.log.length === log.length ? { hashes, hash } : { hashes },
  );
}
