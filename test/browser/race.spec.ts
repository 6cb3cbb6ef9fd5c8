import { readFileSync } from 'node:fs';
import { cli, expect, test } from './support/app.ts';

const idsOf = (table) =>
  Object.keys(JSON.parse(readFileSync(`src/games/race/data/${table}.json`, 'utf8')));
const [CHANCES, TREASURES] = ['chances', 'treasures'].map(idsOf);

/** An address whose Chance deck holds only Faint. */
function addressWith(players, ...sets) {
  const deck = CHANCES.filter((id) => id !== 'faint').map((id) => `chances.${id}.copies=0`);
  const all = [
    ...deck,
    ...[2, 3, 4].map((tile) => `board.nodes.${tile}={type: chance}`),
    'board.nodes.2.tier=null',
    'board.nodes.3.tier=null',
    ...sets,
  ];
  return `play/race?seed=c&players=${players}&classes=porter,hunter&${all.map((set) => `set=${encodeURIComponent(set)}`).join('&')}`;
}

const button = (page, name) => page.locator('.choices').getByRole('button', { name });
const main = (page) => page.locator('.choices .main');

/** Presses the main button until the prompt says this. */
async function playUntil(app, text, press = () => main(app.page).click({ timeout: 500 })) {
  await expect(async () => {
    if (!text.test(await app.prompt.textContent())) await press();
    await expect(app.prompt).toHaveText(text, { timeout: 200 });
  }).toPass({ intervals: [0], timeout: 120_000 });
}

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
  await expect(page.locator('.odds')).toContainText(/chance of winning: \d+%/);
  await button(page, 'Fight on while safe').click();
  await expect(page.locator('.combatants .hearts').first()).toHaveAccessibleName('1 of 5 HP');
  await expect(button(page, 'Retreat')).toBeVisible();
  await expect(button(page, 'Fight on')).toBeHidden();
  await expect(page.locator('.combatants .die')).toHaveCount(4);
});

test('Escape at a fork takes the lowest id, and so does the timer as it is set', async ({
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
    await dismiss();
    await page.clock.runFor(1000);
    await expect(app.log).toContainText(/Porter climbs to \d\. 0›1/);
  }
});

test('a Trap is placed between landing and resolving, and spares its layer', async ({
  app,
  page,
}) => {
  await app.openMatch(addressWith('human,easy', 'classes.porter.startsWith=[trap]'));
  await playUntil(app, /before this tile resolves/);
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

for (const card of ['luck-charm', 'beer']) {
  test(`hot-seat hides a ${card}, and pauses in the same way whatever it is`, async ({
    app,
    page,
  }) => {
    await app.openMatch(
      addressWith(
        'human,human',
        ...TREASURES.map((id) => `treasures.${id}.copies=${id === card ? 50 : 0}`),
        ...[1, 2, 3, 4].map((tile) => `board.nodes.${tile}={type: treasure, tier: 1}`),
        ...[5, 6, 7, 8].map((tile) => `board.nodes.${tile}={type: chance}`),
        'board.nodes.5.tier=null',
        'board.nodes.6.tier=null',
      ),
    );
    await playUntil(app, /arrange your items/);
    const name = card === 'beer' ? 'Beer' : 'Luck Charm';
    await expect(page.locator('.screen')).not.toContainText(name);
    await button(page, 'Show my cards').click();
    await expect(page.locator('.inventory')).toContainText(name);
    await playUntil(app, /Anyone react/);
    await expect(page.locator('.choices button')).toHaveText([/Nobody reacts/, /reacts/, /reacts/]);
    await expect(page.locator('.inventory')).toContainText('Tier 1');
    await expect(app.log).not.toContainText(`draws ${name}`);
  });
}

test('a trade is made by keyboard', async ({ app, page }) => {
  await app.openMatch(
    addressWith(
      'human,human',
      'classes.porter.startsWith=[dagger]',
      'classes.hunter.startsWith=[robe]',
    ),
  );
  await app.ready();
  await app.act(() => page.keyboard.press('3'));
  for (const card of ['.inventory .card', '.spread .card'])
    await app.act(() => page.locator(card).press('Space'));
  await app.act(() => main(page).press('Enter'));
  await app.act(() => page.keyboard.press('1'));
  await expect(page.getByRole('group', { name: 'Backpack' })).toContainText(/Robe|Dagger/);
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
