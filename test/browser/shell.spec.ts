import { readdirSync, readFileSync } from 'node:fs';
import { App, cli, expect, test } from './app.ts';

const RECORDED = readdirSync('seeds', { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.save.json'))
  .map((name) => ({ name, text: readFileSync(`seeds/${name}`, 'utf8') }));
const ADDRESS = 'play/skirmish?seed=shell&players=human,human&match=one';

/** The number of commands in the newest autosave. */
function shelved(page) {
  return page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await done(indexedDB.open('turnwright'));
    const rows = await done(database.transaction('matches').objectStore('matches').getAll());
    database.close();
    return rows.filter((row) => row.savedAt).sort((a, b) => b.savedAt - a.savedAt)[0]?.commands;
  });
}

async function waitTwice(app) {
  for (const _ of [1, 2]) await app.act(() => app.page.keyboard.press('w'));
  await expect.poll(() => shelved(app.page)).toBe(await app.at());
}

for (const { name, text } of RECORDED) {
  test(`${name} replays in Chromium to the hash that Node recorded`, async ({ app, page }) => {
    await app.open('');
    await app.openFile('recorded.save.json', text);
    await page.locator('.stage[aria-busy=false]').waitFor();
    // Had the log not replayed here, the export would begin at the saved state, with no log.
    const { log, hashes, hash } = JSON.parse(text);
    const exported = JSON.parse(readFileSync(await app.exportSave(), 'utf8'));
    expect(exported.log.slice(0, log.length)).toEqual(log);
    expect(exported).toMatchObject(
      exported.log.length === log.length ? { hashes, hash } : { hashes },
    );
  });
}

test('bots play the same game in Chromium as in Node, and can be paused and stepped', async ({
  app,
  page,
}) => {
  const { hash, log } = cli('replay', 'seeds/skirmish/herons-ford.save.json');
  await app.open('');
  await page.evaluate(() => localStorage.setItem('turnwright.speed', 'normal'));
  await app.openTable('play/skirmish?seed=herons-ford&players=hard,normal&map=ford&objective=ford');
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.waitForTimeout(1500);
  const paused = await app.at();
  await page.getByRole('button', { name: 'Step' }).click();
  await page.waitForTimeout(2500);
  expect(await app.at()).toBe(paused + 1);
  await page.getByLabel('Speed').selectOption('instant');
  await page.getByRole('button', { name: 'Resume' }).click();
  await expect(page.getByTestId('hash')).toHaveText(hash, { timeout: 90_000 });
  expect(await app.at()).toBe(log.length);
});

test('a reload resumes, Back goes home, and a new game leaves the old one saved', async ({
  app,
  page,
}) => {
  await app.open('');
  await page.locator('.game', { hasText: 'Skirmish' }).getByRole('link', { name: 'Play' }).click();
  await app.ready();
  await waitTwice(app);
  const [address, at, log] = [page.url(), await app.at(), await app.log.textContent()];
  await page.reload();
  await app.ready();
  expect([await app.at(), await app.log.textContent()]).toEqual([at, log]);
  await page.goBack();
  await page.getByRole('link', { name: 'Continue' }).click();
  await expect(page).toHaveURL(address);
  await page.getByRole('link', { name: 'Home' }).click();
  await page.locator('.game', { hasText: 'Skirmish' }).getByRole('link', { name: 'Play' }).click();
  await app.ready();
  await waitTwice(app);
  await page.getByRole('link', { name: 'Home' }).click();
  await page.getByRole('button', { name: 'Saved games (2)' }).click();
  await page.getByRole('link', { name: 'Resume' }).last().click();
  await app.ready();
  expect([page.url(), await app.at()]).toEqual([address, at]);
});

test('a second tab never silently overwrites the first', async ({ app, page, context }) => {
  await app.openTable(ADDRESS);
  const other = new App(await context.newPage());
  await other.openTable(ADDRESS);
  await waitTwice(app);
  await other.act(() => other.page.keyboard.press('e'));
  await expect(other.page.locator('.unsaved')).toContainText('another tab');
  expect(await shelved(page)).toBe(2);
});

test('a damaged file is refused by name, and the open game is untouched', async ({ app, page }) => {
  await app.openTable(ADDRESS);
  await waitTwice(app);
  await app.drop('cut.save.json', RECORDED[0].text.slice(0, 3000));
  await expect(page.getByRole('alert')).toContainText('cut.save.json: the file is cut short');
  await app.act(() => page.keyboard.press('w'));
  expect(await app.at()).toBe(3);
});

test('a damaged autosave is named, kept, and can be exported', async ({ app, page }) => {
  await app.openTable(ADDRESS);
  await waitTwice(app);
  await page.evaluate(
    async (key) => {
      const request = indexedDB.open('turnwright');
      await new Promise((resolve) => request.addEventListener('success', resolve));
      const write = request.result.transaction('matches', 'readwrite');
      write
        .objectStore('matches')
        .put({ text: '{"format": "turnwright-save", "version": 9}' }, key);
      await new Promise((resolve) => write.addEventListener('complete', resolve));
    },
    ADDRESS.replace('play/', 'save '),
  );
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('version 9 is newer');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export what is stored' }).click();
  expect(readFileSync(await (await download).path(), 'utf8')).toContain('"version": 9');
});

for (const [address, message] of [
  ['play/chess', 'unknown game "chess"'],
  ['play/skirmish?mapp=ford', 'did you mean "map"?'],
  ['play/skirmish?players=human,genius', 'unknown player "genius"'],
  ['play/skirmish?set=terrain.road.stepCost=0', 'terrain.road.stepCost: a step must cost'],
  ['replay/skirmish?seed=a&match=gone', 'not saved in this browser'],
]) {
  test(`the address ${address} gets a message`, async ({ app, page }) => {
    await app.open(address);
    await expect(page.getByRole('alert')).toContainText(message);
  });
}

test('a worker that fails to load gets a message', async ({ app, page, context }) => {
  await context.route('**/simulation-*.js', (route) => route.abort());
  await app.open(ADDRESS);
  await expect(page.getByRole('alert')).toContainText('Reload the page');
});
