import { TestDungeon } from '../../games/delve/test-dungeon.ts';
import { expect, test } from '../support/app.ts';
import { beside, enter, logOf } from '../support/dungeon.ts';

/** Sends key events that Playwright's US keyboard cannot make, all before the game can answer one. */
function type(page, ...events) {
  return page.evaluate((inits) => {
    for (const init of inits)
      document.activeElement.dispatchEvent(
        new KeyboardEvent('keydown', { ...init, bubbles: true, cancelable: true }),
      );
  }, events);
}

test('a double click on the stairs takes them once, and a button that cannot act says why', async ({
  app,
  page,
}) => {
  await enter(app, new TestDungeon(['@>']));
  await page.getByRole('button', { name: /^Pick up/ }).click({ force: true });
  await expect(page.getByRole('alert')).toHaveText('There is nothing here to pick up.');
  await app.act(() => page.keyboard.press('l'));
  await page.mouse.move(...(await beside(page, 0, 0)));
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await expect(app.prompt).toContainText('Depth 2');
  }
  await app.act(() => page.keyboard.press('s'));
  expect(await logOf(app)).toEqual(['move e', 'down', 'search']);
});

test('no letter of the inventory uses an item, and what would be wasted is asked about', async ({
  app,
  page,
}) => {
  const dungeon = new TestDungeon();
  const ids = ['scroll-of-identify', 'long-sword', 'oil-flask', 'potion-of-minor-healing'];
  expect(ids.map((id) => dungeon.give(id))).toEqual([...'fghi']);
  await enter(app, dungeon);
  const dialog = page.getByRole('dialog');
  const pressAt = async (title, ...keys) => {
    await (title ? expect(dialog).toHaveAccessibleName(title) : expect(dialog).toHaveCount(0));
    for (const key of keys) await page.keyboard.press(key);
  };
  await pressAt('', 'i');
  await expect(dialog.getByRole('button', { name: 'Drop all 2' })).toBeVisible();
  await pressAt('Inventory', 'f', 'c', 'i');
  await pressAt('', 'i');
  await app.act(() => pressAt('Inventory', 'Shift+I', 'ArrowRight', 'Enter'));
  await pressAt('', 'e');
  await pressAt('Eat what?', 'c');
  await expect(dialog).toContainText(/room for only 70\d/);
  await pressAt('Eat the Food Ration?', 'Enter');
  await pressAt('', 'r');
  await pressAt('Read what?', 'f');
  await pressAt(/on which item/, 'Escape');
  await pressAt('Stop reading?', 'Escape');
  await pressAt(/on which item/, 'Escape');
  await pressAt('Stop reading?', 'y');
  await expect(app.log).toContainText('the Scroll of Identify is wasted');
  expect(await logOf(app)).toEqual(['drop i', 'read f', 'cancel']);
});

test('the keys work with Caps Lock, and on Cyrillic, Greek and AZERTY keyboards', async ({
  app,
  page,
}) => {
  const dungeon = new TestDungeon(['@...>']);
  dungeon.give('potion-of-minor-healing');
  dungeon.lay('mace', 2, 0);
  await enter(app, dungeon);
  const presses = {
    'move e': [{ key: 'L', code: 'KeyL', modifierCapsLock: true }],
    'quaff f': [
      { key: ';', code: 'KeyQ' },
      { key: 'φ', code: 'KeyF' },
    ],
    wait: [{ key: 'ю', code: 'Period' }],
    search: [{ key: 'ы', code: 'KeyS' }],
    'take-off b': [
      { key: 'Е', code: 'KeyT', shiftKey: true },
      { key: 'B', code: 'KeyB', modifierCapsLock: true },
    ],
    'move e ': [{ key: '-', code: 'Digit6' }],
    'take 1': [{ key: ',', code: 'KeyM' }],
    'wait ': [{ key: '.', code: 'Comma', shiftKey: true }],
  };
  for (const [first, letter] of Object.values(presses)) {
    await app.act(async () => {
      await type(page, first);
      if (letter === undefined) return;
      await page.getByRole('dialog').waitFor();
      await type(page, letter);
    });
  }
  expect(await logOf(app)).toEqual(Object.keys(presses).map((command) => command.trim()));
});

test('a monster that comes into view stops a held key, and drops what was typed ahead', async ({
  app,
  page,
}) => {
  const remark = page.locator('.delve-remark');
  await enter(app, new TestDungeon(['@....F']));
  await expect(async () => {
    await page.keyboard.down('l');
    await expect(remark).toHaveText('The Venus Flytrap comes into view.', { timeout: 200 });
  }).toPass({ intervals: [0] });
  await page.keyboard.up('l');
  expect(await logOf(app)).toEqual(Array(3).fill('move e'));

  await enter(app, new TestDungeon(['@...F']));
  await type(page, ...Array(5).fill({ key: 'l' }));
  await expect(remark).toHaveText('The Venus Flytrap comes into view.');
  await app.act(() => page.keyboard.press('s'));
  expect(await logOf(app)).toEqual(['move e', 'move e', 'search']);
});

test.describe('with animations', () => {
  test.use({ speed: 'slow' });

  test('a held key does not run on, and any key stops a journey', async ({ app, page }) => {
    await enter(app, new TestDungeon([`@${'.'.repeat(60)}`]));
    await type(page, { key: 'l' }, ...Array(40).fill({ key: 'l', repeat: true }));
    await expect(app.prompt).toHaveAttribute('data-at', '1');
    await app.ready();
    await page.keyboard.press('x');
    await expect.poll(() => app.at()).toBeGreaterThan(3);
    await page.keyboard.press('s');
    await expect(page.locator('.delve-remark')).toHaveText('You stop.');
    const log = await logOf(app);
    expect(log.length).toBeLessThan(60);
    expect(new Set(log)).toEqual(new Set(['move e']));
  });
});
