import { readFileSync } from 'node:fs';
import { cli, expect, test } from '../support/app.ts';
import { addressWith, button, playUntil } from '../support/race.ts';

test('a whole race against three bots, by clicks, with a reload in the middle of an interrupt', async ({
  app,
  page,
}) => {
  await app.open('setup/race?seed=clicks&set=classes.porter.startsWith=[luck-charm]');
  await page.locator('.deck .card', { hasText: 'Porter' }).click();
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  await playUntil(app, /Anyone react/);
  const [at, asked] = [await app.at(), await app.prompt.textContent()];
  await expect(async () => {
    await page.reload();
    await app.ready();
    expect([await app.at(), await app.prompt.textContent()]).toEqual([at, asked]);
  }).toPass();
  await button(page, 'Play Luck Charm').click();
  await expect(app.log).toContainText('is cancelled');
  await playUntil(app, /Victory|Defeat/);
  await expect(app.ending).toContainText('takes the summit');
  const hash = await page.getByTestId('hash').textContent();
  await page.keyboard.press('Escape');
  expect(cli('replay', await app.exportSave())).toMatchObject({ verified: true, over: true, hash });
});

test('a short race by keys alone, reading a tile and finding the hint on the way', async ({
  app,
  page,
}) => {
  const enter = () => page.keyboard.press('Enter');
  await app.open('setup/race?seed=keys&players=human,easy');
  await app.openFile('foothill.json', readFileSync('seeds/race/foothill.json', 'utf8'));
  await expect(page.locator('.mountain')).toContainText('The Foothill');
  await page.getByRole('button', { name: 'Start', exact: true }).press('Enter');
  await playUntil(app, /Roll or Sleep/, enter);
  await page.keyboard.press('ArrowRight');
  await expect(page.locator('.about')).toContainText('from the summit');
  await page.keyboard.press('h');
  const key = await page.locator('.choices .hinted').getAttribute('aria-keyshortcuts');
  await app.act(() => page.keyboard.press(key));
  await playUntil(app, /Victory|Defeat/, enter);
  await expect(app.ending).toContainText('takes the summit');
});

test('items move by click and by drag, and only to lit places', async ({ app, page }) => {
  await app.openMatch(addressWith('human,normal', 'classes.porter.startsWith=[dagger,robe]'));
  await app.ready();
  const group = (name) => page.getByRole('group', { name, exact: true });
  await group('Hands').locator('.card').click();
  await expect(page.locator('.group.lit legend')).toHaveText(['Backpack', 'Overflow']);
  await group('Backpack').locator('.slot').first().click();
  await expect(group('Backpack')).toContainText('Dagger');
  await expect(app.log).toContainText('Porter unequips Dagger');
  await group('Backpack').locator('.item').dragTo(group('Hands').locator('.slot').first());
  await expect(group('Hands')).toContainText('Dagger');
});

test('a fight shows dice and odds, and runs on only while no round could down you', async ({
  app,
  page,
}) => {
  const ogres = [1, 2, 3, 4].map((tile) => `board.nodes.${tile}={type: enemy, tier: 1}`);
  const strong = ['goblin', 'wolf', 'skeleton', 'bandit'].map(
    (id) => `enemies.${id}={hp: 12, attack: 2}`,
  );
  await app.openMatch(addressWith('human,normal', ...ogres, ...strong));
  await playUntil(app, /fight or retreat/);
  await expect(page.locator('.odds')).toContainText(/chance of winning: ≈\s1%/);
  await button(page, 'Fight on while safe').click();
  await expect(page.locator('.combatants .hearts').first()).toHaveAccessibleName('1 of 5 HP');
  await expect(button(page, 'Retreat')).toBeVisible();
  await expect(button(page, 'Fight on')).toHaveAccessibleDescription(/could down you/);
  await expect(page.locator('.combatants .die')).toHaveCount(4);
});

test('at a fork a right click does nothing, and Escape and the timer take the lowest id', async ({
  app,
  page,
}) => {
  await page.clock.install();
  for (const dismiss of [() => page.keyboard.press('Escape'), () => page.clock.runFor(11_000)]) {
    await app.openMatch(addressWith('human,normal', 'board.nodes.0.neighbors=[1,54]'));
    await page.getByLabel('Forks time out').check();
    await page.getByLabel('Seconds to pick a path').fill('10');
    await page.getByLabel('Seconds to pick a path').press('Enter');
    await playUntil(app, /pick a path/);
    await page.locator('.stage').click({ button: 'right' });
    await page.locator('.stage').click({ position: { x: 60, y: 60 } });
    await expect(page.getByText('Click a lit tile.')).toBeVisible();
    await dismiss();
    await page.clock.runFor(1000);
    await expect(app.log).toContainText(/lowest tile number.*Porter climbs to \d\. 0›1/s);
  }
});

test('a Trap is placed between landing and resolving, and spares its layer', async ({
  app,
  page,
}) => {
  await app.openMatch(addressWith('human,easy', 'classes.porter.startsWith=[trap]'));
  await playUntil(app, /play a card, or stay here/);
  await button(page, 'Play Trap').click();
  await expect(app.log).toContainText(/Porter places Trap.*Porter draws Faint/s);
  await expect(app.log).not.toContainText('Porter sets off');
});

test('a race that nobody can finish ends in a draw', async ({ app, page }) => {
  const nodes = '[{id: 0, type: start, neighbors: [1]}, {id: 1, type: final, neighbors: []}]';
  const stuck = ['treasures.robe.move=-20', 'rules.roundsPerTile=1', `board.nodes=${nodes}`];
  const robed = ['porter', 'hunter'].map((id) => `classes.${id}.startsWith=[robe]`);
  await app.openMatch(addressWith('human,human', ...stuck, ...robed));
  await playUntil(app, /draw/i);
  await expect(app.ending).toContainText('Nobody has reached the summit by the end of round 2');
  await page.keyboard.press('Escape');
  await page.keyboard.press('ArrowRight');
  await expect(page.locator('.about')).toContainText('Summit');
});

test("set-up takes a designer's board with no x and y, and names the tiles of a cycle", async ({
  app,
  page,
}) => {
  await app.open('setup/race?seed=a');
  const board = readFileSync('seeds/race/foothill.json', 'utf8');
  await app.openFile('loop.json', board.replace('[7]', '[4, 7]'));
  await expect(page.locator('.notice')).toContainText('the tiles 4 → 5 → 6 → 4 form a cycle');
  await app.openFile('foothill.json', board);
  await expect(page.locator('.mountain')).toContainText('The Foothill');
  await page.getByRole('button', { name: 'Add a seat' }).click();
  await expect(page.locator('.mountain li')).toHaveCount(5);
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  await playUntil(app, /Victory|Defeat/);
});
