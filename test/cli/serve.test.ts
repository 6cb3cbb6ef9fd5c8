import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { file, folder, turnwright } from './turnwright.ts';

// A copy of the build, which the tests can take away and put back.
cpSync('dist', join(folder, 'dist'), { recursive: true });
file('package.json', '{"type": "module"}');
const server = spawn('node', [join(folder, 'dist/cli/main.js'), 'serve', '--port', '0'], {
  cwd: folder,
});
afterAll(() => server.kill());
const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(await once(server.stdout, 'data')));
const get = (path, headers) => fetch(address + path, { headers });

test('serve gives the app on loopback, and nothing outside it', async () => {
  expect(await (await get('?from=link')).text()).toMatch('<title>Turnwright</title>');
  expect((await get('..%2Fcli%2Fmain.js')).status).toBe(403);
  expect(turnwright(`serve --port ${new URL(address).port}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('try another --port'),
  });
});

test('a request that makes no sense is refused, and the next is answered', async () => {
  expect((await get('%zz')).status).toBe(400);
  expect((await get('', { range: 'bytes=5-2' })).status).toBe(416);
  expect((await get('')).status).toBe(200);
});

test('after a rebuild the old chunks are gone, the new ones are there, and the page is fresh', async () => {
  const old = `assets/${readdirSync('dist/web/assets')[0]}`;
  expect((await get(old)).headers.get('cache-control')).toMatch('immutable');
  rmSync(join(folder, 'dist/web'), { recursive: true });
  const gone = await get(old);
  expect([gone.status, gone.headers.get('cache-control')]).toEqual([404, null]);
  cpSync('dist/web', join(folder, 'dist/web'), { recursive: true });
  file('dist/web/assets/new-1234.js', 'chunk');
  file('dist/web/index.html', 'page');
  const [chunk, page] = [await get('assets/new-1234.js'), await get('')];
  expect([await chunk.text(), await page.text()]).toEqual(['chunk', 'page']);
  const caching = ['cache-control', 'etag', 'last-modified'].map((name) => page.headers.get(name));
  expect(caching).toEqual(['no-cache', null, null]);
});

test('the app ships the licence of each font, and of what only its workers use', async () => {
  const shipped = await (await get('licences.txt')).text();
  for (const name of ['@fontsource/cinzel', '@fontsource/source-sans-3', 'bitecs'])
    expect(shipped).toContain(readFileSync(`node_modules/${name}/LICENSE`, 'utf8').slice(-2000));
  expect(shipped).not.toContain('holds no text of its terms');
});
