import { test } from '../support/app.ts';

test.use({ viewport: { width: 1600, height: 900 } });

test('Summit Race', async ({ app, page }) => {
  await app.open('');
  await page.locator('input[type=file]').setInputFiles('seeds/race/six-climbers.save.json');
  await page.getByRole('slider').fill('330');
  await page.waitForTimeout(1500);
  const { x, y, width, height } = await page.locator('.stage').boundingBox();
  const clip = { x: x + width / 2 - 440, y: y + height / 2 - 300, width: 880, height: 528 };
  await page.screenshot({ path: 'assets/pictures/race.jpg', quality: 45, clip });
});
