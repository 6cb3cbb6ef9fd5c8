import { OLDEST_BROWSERS } from '../../src/vite/oldest-browsers.ts';
import { expect, test } from './support/app.ts';

test('a browser that is too old is told which versions the build is for', async ({ app, page }) => {
  const message = page.getByRole('alert').filter({ hasText: 'too old' });
  const play = page.getByRole('link', { name: 'Play', exact: true }).first();
  await app.open('');
  await play.click({ trial: true });
  await expect(message).toHaveCount(0);

  await page.addInitScript(() => {
    CSS.supports = (condition) => !condition.includes(':has(');
  });
  await app.open('');
  await expect(message).toBeVisible();
  const named = (await message.textContent()).match(/[A-Z]\w+ \d+(\.\d+)?/g);
  expect(named.map((name) => name.replace(' ', '').toLowerCase())).toEqual(OLDEST_BROWSERS);
  await page.getByRole('button', { name: 'Try it anyway' }).click();
  await play.click({ trial: true });
});
