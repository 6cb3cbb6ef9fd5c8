import { expect, test } from '../support/app.ts';
import { countWork } from '../support/work.ts';

const SMALL_MAP = 'play/skirmish?seed=a&map=ford&players=human,human';
const LARGEST_MAP = 'play/skirmish?seed=a&map=generated&width=64&height=64&players=human,human';
/** What `sharpnessOf` gives for edges that are two pixels wide. */
const SHARP = 0.5;
const PATCH = 240;

async function middleOf(page) {
  const { x, y, width, height } = await page.locator('.stage').boundingBox();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

/** The green of each pixel in a square at the middle of the board, row by row. */
async function patchOf(page) {
  const { x, y } = await middleOf(page);
  const clip = { x: x - PATCH / 2, y: y - PATCH / 2, width: PATCH, height: PATCH };
  const greens = await page.evaluate(
    async (png) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
      await image.decode();
      const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
      pen.drawImage(image, 0, 0);
      const { data } = pen.getImageData(0, 0, image.width, image.height);
      return data.filter((_, index) => index % 4 === 1).join();
    },
    (await page.screenshot({ clip })).toString('base64'),
  );
  return greens.split(',').map(Number);
}

function difference(patch, other) {
  return other.reduce((sum, green, at) => sum + (green - patch[at]) ** 2, 0);
}

/** One over the width of a typical edge, from the contrast of rows one apart and four apart. */
async function sharpnessOf(page) {
  const patch = await patchOf(page);
  const contrast = (rows) => difference(patch, patch.slice(rows * Math.sqrt(patch.length))) / rows;
  return contrast(1) / contrast(4);
}

/** By default, as far as it goes. */
async function zoomIn(page, scrolled = 8000) {
  const { x, y } = await middleOf(page);
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, -scrolled);
  // Off the board, so that no cursor is drawn.
  await page.mouse.move(0, 0);
}

test.describe('on a sharp screen', () => {
  test.use({ deviceScaleFactor: 2 });

  test('the largest map is sharp close up, can be dragged anywhere, and is painted only at rest', async ({
    app,
    page,
  }) => {
    await page.clock.install();
    await app.openMatch(LARGEST_MAP);
    await zoomIn(page);
    await expect.poll(() => sharpnessOf(page)).toBeGreaterThan(SHARP);

    // With the clock in hand, a busy machine cannot make a rest out of a drag.
    await page.clock.pauseAt(Date.now() + 3_600_000);
    const work = await countWork(page);
    const { x, y } = await middleOf(page);
    await page.mouse.move(x - 300, y);
    await page.mouse.down();
    for (let step = -2; step <= 3; step++) {
      await page.mouse.move(x + step * 100, y);
      await page.clock.runFor(100);
    }
    await page.mouse.up();
    expect((await work.jsonValue()).canvases).toBe(0);
    await page.mouse.move(0, 0);
    await page.clock.runFor(500);
    const atRest = await work.jsonValue();
    expect(atRest.canvases).toBe(1);
    expect(await sharpnessOf(page)).toBeGreaterThan(SHARP);
    await page.clock.runFor(2000);
    expect(await work.jsonValue()).toEqual(atRest);
  });
});

test.describe('on a large and sharp screen', () => {
  test.use({ deviceScaleFactor: 2, viewport: { width: 1920, height: 1080 } });

  test('pieces are sharp close up', async ({ app, page }) => {
    await app.openMatch('play/delve?seed=a');
    await zoomIn(page);
    await expect.poll(() => sharpnessOf(page)).toBeGreaterThan(SHARP);
  });
});

test('boards and thumbnails follow the window from screen to screen', async ({ app, page }) => {
  const session = await page.context().newCDPSession(page);
  const followsScreens = async (canvas) => {
    const pixels = () => canvas.evaluate((each) => each.width);
    const plain = await pixels();
    for (const ratio of [2, 1.5, 1]) {
      await session.send('Emulation.setDeviceMetricsOverride', {
        ...page.viewportSize(),
        deviceScaleFactor: ratio,
        mobile: false,
      });
      // Unlike a real screen, an emulated one does not make Chromium try its media queries again.
      for (const media of ['screen', ''])
        await session.send('Emulation.setEmulatedMedia', { media });
      await expect.poll(async () => (await pixels()) / plain).toBeCloseTo(ratio, 1);
    }
  };
  await app.openMatch(SMALL_MAP);
  await followsScreens(page.locator('.stage canvas'));
  await app.open('setup/skirmish?map=ford');
  await followsScreens(page.locator('canvas').first());
});

test("the player's zoom outlasts the overlay and a resize", async ({ app, page }) => {
  await app.openMatch(SMALL_MAP);
  const width = () =>
    page
      .locator('.stage canvas')
      .first()
      .evaluate((each) => each.width);
  const wide = await width();
  const thereAndBack = async (toggle) => {
    await toggle(true);
    await expect.poll(width).not.toBe(wide);
    await toggle(false);
    await expect.poll(width).toBe(wide);
    return patchOf(page);
  };
  const unzoomed = await patchOf(page);
  await zoomIn(page, 500);
  const zoomed = await thereAndBack(() => page.keyboard.press('F2'));
  const resized = await thereAndBack((isThere) =>
    page.setViewportSize({ width: isThere ? 1100 : 1280, height: 720 }),
  );
  const zoomsDifference = difference(zoomed, unzoomed);
  expect(zoomsDifference / zoomed.length).toBeGreaterThan(100);
  expect(difference(resized, zoomed)).toBeLessThan(zoomsDifference / 10);
});
