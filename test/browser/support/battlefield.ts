import { expect } from './app.ts';

const [TILE, FRAME] = [64, 20];

/** Where a square of a 12 by 10 map is on the page. */
async function squareAt(page, square) {
  const [x, y] = square.split(',').map(Number);
  const box = await page.locator('.stage').boundingBox();
  const size =
    TILE * Math.min(box.width / (12 * TILE + 2 * FRAME), box.height / (10 * TILE + 2 * FRAME));
  return [box.x + box.width / 2 + (x - 5.5) * size, box.y + box.height / 2 + (y - 4.5) * size];
}

export async function clickSquare(page, square) {
  await page.mouse.click(...(await squareAt(page, square)));
}

export async function pointAt(page, square) {
  await page.mouse.move(...(await squareAt(page, square)));
}

const cardOf = (page, id) =>
  page.locator('.abilities .card', { hasText: new RegExp(`^${id.replace('-', ' ')}`, 'i') });

/** Gives a command as a player with a mouse does. */
export async function byMouse(page, command) {
  const [verb, ...words] = command.split(' ');
  if (verb === 'wait' || verb === 'end')
    return page
      .locator('.close')
      .nth(verb === 'wait' ? 0 : 1)
      .click();
  if (verb === 'use') {
    const card = cardOf(page, words[0]);
    const isCentred = /Within/.test(await card.textContent());
    await card.click();
    if (isCentred) return;
  }
  await clickSquare(page, words.at(-1));
}

/** Gives a command by keys alone. The inspector says which square the cursor is on. */
export async function byKeys(page, command) {
  const [verb, ...words] = command.split(' ');
  const { keyboard } = page;
  if (verb === 'wait' || verb === 'end') return keyboard.press(verb[0]);
  if (verb === 'use')
    await keyboard.press(await cardOf(page, words[0]).getAttribute('aria-keyshortcuts'));
  await keyboard.press('ArrowUp');
  const cursor = page.locator('.square small');
  const [from, to] = [await cursor.textContent(), words.at(-1)].map((square) =>
    square.split(',').map(Number),
  );
  for (const [axis, back, forth] of [
    [0, 'ArrowLeft', 'ArrowRight'],
    [1, 'ArrowUp', 'ArrowDown'],
  ]) {
    for (let step = Math.abs(to[axis] - from[axis]); step > 0; step--)
      await keyboard.press(to[axis] < from[axis] ? back : forth);
  }
  await expect(cursor).toHaveText(words.at(-1));
  await keyboard.press('Enter');
}
