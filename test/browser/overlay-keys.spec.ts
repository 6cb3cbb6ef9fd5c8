// Keys, the focus, and what the overlay and the timeline must not do unasked.
import { readFileSync } from 'node:fs';
import { cli, expect, test } from './support/app.ts';
import { Overlay } from './support/overlay.ts';

const HP = 'heroes[0].body.hp';

async function commandsIn(app) {
  const { log } = cli('replay', await app.exportSave());
  return log.filter((entry) => !JSON.stringify(entry).includes('note'));
}

test('a field keeps its keys through its edits, and through the branch that one makes', async ({
  app,
  page,
}) => {
  const overlay = new Overlay(app);
  await app.openMatch('play/delve?seed=overlay');
  await overlay.open();
  await overlay.inspect('heroes[0]');
  await overlay.field(HP).click();
  for (let presses = 0; presses < 4; presses++) await page.keyboard.press('ArrowDown');
  await expect(app.prompt).toHaveAttribute('data-at', '4');
  await expect(overlay.field(HP)).toHaveValue('8');

  const first = page.url();
  await overlay.seek(1);
  await expect(overlay.field(HP)).toHaveValue('11');
  await overlay.field(HP).click();
  await page.keyboard.press('ArrowDown');
  // These would walk, at any moment of the change of page.
  await expect(async () => {
    for (const key of ['ArrowLeft', 'ArrowRight']) await page.keyboard.press(key);
    expect(page.url()).not.toBe(first);
    await expect(app.prompt).toHaveAttribute('data-at', '2', { timeout: 1 });
    await expect(overlay.field(HP)).toBeFocused({ timeout: 1 });
  }).toPass({ intervals: [10] });
  await overlay.logs(() => page.keyboard.press('ArrowDown'));
  await expect(overlay.field(HP)).toHaveValue('9');

  await overlay.field(HP).fill('1');
  await page.keyboard.press('Escape');
  await expect(overlay.field(HP)).toHaveValue('9');
  expect(await commandsIn(app)).toEqual([]);
  await overlay.logs(() => page.keyboard.press('s'));
  expect(await commandsIn(app)).toHaveLength(1);
});

test('a second Enter never rolls, and unsound content goes nowhere', async ({ app, page }) => {
  const overlay = new Overlay(app);
  await app.openMatch('play/race?seed=a&players=human,human');
  await app.ready();
  await overlay.open();
  await overlay.inspect('players[0]');
  await overlay.logs(() => overlay.type('players[0].player.hp', 2));
  await page.keyboard.press('Enter');
  await overlay.tab('Content');
  await overlay.logs(() => overlay.type('rules.retreatTiles', 2));
  await page.keyboard.press('Enter');
  await expect(overlay.field('rules.retreatTiles')).toBeFocused();
  await overlay.tab('Content');
  await overlay.logs(() => overlay.button('Revert rules.retreatTiles').press('Enter'));
  await page.keyboard.press('Enter');
  expect(await commandsIn(app)).toEqual([]);

  const address = page.url();
  const expectRefusal = async (name, reason) => {
    await overlay.button(name).press('Enter');
    await expect(page.locator('.notices')).toContainText(reason);
  };
  await overlay.type('rules.maxHp', 'abc');
  await expect(overlay.panel).toContainText('not applied');
  await expectRefusal('Restart with these', 'Mend or revert rules.maxHp first');
  await overlay.button('treasures').click();
  await overlay.field('Id for a new entry').fill('sword.v2');
  await expectRefusal('Clone', '"sword.v2" will not do');
  await overlay.tab('Keep');
  await expectRefusal('The content changes', 'Mend or revert rules.maxHp first');
  expect(page.url()).toBe(address);
});

test('the key left of 1 works where it is dead, and F2 works from a field', async ({
  app,
  page,
}) => {
  const overlay = new Overlay(app);
  await app.openMatch('play/skirmish?seed=overlay&players=human,human');
  const pressDeadKey = (target) =>
    target.dispatchEvent('keydown', { key: 'Dead', code: 'Backquote' });
  await pressDeadKey(page.locator('body'));
  await overlay.button('Why').focus();
  await pressDeadKey(overlay.button('Why'));
  await expect(overlay.panel).toHaveCount(0);
  await overlay.open();
  await overlay.field('Search the state').press('F2');
  await expect(overlay.panel).toHaveCount(0);
});

test('a content file that was declined is not applied later', async ({ app, page }) => {
  const overlay = new Overlay(app);
  await app.openMatch('play/delve?seed=overlay');
  await app.drop('changes.yaml', 'rules: { hero: { toHit: 9 } }');
  await overlay.button('Play on').click();
  await page.getByRole('link', { name: 'Home' }).click();
  await app.prompt.waitFor({ state: 'detached' });
  await page.evaluate(() => location.assign('#/play/delve?seed=another'));
  await app.ready();
  await overlay.open();
  await overlay.tab('Content');
  await expect(overlay.field('rules.hero.toHit')).toHaveValue('1');
  expect(await app.at()).toBe(0);
});

test("a scenario from Red's turn opens with Red to play", async ({ app, page }) => {
  const overlay = new Overlay(app);
  await app.openMatch('play/skirmish?seed=overlay&players=human,human&blue=archer&red=sentinel');
  await overlay.open();
  await overlay.tab('Why');
  while ((await page.locator('.prompt.seat-1').count()) === 0)
    await overlay.logs(() => overlay.type('Command', 'wait'));
  const scenario = readFileSync(await overlay.export('This position'), 'utf8');
  await app.open('');
  await app.drop('red.scenario.yaml', scenario);
  await app.ready();
  await expect(page.locator('.prompt.seat-1')).toHaveAttribute('data-at', '0');
});

test("a replay's keys work after its slider, and no arrow takes a seat", async ({ app, page }) => {
  const overlay = new Overlay(app);
  await app.open('');
  await app.drop('game.save.json', JSON.stringify(cli('soak', 'skirmish', '--save=0')));
  await page.locator('.stage[aria-busy=false]').waitFor();
  await overlay.slider.click();
  await overlay.seek(10);
  await expect(overlay.slider).toBeFocused();
  await page.keyboard.press('.');
  await expect(app.prompt).toHaveAttribute('data-at', '11');
  await page.keyboard.press(',');
  await expect(app.prompt).toHaveAttribute('data-at', '10');
  await overlay.logs(() => page.keyboard.press('p'));
  await overlay.seek(0);
  await page.keyboard.press(',');
  await expect(page.getByText('This is the start.')).toBeVisible();
  await expect(page.getByLabel('Event to jump to')).toContainText('Ability used');

  await page.getByRole('button', { name: 'Take over…' }).press('ArrowDown');
  await overlay.takeOver('Red');
  await expect(page).toHaveURL(/players=normal,human/);
});
