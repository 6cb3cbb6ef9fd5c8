// Set-up, and addresses as they are shared.
import { readFileSync } from 'node:fs';
import { App, expect, test } from './support/app.ts';

/** The same address in a browser that has stored nothing. */
async function elsewhere(browser, page) {
  const other = new App(await browser.newPage());
  await other.page.goto(page.url());
  return other;
}

test('a field of set-up shows what is in force, and a bad value survives a reload', async ({
  app,
  page,
}) => {
  await app.open('setup/skirmish?seed=a&objective=beacons&map=ford');
  const [dusk, units] = ['Dusk', 'Units in a random squad'].map((name) =>
    page.getByRole('spinbutton', { name }),
  );
  await dusk.fill('20');
  await expect(page.getByText('Dusk falls after tick 20.')).toBeVisible();
  await page.getByLabel('Plain CT').check();
  await expect(dusk).toHaveValue('120');
  await units.fill('');
  await units.blur();
  await expect(units).toHaveValue('4');
  await units.fill('17');
  await expect(page).toHaveURL(/units=17/);
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('Units in a random squad: It must be');
  await expect(page.getByLabel('Plain CT')).toBeChecked();
  await units.fill('5');
  await expect(page.getByText('first to 125')).toBeVisible();
});

test('a held key stays within what Safari allows, and Back finds where it stopped', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    const { replaceState } = History.prototype;
    const calls = [];
    History.prototype.replaceState = function (...words) {
      if (calls.at(-100) > Date.now() - 30_000) throw new Error('More than 100 in 30 seconds');
      calls.push(Date.now());
      replaceState.apply(this, words);
    };
  });
  await app.open('setup/skirmish?seed=a');
  const dusk = page.getByRole('spinbutton', { name: 'Dusk' });
  await dusk.focus();
  for (let repeats = 0; repeats < 130; repeats++) await page.keyboard.down('ArrowUp');
  await page.keyboard.up('ArrowUp');
  await page.getByRole('link', { name: 'Home' }).click();
  await page.goBack();
  await expect(dusk).toHaveValue('250');
});

test("a file's error stays on the page where it was opened", async ({ app, page }) => {
  await app.open('');
  await app.openFile('cut.save.json', '{"format": "turnwright-save", ');
  await expect(page.getByRole('alert')).toContainText('cut.save.json');
  await page.getByRole('link', { name: 'Play', exact: true }).first().click();
  await app.ready();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test("an imported game's address offers its set-up in another browser", async ({
  app,
  page,
  browser,
}) => {
  const text = readFileSync('seeds/skirmish/herons-ford.save.json', 'utf8');
  await app.open('');
  await app.openFile('ford.save.json', text);
  await page.locator('.stage[aria-busy=false]').waitFor();
  const other = await elsewhere(browser, page);
  await expect(other.page.getByRole('alert')).toContainText('Ask for that file');
  await other.page.getByRole('link', { name: 'Play this set-up' }).click();
  await other.page.locator('.stage[aria-busy=false]').waitFor();
  const { seed, options, hashes } = JSON.parse(text);
  const exported = JSON.parse(readFileSync(await other.exportSave(), 'utf8'));
  expect(exported).toMatchObject({ seed, options, hashes: { 0: hashes[0] } });
  await other.page.close();
});

test('a large map gets a short address, which reloads here and asks for the file elsewhere', async ({
  app,
  page,
  browser,
}) => {
  const map = `${'.'.repeat(60)}\n`.repeat(60);
  await app.open('');
  await app.openFile('plain.txt', map);
  await expect(page.getByRole('alert').filter({ hasText: 'too large for a link' })).toBeVisible();
  await page.getByRole('button', { name: 'Start' }).click();
  await app.ready();
  await app.act(() => page.keyboard.press('w'));
  const at = await app.at();
  expect(page.url().length).toBeLessThan(200);
  await page.reload();
  await app.ready();
  expect(await app.at()).toBe(at);
  await page.goBack();
  await expect(page.getByLabel(/^plain$/i)).toBeChecked();
  await page.goForward();
  await app.ready();
  const other = await elsewhere(browser, page);
  await expect(other.page.getByRole('alert')).toContainText('Ask for their file');
  await other.openFile('plain.txt', map);
  await other.ready();
  await expect(other.page).toHaveURL(page.url());
  await other.page.close();
});
