import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import send from 'send';
import { BIN, copyProject } from '../support/project.ts';
import { expect, test } from './support/app.ts';

const RULES = 'src/game.ts';
const parent = mkdtempSync(join(tmpdir(), 'turnwright-'));
test.afterAll(() => rmSync(parent, { recursive: true }));

const stones = (page, count) =>
  expect(page.getByRole('heading', { name: `${count} stones` })).toBeVisible();
const take = (page, count) =>
  page
    .locator('.screen')
    .getByRole('button', { name: `Take ${count}` })
    .click();

test('dev takes the running match through saves of its rules and screen', async ({ page }) => {
  const { folder, edit } = copyProject(parent);
  const server = spawn('node', [BIN, 'dev', '--port', '0'], { cwd: folder });
  try {
    const [address] = /http:\S+/.exec(String(await once(server.stdout, 'data')));
    await page.goto(`${address}#/play/nim?players=human,human`);
    for (const [count, left] of [
      [1, 11],
      [2, 9],
      [3, 6],
    ]) {
      await take(page, count);
      await stones(page, left);
    }
    await page.keyboard.press('F2');
    await page.getByRole('button', { name: 'Events' }).click();
    const match = page.url();

    edit(RULES, 'play.taken += count;', 'play.taken += count + 1;');
    await expect(
      page.getByText('Reloaded with your changes, and replayed 3 commands.').first(),
    ).toBeVisible();
    await stones(page, 3);
    await expect(page.getByRole('button', { name: 'Events' })).toHaveAttribute(
      'aria-current',
      'true',
    );

    edit('src/screen.tsx', 'Take {count}', 'Remove {count}');
    await expect(page.getByRole('button', { name: 'Remove 1' })).toBeVisible();
    await stones(page, 3);

    const undrawn = edit('src/screen.tsx', 'view.left}', 'view.pile.left}');
    await expect(page.locator('.screen').getByRole('alert')).toContainText(`'left') (${undrawn})`);
    await expect(page.getByRole('button', { name: 'Export the game' })).toBeVisible();
    const unworded = edit('src/screen.tsx', "'Take one, two or three'", 'null.words');
    await expect(page.getByText(`'words') (${unworded})`)).toBeVisible();
    await expect(page.getByRole('button', { name: 'Export the game' })).toBeVisible();
    edit('src/screen.tsx', 'Take {count}', 'Take {count}');
    await stones(page, 3);

    const broken = edit(RULES, 'MOST = 3', 'MOST = = 3');
    await expect(page.locator('vite-error-overlay')).toContainText(broken);
    const thrown = edit(RULES, 'play.taken += count;', "throw new Error('Oops');");
    await expect(page.getByText(`It stops at command 1: Oops (${thrown})`)).toBeVisible();
    const typo = edit(RULES, 'play.taken += count;', 'play.takn = count;');
    await expect(page.getByText(`did you mean "taken"? (${typo})`)).toBeVisible();
    edit(RULES, 'MOST = 3', 'MOST = 3');
    await stones(page, 6);
    expect(page.url()).toBe(match);

    edit(RULES, 'MOST = 3', 'MOST = 2');
    await expect(page.getByText('command 3: "take 3" is refused: That is too many.')).toBeVisible();
    await page.getByRole('link', { name: 'Go on from command 2' }).click();
    await stones(page, 9);
    await page.getByRole('link', { name: 'Home' }).click();
    await expect(page.getByRole('link', { name: 'Saved games (2)' })).toBeVisible();

    await page.getByRole('link', { name: 'Set up' }).click();
    edit('turnwright.config.ts', ", screen: () => import('./src/screen.tsx')", '');
    await expect(page.getByText('needs a screen in turnwright.config.ts')).toBeVisible();
  } finally {
    server.kill();
  }
});

test('built sites work in folders of one host, and keep their saved games apart', async ({
  page,
}) => {
  const host = join(parent, 'host');
  for (const name of ['one', 'two']) {
    const { folder, edit } = copyProject(parent);
    edit('turnwright.config.ts', 'games:', `name: '${name}', games:`);
    execFileSync('node', [BIN, 'build', '--out', join(host, 'games', name)], { cwd: folder });
  }
  const server = createServer((request, response) =>
    send(request, request.url, { root: host }).pipe(response),
  ).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const open = (path) => page.goto(`http://127.0.0.1:${server.address().port}/games/${path}`);
  const resume = page.getByRole('link', { name: 'Continue' });
  try {
    await open('one/#/play/nim?players=human,human');
    await take(page, 2);
    await stones(page, 10);
    await open('two/');
    await page.getByRole('link', { name: 'Watch bots' }).click();
    await page.locator('dialog.ending').waitFor();
    await open('two/#/');
    await expect(page.getByRole('link', { name: 'Saved games (1)' })).toBeVisible();
    await expect(resume).toBeHidden();
    await open('one/');
    await resume.click();
    await stones(page, 10);
  } finally {
    server.close();
  }
});

test("a built site shows what a screen's part throws in its place", async ({ page }) => {
  const { folder, edit } = copyProject(parent);
  const parts = ['Help', 'Summary', 'Thumbnail'].map(
    (part) => `${part}() { throw new Error('No ${part}'); },`,
  );
  edit('src/screen.tsx', '  prompt:', `${parts.join('')} prompt:`);
  const server = spawn('node', [BIN, 'serve', '--port', '0'], { cwd: folder });
  try {
    let address = '';
    while (!address) address = /http:\S+/.exec(String(await once(server.stdout, 'data')))?.[0];
    await page.goto(`${address}#/setup/nim?players=human,human`);
    await expect(page.getByText('No Thumbnail')).toBeVisible();
    await page.getByRole('button', { name: 'Start' }).click();
    await page.getByRole('button', { name: 'Help' }).click();
    await expect(page.getByText('No Help')).toBeVisible();
    await page.keyboard.press('Escape');
    for (const left of [12, 9, 6, 3]) {
      await stones(page, left);
      await take(page, 3);
    }
    await expect(page.getByText('No Summary')).toBeVisible();
    await expect(page.getByRole('link', { name: 'New game' })).toBeVisible();
  } finally {
    server.kill();
  }
});

test('a built site that is opened as a file says that it needs a web server', async ({
  browser,
}) => {
  // The browser refuses the page's scripts, which would fail a test on the usual page.
  const page = await browser.newPage();
  await page.goto(pathToFileURL('dist/web/index.html').href);
  await expect(page.getByRole('alert')).toContainText(/needs a web server.*turnwright serve/s);
  await page.close();
});
