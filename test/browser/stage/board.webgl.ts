import { expect, test } from '../support/app.ts';
import { clickSquare } from '../support/battlefield.ts';

const ADDRESS = 'play/skirmish?seed=a&map=ford&players=human,human';
/** An empty board would compress to a few kilobytes. */
const MIN_PICTURE_BYTES = 60_000;

for (const ratio of [1, 1.25, 2]) {
  test.describe(`at a pixel ratio of ${ratio}`, () => {
    test.use({ deviceScaleFactor: ratio });

    test('the board is drawn by WebGL, sharply, and follows a move and a resize', async ({
      app,
      page,
    }) => {
      await app.openMatch(ADDRESS);
      const canvas = page.locator('.stage canvas');
      const facts = () =>
        canvas.evaluate((each) => [
          each.getContext('webgl2') !== null,
          Number((each.width / each.parentElement.clientWidth).toFixed(2)),
        ]);
      expect(await facts()).toEqual([true, ratio]);
      await page.setViewportSize({ width: 1000, height: 640 });
      await expect.poll(facts).toEqual([true, ratio]);
      await app.act(() => clickSquare(page, '3,4'));
      await expect(app.log).toContainText('moves to 3,4');
      expect((await canvas.screenshot()).length).toBeGreaterThan(MIN_PICTURE_BYTES);
    });
  });
}

test('the board comes back as it was after its context is lost, twice', async ({ app, page }) => {
  await app.openMatch(ADDRESS);
  const canvas = page.locator('.stage canvas');
  const before = (await canvas.screenshot()).length;
  expect(before).toBeGreaterThan(MIN_PICTURE_BYTES);
  for (const _ of [1, 2]) {
    await canvas.evaluate(async (each) => {
      const loser = each.getContext('webgl2').getExtension('WEBGL_lose_context');
      const next = (name) =>
        new Promise((resolve) =>
          each.addEventListener(name, () => setTimeout(resolve), { once: true }),
        );
      await Promise.all([next('webglcontextlost'), loser.loseContext()]);
      await Promise.all([next('webglcontextrestored'), loser.restoreContext()]);
    });
    await expect
      .poll(async () => Math.abs((await canvas.screenshot()).length / before - 1))
      .toBeLessThan(0.002);
  }
  await app.act(() => clickSquare(page, '3,4'));
});

test('a board that is left gives up its context, and its textures with it', async ({
  app,
  page,
}) => {
  await app.openMatch(ADDRESS);
  const context = await page
    .locator('.stage canvas')
    .evaluateHandle((each) => each.getContext('webgl2'));
  await page.getByRole('link', { name: 'Home' }).click();
  await expect.poll(() => context.evaluate((each) => each.isContextLost())).toBe(true);
});
