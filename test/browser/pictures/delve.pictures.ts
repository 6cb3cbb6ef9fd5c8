import { readFileSync } from 'node:fs';
import { test } from '../support/app.ts';

const SAVE = 'seeds/delve/victory.save.json';

test.use({ viewport: { width: 1920, height: 1080 } });

test('the home-screen picture of Delve', async ({ app, page }) => {
  const text = readFileSync(SAVE, 'utf8');
  const { log } = JSON.parse(text);
  await app.open('');
  await app.openFile('victory.save.json', text);
  await page.locator('.stage[aria-busy=false]').waitFor();
  // The last wand that is zapped on the way down: a fight, on a level mostly explored.
  const moment = log
    .slice(0, log.indexOf('up'))
    .findLastIndex((command) => command.startsWith('zap'));
  await page.getByLabel('Place in the match').fill(String(moment));
  await page.locator(`.prompt[data-at="${moment}"]`).waitFor();
  const { x, y, width, height } = await page.locator('.stage').boundingBox();
  const clip = { x: x + (width - 810) / 2, y: y + (height - 540) / 2, width: 810, height: 540 };
  await page.screenshot({ path: 'assets/pictures/delve.jpg', quality: 45, clip });
});
