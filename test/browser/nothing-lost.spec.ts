import { readFileSync } from 'node:fs';
import { App, cli, downloadBy, expect, storedCommands, test } from './support/app.ts';
import { clickSquare } from './support/battlefield.ts';
import { Overlay } from './support/overlay.ts';

const ADDRESS = 'play/skirmish?seed=shell&players=human,human&match=one';

async function waitTwice(app) {
  for (const _ of [1, 2]) await app.act(() => app.page.keyboard.press('w'));
  expect(await storedCommands(app.page)).toBe(await app.at());
}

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
  await page.getByRole('link', { name: 'New game' }).click();
  await app.ready();
  await waitTwice(app);
  await page.getByRole('link', { name: 'Home' }).click();
  await page.getByRole('link', { name: 'Saved games (2)' }).click();
  await page.getByRole('link', { name: 'Resume' }).last().click();
  await app.ready();
  expect([page.url(), await app.at()]).toEqual([address, at]);
});

test('a second tab that has fallen behind is told, catches up and plays on', async ({
  app,
  page,
  context,
}) => {
  await app.openMatch(ADDRESS);
  const other = new App(await context.newPage());
  await other.openMatch(ADDRESS);
  await waitTwice(app);
  await other.act(() => other.page.keyboard.press('e'));
  await expect(other.page.locator('.unsaved')).toContainText('another tab');
  expect([await storedCommands(page), await other.at()]).toEqual([2, 2]);
  await waitTwice(other);
  await expect(other.page.locator('.unsaved')).toHaveCount(0);
});

test('a damaged file is refused by name, and the open game is untouched', async ({ app, page }) => {
  await app.openMatch(ADDRESS);
  await waitTwice(app);
  await app.drop(
    'cut.save.json',
    readFileSync('seeds/skirmish/herons-ford.save.json', 'utf8').slice(0, 3000),
  );
  await expect(page.getByRole('alert')).toContainText('cut.save.json: the file is cut short');
  await app.act(() => page.keyboard.press('w'));
  expect(await app.at()).toBe(3);
});

test('a damaged stored game is named, kept, and can be exported', async ({ app, page }) => {
  await app.openMatch(ADDRESS);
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

test('a worker that fails to load gets a message, and can be tried again', async ({
  app,
  page,
  context,
}) => {
  await context.route('**/simulation-*.js', (route) => route.abort());
  await app.open(ADDRESS);
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await context.unrouteAll();
  await page.getByRole('button', { name: 'Resume from the last save' }).click();
  await app.ready();
});

async function downloaded(page, name) {
  return cli('replay', await downloadBy(page, page.getByRole('button', { name, exact: true })));
}

test('when storage is full it says so, offers an export, keeps the earlier save, and recovers', async ({
  app,
  page,
  context,
}) => {
  await app.openMatch(ADDRESS);
  await waitTwice(app);
  const [worker] = page.workers();
  await worker.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    // There is room for the label, but not for the command itself.
    IDBObjectStore.prototype.put = function (value, key) {
      if (self.isFull && !String(key).startsWith('label'))
        throw new DOMException('The quota has been exceeded.', 'QuotaExceededError');
      return put.call(this, value, key);
    };
    self.isFull = true;
  });
  await app.act(() => page.keyboard.press('w'));
  await expect(page.locator('.unsaved')).toContainText('would not save the game (The quota');
  expect((await downloaded(page, 'Export')).log).toHaveLength(3);
  expect(await storedCommands(page)).toBe(2);
  await worker.evaluate(() => Object.assign(self, { isFull: false }) && 0);
  await app.act(() => page.keyboard.press('w'));
  await expect(page.locator('.unsaved')).toHaveCount(0);
  const other = new App(await context.newPage());
  await other.openMatch(ADDRESS);
  expect(await other.at()).toBe(4);
});

test('where storage is blocked, a game can still be played, exported and opened from a file', async ({
  app,
  page,
  context,
}) => {
  const block = `IDBFactory.prototype.open = () => { throw new DOMException('Access is denied.', 'SecurityError'); };`;
  await context.addInitScript(
    `${block} Object.defineProperty(window, 'localStorage', { get() { throw new Error('Access is denied.'); } });`,
  );
  await context.route('**/simulation-*.js', async (route) =>
    route.fulfill({
      contentType: 'text/javascript',
      body: block + (await (await route.fetch()).text()),
    }),
  );
  await app.openMatch(ADDRESS);
  await app.act(() => page.keyboard.press('w'));
  await expect(page.locator('.unsaved')).toContainText('Access is denied');
  const text = readFileSync(await app.exportSave(), 'utf8');
  await page.getByRole('link', { name: 'Home' }).click();
  await app.openFile('kept.save.json', text);
  await app.ready();
  expect(await app.at()).toBe(1);
});

for (const [what, fault] of Object.entries({
  throws: 'throw new Error("planted")',
  hangs: 'for (;;);',
})) {
  test(`a worker that ${what} gets a message, a replay to download, and a resume`, async ({
    app,
    page,
  }) => {
    await app.openMatch(ADDRESS);
    await waitTwice(app);
    await page.workers()[0].evaluate(`void setTimeout(() => { ${fault} }, 50)`);
    await expect(page.getByRole('alert')).toContainText(
      what === 'throws' ? 'planted' : 'not answered',
    );
    expect(await downloaded(page, 'Download the replay')).toMatchObject({
      verified: true,
      log: ['wait', 'wait'],
    });
    await page.getByRole('button', { name: 'Resume from the last save' }).click();
    await app.ready();
    await app.act(() => page.keyboard.press('w'));
    expect(await app.at()).toBe(3);
  });
}

test('a rule that throws stops the game at its last good position, from which it can go on', async ({
  app,
  page,
}) => {
  const overlay = new Overlay(app);
  await app.openMatch('play/race?seed=fault&players=bots');
  await page.getByRole('button', { name: 'Pause' }).click();
  await overlay.open();
  await overlay.tab('Change');
  await overlay.logs(() => overlay.type('Next rolls', 99));
  await page.getByRole('button', { name: 'Resume' }).click();
  await expect(page.locator('.unsaved')).toContainText('the scripted roll 99 does not fit');
  const { log, verified } = await downloaded(page, 'Download the replay');
  expect([verified, log.length]).toEqual([true, await app.at()]);
  await overlay.button('Drop them').click();
  await expect.poll(() => app.at()).toBeGreaterThan(log.length + 10);
});

test.describe('in the middle of animations', () => {
  test.use({ speed: 'slow' });

  test('undo, a held key and a restart leave a sound game', async ({ app, page }) => {
    await app.openMatch('play/skirmish?seed=a&map=ford&players=human,hard');
    await app.ready();
    const at = await app.at();
    await clickSquare(page, '3,4');
    // The log has the walk as soon as it begins, and a key skips the rest of it.
    await expect(app.log).toContainText('3,4');
    await page.keyboard.press('u');
    await app.ready();
    expect(await app.at()).toBe(at);
    await page.keyboard.down('w');
    for (let repeats = 0; repeats < 20; repeats++) await page.keyboard.down('w');
    await page.keyboard.up('w');
    await app.ready();
    const { log, verified } = cli('replay', await app.exportSave());
    expect([verified, log[at]]).toEqual([true, 'wait']);
    await page.keyboard.press('w');
    await page.evaluate(
      () =>
        Object.assign(location, { hash: location.hash.replace(/match=\w+/, 'match=again') }) && 0,
    );
    await expect(app.prompt).toHaveAttribute('data-at', String(at));
    await app.ready();
  });

  test('a double click on "Same seed again" starts one sound game', async ({ app, page }) => {
    await app.open('');
    await app.openFile(
      'over.save.json',
      readFileSync('seeds/skirmish/herons-ford.save.json', 'utf8'),
    );
    const slider = page.getByRole('slider');
    await slider.fill(await slider.getAttribute('max'));
    await page.getByRole('button', { name: 'Same seed again' }).dblclick();
    await expect(page).toHaveURL(/#\/play\//);
    await page.locator('.stage[aria-busy=false]').waitFor();
    expect(cli('replay', await app.exportSave())).toMatchObject({ verified: true, over: false });
  });
});
