import { expect, test } from './support.ts';

const HOT_SEAT = 'play/skirmish?seed=a&map=ford&players=human,human';
const HINT = '.bar button[aria-keyshortcuts=H]';

async function middleOf(page, selector) {
  const { x, y, width, height } = await (await page.waitForSelector(selector)).boundingBox();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

test('a double click is one press', async ({ app }) => {
  const { page } = app;
  await app.open(HOT_SEAT);
  await app.ready();
  await app.askForHint('h');
  const button = await middleOf(page, HINT);
  await page.mouse.move(...button);
  const clicks = await page.evaluateHandle((selector) => {
    const heard = [];
    document.addEventListener('click', ({ detail }) => heard.push(detail));
    document
      .querySelector(selector)
      .addEventListener('mouseup', ({ detail }) => heard.push(-detail));
    return heard;
  }, HINT);
  await app.act(() => page.mouse.click(...button, { count: 2 }));
  // The button was released twice, and clicked once.
  expect(await clicks.jsonValue()).toEqual([-1, 1, -2]);
});

test('a control that cannot act says why, in a tooltip and when it is pressed', async ({ app }) => {
  const { page } = app;
  await app.open(HOT_SEAT);
  await app.ready();
  const undo = await middleOf(page, '.bar button[aria-keyshortcuts=U]');
  await page.mouse.move(...undo);
  await expect.poll(() => app.text('[role=tooltip]')).toContain('Nothing has been played yet.');
  await page.mouse.click(...undo);
  await expect.poll(() => app.text('.notices')).toContain('Nothing has been played yet.');
});

test("a dialog keeps the game's keys while it is open, and gives them back", async ({ app }) => {
  const { page } = app;
  await app.open(HOT_SEAT);
  await app.ready();
  await page.keyboard.press('?');
  await app.until('dialog[open]');
  await page.keyboard.press('w');
  await page.keyboard.press('Escape');
  await app.until('body:not(:has(dialog))');
  await app.act(() => page.keyboard.press('w'));
  expect(await app.at()).toBe(1);
});

test('the board follows a change of pixel ratio', async ({ app }) => {
  const { page } = app;
  await app.open(HOT_SEAT);
  await app.ready();
  const pixels = () => page.$eval('.stage canvas', (canvas) => canvas.width);
  const plain = await pixels();
  await page.setViewport({ ...page.viewport(), deviceScaleFactor: 2 });
  await expect.poll(pixels).toBe(2 * plain);
});
