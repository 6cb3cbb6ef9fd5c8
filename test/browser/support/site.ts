import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import send from 'send';
import { BIN } from '../../support/project.ts';
import { test } from './app.ts';

/** Builds and serves a project for the tests of one file. The answer gives its address. */
export function siteOf(folder) {
  let site: string;
  const server = createServer((request, response) =>
    send(request, request.url, { root: site }).pipe(response),
  );
  test.beforeAll(async () => {
    site = mkdtempSync(join(tmpdir(), 'turnwright-'));
    execFileSync('node', [BIN, 'build', '--out', site], { cwd: folder });
    await once(server.listen(0, '127.0.0.1'), 'listening');
  });
  test.afterAll(() => {
    server.close();
    rmSync(site, { recursive: true });
  });
  return () => `http://127.0.0.1:${server.address().port}/`;
}

/** The same, but the answer opens a match on it. */
export function serveProject(folder) {
  const site = siteOf(folder);
  return async (page, address, speed = 'instant') => {
    await page.goto(`${site()}#/play/${address}`);
    await page.getByLabel('Speed').selectOption(speed);
    await page.getByLabel('Speed').blur();
    await page.locator('.prompt[data-ready=true], dialog.ending').first().waitFor();
  };
}
