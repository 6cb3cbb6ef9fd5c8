import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';

// `npm test` needs no browser, and its knip loads these.
test.each(['playwright.config.ts', 'test/package/playwright.config.ts'])(
  '%s loads where there is no browser',
  (config) => {
    const listed = execFileSync(
      process.execPath,
      ['node_modules/@playwright/test/cli.js', 'test', '--list', '--config', config],
      { encoding: 'utf8', env: { ...process.env, PATH: '', CHROMIUM: undefined } },
    );
    expect(listed).toMatch(/Total: [1-9]\d* tests/);
  },
  60_000,
);
