import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from './support/app.ts';
import { Overlay } from './support/overlay.ts';

async function exported(page, name) {
  const download = page.waitForEvent('download', { timeout: 120_000 });
  await page.getByRole('button', { name }).click({ timeout: 120_000 });
  return readFileSync(await (await download).path(), 'utf8');
}

const run = (page) => page.getByRole('button', { name: 'Run' }).click();
/** Node and the browser may differ in the last digit of a p-value. */
const figuresIn = (text) =>
  JSON.parse(text, (key, value) => {
    if (['cpuSeconds', 'names', 'stopped'].includes(key)) return undefined;
    return key === 'chance' ? value?.toPrecision(8) : value;
  });

/** Runs the command on the page in a shell, expects the page's figures of it, and returns those. */
async function checkCommand(page, cwd = '.') {
  const shown = figuresIn(await exported(page, 'JSON'));
  const command = await page.locator('.command').textContent();
  const script = `turnwright() { node "${resolve('dist/cli/main.js')}" "$@" --json; }; ${command}`;
  const printed = execFileSync('sh', ['-c', script], { cwd, encoding: 'utf8', maxBuffer: 1e8 });
  expect(figuresIn(printed)).toEqual(shown);
  return shown;
}

const choose = (page, mode) => page.getByRole('radio', { name: mode }).check({ force: true });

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
  const report = await checkCommand(page);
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
  await new Overlay(app).takeOver('Blue');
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
  const { games } = await checkCommand(page);
  expect((await exported(page, 'CSV')).trim().split('\r\n')).toHaveLength(games + 1);
  await page.getByLabel('Games', { exact: true }).fill('3');
  await run(page);
  expect(JSON.parse(await exported(page, 'JSON')).games).toBe(3);
});

test('one click compares a change made in the overlay, and another plays its position out', async ({
  app,
  page,
}, testInfo) => {
  const overlay = new Overlay(app);
  await app.open('lab/skirmish');
  await page.getByLabel('Games', { exact: true }).fill('120');
  await page.getByRole('button', { name: 'Play with these changes' }).click();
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
  await expect(
    page.getByRole('heading', { name: /120 games.*from the position in/ }),
  ).toBeVisible();
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: /^Save .*yaml$/ }).click({ timeout: 120_000 });
  await (await download).saveAs(testInfo.outputPath((await download).suggestedFilename()));
  expect(await checkCommand(page, testInfo.outputPath())).toMatchObject({
    games: 120,
    failed: 0,
    changes: ['classes.archer.hp=400'],
  });

  await page.getByLabel('Changes, one a line').fill('rules.pincerDamage=7');
  await page.getByRole('button', { name: 'Play the position with these changes' }).click();
  await app.ready();
  await overlay.tab('Content');
  await expect(overlay.panel).toContainText(/pincerDamage 2 → 7.*archer\.hp 34 → 400/);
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
  await choose(page, 'Compare');
  await page.getByLabel('Base').selectOption('“slow”');
  await page.getByLabel('Against').selectOption('“quick”');
  await run(page);
  await expect(page.getByRole('region', { name: 'Findings' }).first()).toContainText(
    /rounds: from .* which is −/,
  );

  await choose(page, 'Tune');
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

test('a preset as the base has its command, and Back from its chart finds the same place', async ({
  app,
  page,
}) => {
  await app.open('lab/skirmish');
  await page.getByLabel('Games', { exact: true }).fill('10');
  await choose(page, 'Compare');
  await run(page);
  await expect(page.getByText('Both sides are the same')).toBeVisible();
  const preset = await page.getByLabel('Base').getByText('Preset').first().textContent();
  await page.getByLabel('Base').selectOption(preset);
  await run(page);
  const { changed } = await checkCommand(page);

  const { most } = changed.tables
    .flatMap(({ rows }) => rows)
    .find(({ id }) => id === 'metrics.commands');
  const results = page.getByRole('region', { name: 'Results' });
  const place = () =>
    results.evaluate((pane) => [pane.scrollTop, pane.querySelectorAll('details[open]').length]);
  await results
    .locator('summary')
    .last()
    .evaluate((each) => each.closest('.part').toggleAttribute('open'));
  const chart = results.locator('.differences .across[aria-label^="metrics.commands"]');
  await chart.evaluate((each) => each.scrollIntoView({ block: 'center' }));
  const left = await place();
  expect(left[0]).toBeGreaterThan(0);
  await chart.click();
  await expect(page).toHaveURL(new RegExp(`replay/skirmish\\?seed=soak-${most.game}&`));
  await page.goBack();
  await expect(chart).toBeFocused();
  expect(await place()).toEqual(left);
});

test('a sweep has its command, and its curve opens a game at the value clicked', async ({
  app,
  page,
}) => {
  await app.open('lab/race');
  await page.getByLabel('Games', { exact: true }).fill('5');
  await choose(page, 'Tune');
  await page.getByLabel('Number', { exact: true }).fill('rules.movementDie');
  await page.getByLabel('Range').fill('6..10:2');
  await page.getByLabel('Figure').fill('metrics.rounds');
  await run(page);
  await checkCommand(page);
  await page.locator('.curve').click();
  const overlay = new Overlay(app);
  await overlay.slider.waitFor();
  await overlay.open();
  await overlay.tab('Content');
  await expect(overlay.panel).toContainText('rules.movementDie 4 → 8');
});
