import { join } from 'node:path';
import { expect, test } from '../support/app.ts';
import { serveProject } from '../support/site.ts';

const open = serveProject(join(import.meta.dirname, 'project'));

const ready = (page) => page.locator('.prompt[data-ready=true], dialog.ending').first().waitFor();
const button = (page, name) => page.locator('.screen').getByRole('button', { name });

test('a card is aimed by clicks, with odds, and flies; Pixi is never fetched', async ({
  app,
  page,
}) => {
  const scripts = [];
  page.on(
    'response',
    (response) => response.url().endsWith('.js') && scripts.push(response.text()),
  );
  await open(page, 'courtship?seed=a&players=human,random,random', 'slow');
  await expect(app.prompt).toHaveText('Blue: Choose a card to play.');
  await button(page, /^Sentry/).click();
  await button(page, 'Red').click({ button: 'right' });
  await expect(page.locator('[data-state=picked]')).toHaveCount(0);
  await button(page, /^Sentry/).click();
  await button(page, 'Blue').click({ force: true });
  await expect(page.getByRole('alert')).toBeVisible();
  await button(page, 'Green').click();
  await button(page, 'Herald').hover();
  await expect(page.locator('.preview-panel .estimate').last()).toHaveText(
    /≈\s\d0%: Green is out\./,
  );
  const flying = page.locator('.flying').first().waitFor({ state: 'attached' });
  await button(page, 'Herald').click();
  await flying;
  await expect(app.log).toContainText('Blue plays Sentry on Green: Herald.');
  await page.keyboard.press('x');
  await ready(page);
  await expect(page.locator('.flying')).toHaveCount(0);
  expect(
    (await Promise.all(scripts)).filter((text) => text.includes('WebGLRenderer')),
  ).toHaveLength(0);
});

test('twelve tricks are played by keys, and a refused card says why', async ({ app, page }) => {
  await open(page, 'oh-hell?seed=a&players=random,human,random,random&set=rules.handSizes=[12]');
  expect(await page.getByTestId('trumps').locator('.card-face').boundingBox()).toMatchObject({
    width: 60,
    height: 84,
  });
  await page.locator('.choice').first().click();
  await page.locator('.hand .dimmed').first().press('Enter');
  await expect(page.getByRole('alert')).toContainText('You must follow');
  await expect(page.locator('.tag.player')).toHaveText(['Blue']);
  for (let left = 12; left > 0; left--) {
    await expect(page.locator('.hand .slot')).toHaveCount(left);
    await ready(page);
    for (const key of left % 2 ? ['1'] : ['ArrowRight', 'Enter']) await page.keyboard.press(key);
  }
  await expect(app.ending.getByRole('rowheader')).toHaveCount(4);
});

test('between rounds the table waits, and the log does not run ahead of it', async ({
  app,
  page,
}) => {
  await open(page, 'oh-hell?seed=a&players=random,random,human&set=rules.handSizes=[1,1]', 'fast');
  await page.locator('.choice:not([aria-disabled])').first().click();
  await page.locator('.hand [data-state=legal]').click();
  const whileWaiting = await page.waitForFunction(() => {
    const interval = document.querySelector('.interval');
    return interval && [interval.textContent, document.querySelector('[role=log]').textContent];
  });
  const [interval, log] = await whileWaiting.jsonValue();
  expect(interval).toMatch(/^Round 1 is over Blue \d+, Red \d+, Green \d+$/);
  expect(log).not.toContain('Round 2');
  await expect(app.log).toContainText('Round 2');
});

test('numbers, reasons, hints and undo', async ({ app, page }) => {
  await open(page, 'wager?seed=a&players=human');
  await expect(button(page, 'Beg')).toHaveAttribute('data-tip', 'Only the penniless may beg.');
  await button(page, 'Work').hover();
  await expect(page.locator('.stat')).toHaveText('Coins40 → 41');
  await button(page, 'Work').click();
  await expect(app.log).toContainText('has 41');
  await page.keyboard.press('u');
  await expect(page.locator('.stat')).toHaveText('Coins40');
  await page.keyboard.press('+');
  await button(page, 'Stake 2').click();
  await expect(app.log).toContainText('stakes 2');
  await expect(page.locator('.roll .die')).toBeVisible();
  await app.askForHint();
  await expect(page.locator('.choices .hinted')).toHaveCount(1);
});

test('in hot-seat, a hand and an unseen choice stay covered', async ({ app, page }) => {
  await open(page, 'courtship?seed=a&players=human,human');
  await expect(page.locator('.screen .card-face')).toHaveCount(0);
  await button(page, 'I am Blue').click();
  await expect(page.locator('.hand .card-face')).toHaveCount(2);

  await open(page, 'signs?players=human,human');
  await button(page, 'I am Blue').click();
  await button(page, 'Scissors').click();
  await expect(app.prompt).toHaveText('Pass the screen to Red.');
  await expect(page.locator('.screen')).not.toContainText('Scissors');
  await button(page, 'I am Red').click();
  await button(page, 'Paper').click();
  await expect(app.log).toContainText('Blue gains 1 point');
});

test('a pick stays marked until it is revealed, and a long row is piled', async ({ page }) => {
  await open(page, 'draft?seed=a&players=human,random,random', 'slow');
  const marked = page.locator('.hand [data-state=picked]').waitFor({ state: 'attached' });
  await page.keyboard.press('1');
  await marked;
  await page.getByLabel('Speed').selectOption('instant');
  for (let left = 7; left > 0; left--) {
    await expect(page.locator('.hand .held [data-state=legal]')).toHaveCount(left);
    await page.locator('.hand .held [data-state=legal]').last().click();
  }
  await expect(page.getByRole('group', { name: "Blue's tableau" }).locator('.tag')).toHaveText([
    /×\d/,
    /×\d/,
  ]);
});

test("an author's parts work with the rest", async ({ app, page }) => {
  await open(page, 'noughts?players=human,human');
  await expect(page.getByText('Plays crosses')).toBeVisible();
  await button(page, 'Square 1,1').click();
  await expect(button(page, 'Square 1,1')).toHaveText('X');
  await ready(page);
  await button(page, 'Square 1,1').press('Enter');
  await expect(page.getByRole('alert')).toHaveText('That square is taken.');
  await expect(app.log).toHaveText('Blue marks b2.');
});

test('a caption or a thumbnail that throws leaves the saved game in its list', async ({
  app,
  page,
}) => {
  await open(page, 'wager?seed=a&players=human');
  await button(page, 'Work').click();
  await expect(app.prompt).toHaveAttribute('data-at', '1');
  await page.evaluate(() => location.assign('#/saved'));
  const row = page.locator('li[aria-busy=false]');
  await expect(row.locator('.picture img')).toBeVisible();
  await row.getByRole('link', { name: 'Resume' }).click();
  await expect(app.log).toContainText('work', { ignoreCase: true });
});
