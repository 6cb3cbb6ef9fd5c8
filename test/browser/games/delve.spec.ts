import { readFileSync } from 'node:fs';
import { TestDungeon } from '../../games/delve/test-dungeon.ts';
import { App, cli, expect, test } from '../support/app.ts';
import { beside, enter, logOf } from '../support/dungeon.ts';
import { Overlay } from '../support/overlay.ts';

test('arrows, vi keys and the numpad move, and a capital is a key of its own', async ({
  app,
  page,
}) => {
  await enter(app, new TestDungeon(['.....', '..@..', '.....']));
  for (const key of ['ArrowUp', 'j', 'h', 'u', '3', '.', 's'])
    await app.act(() => page.keyboard.press(key));
  await page.keyboard.press('T');
  await app.act(() => page.keyboard.press('b'));
  await page.keyboard.press('H');
  await expect(page.locator('.delve-remark')).toHaveText('The way ends here.');
  expect(await logOf(app)).toEqual([
    'move n',
    'move s',
    'move w',
    'move ne',
    'move se',
    'wait',
    'search',
    'take-off b',
    'run w',
    'run w',
    'run w',
  ]);
  await expect(page.getByRole('button', { name: 'Undo' })).toHaveCount(0);
});

test('the mouse alone travels, picks up, aims a wand and reads a scroll on an item', async ({
  app,
  page,
}) => {
  const dungeon = new TestDungeon(['@....', '....F']);
  dungeon.give('scroll-of-identify');
  dungeon.lay('wand-of-fire', 2, 0);
  await enter(app, dungeon);
  await page.mouse.move(...(await beside(page, 2, 0)));
  await expect(page.locator('.delve-inspector')).toContainText('2 steps');
  await page.mouse.click(...(await beside(page, 2, 0)));
  await expect(app.log).toContainText('Here lies');
  await app.act(() => page.getByRole('button', { name: /^Pick up/ }).click());
  await page.mouse.move(...(await beside(page, 2, 1)));
  await expect(page.locator('.delve-inspector')).toContainText(
    /You hit it \d+% of the time, and kill it in ≈.\d+ blows/,
  );
  expect(await page.locator('.play').innerHTML()).not.toMatch(/Wand of Fire|Scroll of Identify/);
  await page.locator('.delve-pack li', { hasText: 'scroll' }).click();
  await app.act(() => page.getByRole('button', { name: 'Choose' }).click());
  await page.locator('.delve-pack li', { hasText: 'Wand of Fire (3)' }).click();
  await app.act(async () => page.mouse.click(...(await beside(page, 2, 1))));
  await expect(app.log).toContainText('Fire scorches the Venus Flytrap');
  await page.getByRole('button', { name: 'Discoveries' }).click();
  await expect(page.getByRole('dialog')).toContainText('Wand of Fire');
});

test('the keyboard goes to an item that it looks at, and like potions share a line', async ({
  app,
  page,
}) => {
  const dungeon = new TestDungeon(['@....']);
  const letter = dungeon.give('potion-of-minor-healing');
  dungeon.lay('potion-of-minor-healing', 2, 0);
  await enter(app, dungeon);
  await page.keyboard.press(';');
  await page.keyboard.press('Enter');
  await expect(page.locator('.delve-remark')).toHaveText('You have arrived.');
  await app.act(() => page.keyboard.press(','));
  await expect(page.locator('.delve-pack li', { hasText: 'potion' })).toContainText('×2');
  await page.keyboard.press('q');
  await app.act(() => page.keyboard.press(letter));
  expect(await logOf(app)).toEqual(['move e', 'move e', 'take 1', 'quaff g']);
});

const WAYS_OUT = {
  'the mouse': [
    async (page) => page.mouse.click(...(await beside(page, 1, 0))),
    async (page) => page.mouse.click(...(await beside(page, 1, 0))),
    async (page) => page.mouse.click(...(await beside(page, 0, 0))),
    (page) => page.getByRole('button', { name: /^Stairs/ }).click(),
    (page) => page.getByRole('button', { name: /^Climb/ }).click(),
  ],
  'the keyboard': ['ArrowRight', 'l', ',', '<', '<'].map(
    (key) => (page) => page.keyboard.press(key),
  ),
};

for (const [means, actions] of Object.entries(WAYS_OUT)) {
  test(`${means} alone takes the Amulet and escapes`, async ({ app, page }) => {
    const dungeon = new TestDungeon(['@..<']);
    dungeon.lay('amulet-of-yendor', 2, 0);
    await enter(app, dungeon);
    for (const action of actions) await app.act(() => action(page));
    await expect(app.ending).toContainText(/Victory.*Escaped with the Amulet.*not scored/);
  });
}

test('the arrows are for the hero after a click on the speed or the log, until Tab reaches the log', async ({
  app,
  page,
}) => {
  const dungeon = new TestDungeon(['.F', '@F', '..'], { hp: 9000 });
  await enter(app, dungeon);
  await page.getByLabel('Speed').click();
  await page.getByLabel('Speed').selectOption('instant');
  await page.keyboard.press('Escape');
  for (let turns = 0; turns < 14; turns++) await app.act(() => page.keyboard.press('.'));
  await app.log.click();
  await app.act(() => page.keyboard.press('ArrowUp'));
  const scrolled = () => app.log.evaluate(({ scrollTop }) => scrollTop);
  const [at, before] = [await app.at(), await scrolled()];
  await app.log.press('Home');
  await expect.poll(scrolled).toBeLessThan(before);
  expect(await app.at()).toBe(at);
});

/** Waits, unarmoured, for whatever comes. */
async function dieWaiting(app) {
  const { page } = app;
  await page.keyboard.press('T');
  await app.act(() => page.keyboard.press('b'));
  await page.evaluate(() =>
    setInterval(() =>
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: '.', bubbles: true })),
    ),
  );
  await expect(app.ending).toContainText(/Defeat.*(Killed by|Starved)/, { timeout: 60_000 });
}

test('a game that another tab has looked into earns no score', async ({ app, page, context }) => {
  const address = 'play/delve?seed=doomed-290&match=one';
  await app.openMatch(address);
  const other = new App(await context.newPage());
  await other.openMatch(address);
  await new Overlay(other).open();
  await expect(other.page.locator('.tampered')).toBeVisible();
  await other.page.close();
  await page.keyboard.press('s');
  await expect(page.locator('.unsaved')).toContainText('another tab');
  await app.ready();
  await dieWaiting(app);
  await expect(app.ending).toContainText('This game is not scored');
});

test('the daily game ends on a tombstone with its score, and replays to the same hash', async ({
  app,
  page,
}) => {
  await app.open('');
  await page.getByRole('link', { name: 'Daily' }).click();
  await expect(page).toHaveURL(/delve\?seed=daily-\d{4}-\d\d-\d\d/);
  await app.ready();
  await app.act(() => page.keyboard.press('s'));
  const daily = page.url();
  await page.getByRole('link', { name: 'Home' }).click();
  await page.getByRole('link', { name: 'Continue' }).waitFor();
  await page.getByRole('link', { name: 'Daily' }).click();
  await expect(page).toHaveURL(daily);
  await app.openMatch('play/delve?seed=doomed-44');
  await page.keyboard.press('v');
  await dieWaiting(app);
  await expect(app.ending.locator('.standing')).toContainText('doomed');
  const hash = await page.getByTestId('hash').textContent();
  await page.keyboard.press('Escape');
  expect(cli('replay', await app.exportSave())).toMatchObject({ verified: true, hash });
  await page.reload();
  await expect(app.ending.locator('.standing')).toContainText('doomed');
});

test('the winning game can be watched, and a game on depth 26 resumes exactly', async ({
  app,
  page,
}) => {
  const text = readFileSync('seeds/delve/victory.save.json', 'utf8');
  const { log, seed, options } = JSON.parse(text);
  await app.open('');
  await app.openFile('victory.save.json', text);
  await page.getByLabel('Place in the match').fill(String(log.length));
  await expect(app.ending).toContainText('Escaped with the Amulet of Yendor');

  const commands = log.slice(0, log.indexOf('up') - 20);
  await app.open('');
  await app.openFile(
    'deep.scenario.yaml',
    JSON.stringify({
      format: 'turnwright-scenario',
      version: 1,
      game: 'delve',
      seed,
      options,
      commands,
    }),
  );
  await app.ready();
  await expect(app.prompt).toContainText('Depth 26');
  await app.act(() => page.keyboard.press('s'));
  const before = readFileSync(await app.exportSave(), 'utf8');
  await expect(async () => {
    await page.reload();
    await app.ready();
    expect(await app.at()).toBe(commands.length + 1);
  }).toPass();
  expect(readFileSync(await app.exportSave(), 'utf8')).toBe(before);
});
