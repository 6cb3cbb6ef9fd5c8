// Saved games and Scores.
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './support/app.ts';
import { BATTLE, OLD, oldTab } from './support/release.ts';

const DEATH = 'delve?seed=doomed-44&match=two';

const rowsOf = (page) => page.locator('.saved > ul > li');
const runsOf = (page) => page.getByLabel('Best runs in this browser').locator('tbody tr');

/** All that the store holds, as pairs of key and value. */
function dump(page) {
  return page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await done(indexedDB.open('turnwright'));
    const objects = database.transaction('matches').objectStore('matches');
    const [keys, values] = await Promise.all([objects.getAllKeys(), objects.getAll()].map(done));
    database.close();
    return keys.map((key, place) => [key, values[place]]);
  });
}

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.filter(({ impact }) => ['serious', 'critical'].includes(impact))).toEqual([]);
}

test('the list describes what 0.1.0 stored, copes with a damaged save, and writes nothing', async ({
  app,
  page,
  context,
}) => {
  const damaged = { ...OLD.matches[`save ${DEATH}`], text: '{"format": "turnwright-save", "ver' };
  await oldTab(context, { ...OLD, matches: { ...OLD.matches, [`save ${DEATH}`]: damaged } });
  await app.open('');
  const before = await dump(page);
  await page.getByRole('link', { name: 'Saved games (3)' }).click();
  await expect(rowsOf(page)).toContainText([
    /cannot be read/,
    /You alone.*Imported.*874 moves/,
    /2 people.*Modified.*3 moves/,
  ]);
  await expect(rowsOf(page).last().locator('canvas')).toBeVisible();
  await expectAccessible(page);
  expect(await dump(page)).toEqual(before);
  const download = page.waitForEvent('download');
  await rowsOf(page).last().getByRole('button', { name: 'Export' }).click();
  expect((await download).suggestedFilename()).toBe(
    'skirmish-kept-one-human-human-move-3.save.json',
  );
});

test('of 200 saved games, only those in sight are opened', async ({ app, page, context }) => {
  const [label, save] = ['label', 'save'].map((kind) => OLD.matches[`${kind} ${BATTLE}`]);
  const records = Array.from({ length: 200 }, (_, count) => [
    [
      `label ${BATTLE}${count}`,
      { ...label, address: { ...label.address, match: `one${count}` }, savedAt: count },
    ],
    [`save ${BATTLE}${count}`, save],
  ]);
  await oldTab(context, { ...OLD, matches: Object.fromEntries(records.flat()) });
  await app.open('saved');
  await expect(rowsOf(page).first()).toContainText('2 people');
  await rowsOf(page).last().scrollIntoViewIfNeeded();
  await expect(rowsOf(page).last()).toContainText('2 people');
  expect(await page.locator('.saved li[aria-busy=true]').count()).toBeGreaterThan(185);
});

test('deleting is undone whole, by key too, and a double click deletes just once', async ({
  app,
  page,
  context,
}) => {
  await oldTab(context);
  await app.openMatch(`play/${BATTLE}`);
  await app.act(() => page.keyboard.press('w'));
  // A fresh page, so that the command stays apart from the last whole save.
  await app.open('saved');
  await expect(rowsOf(page).first()).toContainText(/2 people.*4 moves/);
  const before = await dump(page);
  await rowsOf(page).first().getByRole('button', { name: 'Delete' }).dblclick();
  await expect(rowsOf(page).first()).toContainText('Deleted');
  expect(JSON.stringify(await dump(page))).not.toContain('seed=kept');
  await page.getByRole('link', { name: 'Home' }).click();
  await page.getByRole('link', { name: 'Saved games (2)' }).click();
  await expect(rowsOf(page).first()).toContainText(/2 people.*Deleted/);
  await rowsOf(page).first().getByRole('button', { name: 'Undo' }).press('Enter');
  await expect(rowsOf(page).first().getByRole('button', { name: 'Delete' })).toBeFocused();
  expect(await dump(page)).toEqual(before);
});

test("0.1.0's runs are listed once each, and outlive their saves", async ({
  app,
  page,
  context,
}) => {
  const listed = JSON.parse(OLD.localStorage['turnwright.delve.scores']);
  const won = { seed: 'gone', match: 'x', score: 50, fate: 'Escaped with the Amulet', isWin: true };
  const localStorage = { 'turnwright.delve.scores': JSON.stringify([won, ...listed]) };
  await oldTab(context, { ...OLD, localStorage });
  await app.open('saved');
  await rowsOf(page).first().getByRole('button', { name: 'Delete' }).click();
  await expect(rowsOf(page).first()).toContainText('Deleted');
  await app.open('scores');
  await expect(runsOf(page)).toHaveText([
    /^150Escaped.*goneNot recorded/,
    /^287Killed by a Snake.*doomed-44.*2027/,
  ]);
  await expect(page.getByRole('row', { name: 'You alone 2 1 1' })).toBeVisible();
  await expectAccessible(page);
});

test('a game against a bot counts once, however it is reloaded, replayed or branched', async ({
  app,
  page,
}) => {
  await app.openMatch('play/skirmish?seed=a&map=crossroads&players=human,hard&blue=archer&units=4');
  const waitToTheEnd = async () => {
    await app.ready();
    while (!(await app.ending.isVisible())) await app.act(() => page.keyboard.press('w'));
  };
  await waitToTheEnd();
  const record = 'You against Hard bot: won 0, lost 1.';
  await expect(app.ending).toContainText(record);
  await page.reload();
  await expect(app.ending).toContainText(record);
  await page.getByRole('button', { name: 'Watch the replay' }).click();
  const slider = page.getByRole('slider');
  await slider.fill(await slider.getAttribute('max'));
  await expect(app.ending).toContainText(record);
  await page.keyboard.press('Escape');
  await slider.press('ArrowLeft');
  await page.getByRole('button', { name: 'Branch here' }).click();
  await expect(page).toHaveURL(/#\/play\//);
  await page.getByRole('button', { name: 'Hint' }).waitFor();
  await waitToTheEnd();
  await expect(app.ending).toContainText('not scored, since it was branched');
  await app.ending.getByRole('link', { name: 'Scores' }).click();
  await expect(page.getByRole('row', { name: 'You against Hard bot 1 0 0 1' })).toBeVisible();
  await app.open('saved');
  await expect(rowsOf(page)).toContainText([/Branched/, /You against Hard bot/]);
});
