import { join } from 'node:path';
import { expect, test } from '../support/app.ts';
import { Overlay } from '../support/overlay.ts';
import { serveProject } from '../support/site.ts';
import { countWork } from '../support/work.ts';

const openOnSite = serveProject(join(import.meta.dirname, 'boards'));

async function open(app, address, speed) {
  await openOnSite(app.page, address, speed);
  await app.ready();
}

/** A point of the page, in heights of the board from its middle. */
async function pointAt(page, across, down) {
  const { x, y, width, height } = await page.locator('.stage').boundingBox();
  return [x + width / 2 + across * height, y + height / 2 + down * height];
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

const cursor = (page) => page.locator('.board-cursor');
const picture = (page) => page.locator('.stage').screenshot();

test('squares are marked by clicks and keys, and nothing is drawn at rest', async ({
  app,
  page,
}) => {
  await open(app, 'noughts?players=human,human', 'normal');
  const square = (column, row) => pointAt(page, (column - 1) * 0.27, (row - 1) * 0.27);
  const empty = await picture(page);
  await app.act(async () => page.mouse.click(...(await square(0, 0))));
  await expect(app.log).toContainText('Blue marks a1.');
  await page.mouse.click(...(await square(0, 0)));
  await expect(page.getByText('That square is taken.')).toBeVisible();

  await press(page, 'ArrowDown');
  await expect(cursor(page)).toHaveText('a2');
  for (const keys of [[], ['ArrowUp', 'ArrowRight'], ['ArrowDown'], ['PageUp']])
    await app.act(() => press(page, ...keys, 'Enter'));
  await expect(app.ending).toContainText('Blue wins');
  expect(await picture(page)).not.toEqual(empty);

  await page.clock.install();
  await page.clock.runFor(1000);
  const work = await countWork(page);
  await page.clock.runFor(2000);
  expect(await work.jsonValue()).toEqual({ canvases: 0, frames: 0 });
});

test('on hexes a key steps, unless two hexes lie its way, and a tooltip explains a piece', async ({
  app,
  page,
}) => {
  await open(app, 'realms?players=human,human', 'normal');
  await page.mouse.move(...(await pointAt(page, 0, 0)));
  await expect(page.getByRole('tooltip')).toContainText('Scout (Blue)');
  await expect(page.getByRole('tooltip')).toContainText('Health 3 of 3');

  await app.act(() => press(page, 'ArrowLeft'));
  await expect(app.log).toContainText('Blue steps to d3.');
  await press(page, 'ArrowDown');
  await expect(cursor(page)).toContainText('d3 · Grass');
  await app.act(() => press(page, 'Enter'));
  await app.act(() => press(page, 'ArrowRight'));
  await page.mouse.move(...(await pointAt(page, 0, 0)));

  await expect(page.getByRole('tooltip')).toContainText('Health 2 of 3');
});

test('on a graph each piece of a crowd can be picked, and a right click takes it back', async ({
  app,
  page,
}) => {
  await open(app, 'couriers?players=human,human');
  const back = page.locator('.screen').getByRole('button', { name: 'Back' });
  await press(page, ' ', ' ', 'Enter');
  await expect(back).toBeVisible();
  await page.mouse.click(...(await pointAt(page, 0, 0.4)), { button: 'right' });
  await expect(back).toBeHidden();

  await press(page, ' ', 'Enter', 'PageUp');
  await expect(cursor(page)).toHaveText('Mill');
  await app.act(() => press(page, 'Enter'));
  await expect(app.log).toContainText('Mill');

  // Red's couriers now stand at the front right of the inn and behind, with Blue's at the front left.
  await page.mouse.move(...(await pointAt(page, -0.53, 0.04)));
  await expect(page.getByRole('tooltip')).toContainText('Courier (Red)');
  await page.mouse.move(...(await pointAt(page, -0.455, 0.04)));
  await expect(page.getByRole('tooltip')).toContainText('Courier (Blue)');
});

test('a board of 512 by 512 plays, and the camera keeps the walker in the middle', async ({
  app,
  page,
}) => {
  await open(app, 'wilds');
  for (let step = 0; step < 3; step++) await app.act(() => press(page, 'ArrowRight'));
  await page.mouse.move(...(await pointAt(page, 0, 0)));
  await expect(page.getByRole('tooltip')).toContainText('Walker');
  await expect(page.getByRole('tooltip')).toContainText('259,260');
});

test('the overlay inspects what is clicked, and draws its layers', async ({ app, page }) => {
  const overlay = new Overlay(app);
  await open(app, 'realms?players=human,human');
  await overlay.open();
  await page.mouse.click(...(await pointAt(page, 0, 0)));
  await expect(overlay.panel.getByRole('heading', { name: 'scouts[0]' }).first()).toBeVisible();
  await overlay.tab('Layers');
  await overlay.panel.getByLabel('Tile ids').check();
  await expect(page.locator('canvas.layers')).toHaveAttribute('data-marks', '37');
});
