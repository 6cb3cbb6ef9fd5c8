import { readFileSync } from 'node:fs';
import { cli, expect, test } from './support/app.ts';
import { Overlay } from './support/overlay.ts';

async function exported(page, name) {
  const download = page.waitForEvent('download', { timeout: 120_000 });
  await page.getByRole('button', { name }).click({ timeout: 120_000 });
  return readFileSync(await (await download).path(), 'utf8');
}

const run = (page) => page.getByRole('button', { name: 'Run' }).click();
const figures = ({ digest, tables, findings }) => ({
  digest,
  findings,
  values: tables.flatMap(({ rows }) =>
    rows.map(({ id, value, low, high }) => [id, value, low, high]),
  ),
});

test('the Lab gives what the command line does, and an outlier opens in the replay viewer', async ({
  app,
  page,
}) => {
  await app.open('');
  await page.getByRole('link', { name: 'The Lab' }).click();
  await page.getByLabel('Games', { exact: true }).fill('60');
  await page.getByLabel('Split by').selectOption('objective');
  await page.reload();
  await run(page);
  const report = JSON.parse(await exported(page, 'JSON'));
  const [, ...words] = (await page.locator('.command').textContent()).split(' ');
  expect(figures(report)).toEqual(figures(cli(...words)));
  expect((await exported(page, 'CSV')).trim().split('\r\n')).toHaveLength(61);
  expect(await exported(page, 'HTML')).toContain(report.digest);

  const { most } = report.tables
    .find(({ id }) => id === 'metrics')
    .rows.find(({ id }) => id === 'metrics.commands');
  await page
    .getByRole('button', { name: new RegExp(`^metrics.commands.*Open game ${most.game}`) })
    .first()
    .click();
  await expect(page.getByRole('slider')).toHaveAttribute('max', String(most.value));
  await page.getByLabel('Take over a seat from here').selectOption('0');
  await app.ready();
  await page.goBack();
  await page.goBack();
  await expect(page.getByRole('heading', { name: report.digest })).toBeVisible();
});

test('a long run draws its charts as it goes, and can be cancelled', async ({ app, page }) => {
  await app.open('lab/race?seed=<b>x</b>');
  await page.getByLabel('Games', { exact: true }).fill('100000000');
  await run(page);
  await expect(page.getByRole('region', { name: 'Landings a game' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Findings' })).toContainText(
    'when the run has ended',
  );
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(
    page.getByRole('heading', { name: /from seed <b>x<\/b>, until it was interrupted/ }),
  ).toBeVisible();
  const { games } = JSON.parse(await exported(page, 'JSON'));
  expect((await exported(page, 'CSV')).trim().split('\r\n')).toHaveLength(games + 1);
  await page.getByLabel('Games', { exact: true }).fill('3');
  await run(page);
  expect(JSON.parse(await exported(page, 'JSON')).games).toBe(3);
});

test('one click compares a change made in the overlay, and another plays its position out', async ({
  app,
  page,
}) => {
  const overlay = new Overlay(app);
  await app.open('lab/skirmish');
  await page.getByLabel('Games', { exact: true }).fill('120');
  await page.getByRole('link', { name: 'Play with these changes' }).click();
  await app.ready();
  await overlay.open();
  await overlay.tab('Content');
  await overlay.button('classes').click();
  await overlay.field('Entry').selectOption('archer');
  await overlay.logs(() => overlay.type('classes.archer.hp', 400));
  await overlay.button('Compare in the Lab').click();
  const { differences } = JSON.parse(await exported(page, 'JSON'));
  expect(differences.find(({ id }) => id === 'wins.classes.archer').verdict).toBe('higher');

  await page.goBack();
  await app.ready();
  await overlay.tab('Change');
  await overlay.button('Play this position out in the Lab').click();
  await expect(page.locator('.command')).toContainText('--from=');
  expect(JSON.parse(await exported(page, 'JSON'))).toMatchObject({
    games: 120,
    failed: 0,
    changes: ['classes.archer.hp=400'],
  });
});

test('two named variants face each other, and a number is tuned to a content file', async ({
  app,
  page,
}) => {
  await app.open('lab/race');
  await page.getByLabel('Games', { exact: true }).fill('40');
  for (const [name, sides] of Object.entries({ slow: 3, quick: 12 })) {
    await page.getByLabel('Changes, one a line').fill(`rules.movementDie=${sides}`);
    await page.getByLabel('Name for these changes').fill(name);
    await page.getByRole('button', { name: 'Keep' }).click();
  }
  await page.getByRole('radio', { name: 'Compare' }).check({ force: true });
  await page.getByLabel('Base').selectOption('“slow”');
  await page.getByLabel('Against').selectOption('“quick”');
  await run(page);
  await expect(page.getByRole('region', { name: 'Findings' }).first()).toContainText(
    /rounds: from .* which is −/,
  );

  await page.getByRole('radio', { name: 'Tune' }).check({ force: true });
  await page.getByLabel('Variant').selectOption('No changes');
  await page.getByLabel('Number', { exact: true }).fill('rules.movementDie');
  await page.getByLabel('Range').fill('6..12');
  await run(page);
  await expect(page.getByRole('alert')).toContainText('name the figure to follow');
  await page.getByLabel('Figure').fill('metrics.rounds');
  await page.getByLabel('Goal').fill('12');
  await run(page);
  expect(await exported(page, 'The answer')).toMatch(/rules:\n {2}movementDie: \d+/);
});
