import { test } from '../support/app.ts';

test.use({ viewport: { width: 1600, height: 900 } });

test('Expedition', async ({ app, page }) => {
  await app.open('');
  await page.locator('input[type=file]').setInputFiles('seeds/expedition/four-banners.save.json');
  await page.getByRole('slider').fill('154');
  await page.waitForTimeout(1500);
  const { x, width } = await page.locator('.stage').boundingBox();
  const clip = { x: x + width / 2 - 490, y: 250, width: 980, height: 588 };
  await page.screenshot({ path: 'assets/pictures/expedition.jpg', quality: 45, clip });
});
