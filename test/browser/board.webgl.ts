import { expect, test } from './app.ts';
import { clickSquare } from './battlefield.ts';

test.use({ deviceScaleFactor: 2 });

test('the board is drawn by WebGL, sharply, and follows a move and a resize', async ({
  app,
  page,
}) => {
  await app.openTable('play/skirmish?seed=a&map=ford&players=human,human');
  const canvas = page.locator('.stage canvas');
  const facts = () =>
    canvas.evaluate((each) => [
      each.getContext('webgl2') !== null,
      Math.round(each.width / each.parentElement.clientWidth),
    ]);
  expect(await facts()).toEqual([true, 2]);
  const before = await canvas.screenshot();
  await page.setViewportSize({ width: 1000, height: 640 });
  await expect.poll(facts).toEqual([true, 2]);
  await app.act(() => clickSquare(page, '3,4'));
  await expect(app.log).toContainText('moves to 3,4');
  // An empty board would compress to a few kilobytes.
  expect(Math.min(before.length, (await canvas.screenshot()).length)).toBeGreaterThan(100_000);
});
