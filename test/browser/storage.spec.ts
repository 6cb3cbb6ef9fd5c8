import { readFileSync } from 'node:fs';
import { cli, downloadBy, expect, test } from './support/app.ts';
import { BATTLE, OLD, oldTab } from './support/release.ts';

test('all that 0.1.0 left in a browser opens, while a tab of it is still open', async ({
  app,
  page,
  context,
}) => {
  await oldTab(context);
  await app.open('');
  await page.locator('.game', { hasText: 'Delve' }).getByRole('link', { name: 'Continue' }).click();
  await app.ready();
  expect(await app.at()).toBe(874);
  await app.act(() => page.keyboard.press('Escape'));
  await app.act(() => page.keyboard.press('s'));
  const at = await app.at();
  await app.open('');
  await page.getByRole('link', { name: 'Saved games (3)' }).click();
  const exported = await downloadBy(page, page.getByRole('button', { name: 'Export' }).first());
  expect(JSON.parse(readFileSync(exported, 'utf8')).log).toHaveLength(at);
  expect(cli('replay', exported).verified).toBe(true);
  await app.openMatch(`play/${BATTLE}`);
  expect(await app.at()).toBe(3);
  await app.openMatch('play/delve?seed=doomed-44&match=two');
  await expect(page.getByLabel('Best runs in this browser')).toContainText('87');
  await app.open('lab/skirmish');
  await expect(page.getByRole('option', { name: 'Frail archers' }).first()).toBeAttached();
});

test('a write by a tab of 0.1.0 is noticed, not overwritten', async ({ app, page, context }) => {
  const old = await oldTab(context);
  await app.openMatch(`play/${BATTLE}`);
  const records = ['label', 'save'].map((kind) => [
    `${kind} ${BATTLE}`,
    { ...OLD.matches[`${kind} ${BATTLE}`], stamp: '0another' },
  ]);
  await old.evaluate((written) => window.write(written), Object.fromEntries(records));
  await page.keyboard.press('w');
  await expect(page.locator('.unsaved')).toContainText('another tab');
  expect(await app.at()).toBe(3);
});

test('a save with a damaged state is offered by its log, from the store and from a file', async ({
  app,
  page,
  context,
}) => {
  const sound = OLD.matches[`save ${BATTLE}`];
  const text = sound.text.replace('"match.commands":3', '"match.commands":4');
  await oldTab(context, {
    ...OLD,
    matches: { ...OLD.matches, [`save ${BATTLE}`]: { ...sound, text } },
  });
  const recover = async () => {
    await expect(page.getByRole('alert')).toContainText(/damaged.*3 moves still replays/s);
    await page.getByRole('button', { name: 'Open it from its log' }).click();
    await app.ready();
    await page.reload();
    await app.ready();
    expect(await app.at()).toBe(3);
  };
  await app.open(`play/${BATTLE}`);
  await recover();
  await app.open('');
  await app.openFile('damaged.save.json', text);
  await recover();
});

test('with no worker to be had, an export still has every stored command', async ({
  app,
  page,
  context,
}) => {
  await app.openMatch(`play/${BATTLE}`);
  for (const _ of [1, 2, 3]) await app.act(() => page.keyboard.press('w'));
  await context.route('**/simulation-*.js', (route) => route.abort());
  await page.reload();
  const exported = await downloadBy(
    page,
    page.getByRole('button', { name: 'Download the replay' }),
  );
  expect(cli('replay', exported)).toMatchObject({ verified: true, log: ['wait', 'wait', 'wait'] });
});

for (const isGranted of [true, false]) {
  test(`lasting storage is asked for, and Home says ${isGranted ? 'nothing' : 'if it is refused'}`, async ({
    app,
    page,
  }) => {
    await page.addInitScript((answer) => {
      if (!navigator.storage) return;
      navigator.storage.persisted = async () => window.wasAsked === true && answer;
      navigator.storage.persist = async () => Object.assign(window, { wasAsked: true }) && answer;
    }, isGranted);
    await app.openMatch(`play/${BATTLE}`);
    await app.act(() => page.keyboard.press('w'));
    await page.getByRole('link', { name: 'Home' }).click();
    await page.getByRole('link', { name: 'Saved games (1)' }).waitFor();
    await expect(page.getByText('may clear saved games')).toHaveCount(isGranted ? 0 : 1);
  });
}

test("the Lab's Keep says so when the browser will not store it", async ({ app, page }) => {
  await app.open('lab/skirmish?set=classes.archer.hp=29');
  await page.getByLabel('Name for these changes').fill('Frail archers');
  await page.evaluate(() => {
    for (let size = 1 << 23, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(key++, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await page.getByRole('button', { name: 'Keep', exact: true }).click();
  await expect(page.getByText('would not store your settings')).toBeVisible();
});

test('a stale Lab whose worker is gone offers a reload', async ({ app, page, context }) => {
  await context.route('**/assets/soak-*.js', (route) => route.fulfill({ status: 404 }));
  await app.open('lab/skirmish');
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  await expect(page.locator('.notice').getByRole('button', { name: 'Reload' })).toBeVisible();
});

for (const [what, gone] of Object.entries({
  'own script': '**/assets/index-*.js',
  'rules or screen': /assets\/(game|screen)-[^/]*\.js$/,
})) {
  test(`a stale page whose ${what} is gone offers a reload`, async ({ app, page, context }) => {
    await context.route(gone, (route) => route.fulfill({ status: 404 }));
    await app.open(`play/${BATTLE}`);
    await expect(page.getByRole('alert')).toContainText('may have been updated');
    await context.unrouteAll();
    await page.getByRole('button', { name: 'Reload' }).click();
    await app.ready();
  });
}
