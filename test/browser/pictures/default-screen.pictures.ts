import { test } from '../support/app.ts';
import { serveProject } from '../support/site.ts';

const open = serveProject('templates/cards');

test('the cards template', async ({ page }) => {
  await open(page, 'my-game?seed=bazaar');
  const card = page.locator('.screen [data-state=legal]');
  for (let turn = 0; turn < 2; turn++) {
    await card.first().click();
    await page.locator('.screen').getByRole('button', { name: 'Sell' }).click();
    await page.locator('.screen').getByRole('button', { name: 'Red' }).first().click();
    await page.waitForTimeout(1500);
  }
  await page.mouse.move(0, 0);
  await page.screenshot({ path: 'docs/pictures/default-screen.jpg', quality: 85 });
});
