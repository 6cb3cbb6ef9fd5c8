import { cli, expect, test } from '../support/app.ts';
import { byKeys, byMouse, clickSquare, pointAt } from '../support/battlefield.ts';

const DUEL = `game: skirmish
options: {map: ruins, blue: "duelist,mender", red: "sentinel,archer"}
position:
  units.position.tile: ["3,4", "6,4", "0,0", "11,9"]
  units.ct.meter: [152, 60, 30, 0]
`;

async function openDuel(app) {
  await app.open('');
  await app.openFile('duel.scenario.yaml', DUEL);
  await app.ready();
}

test('a whole battle against a bot, by clicks, from the home page to the replay', async ({
  app,
  page,
}) => {
  await app.open('');
  await page
    .locator('.game', { hasText: 'Skirmish' })
    .getByRole('link', { name: 'Set up' })
    .click();
  await page.getByRole('radio', { name: 'Captain' }).check();
  await page.getByRole('radio', { name: 'Old Crossroads' }).check();
  await page
    .getByRole('group', { name: 'Red is played by' })
    .getByRole('radio', { name: 'Easy bot' })
    .check();
  for (const name of ['Breaker', 'Firecaller', 'Archer', 'Mender']) {
    await page
      .getByRole('group', { name: 'Blue squad' })
      .locator('.card', { hasText: name })
      .click();
  }
  await page.getByLabel('Seed', { exact: true }).fill('clicks');
  await page.keyboard.press('Tab');
  await page.getByRole('button', { name: 'Start' }).click();
  await app.ready();
  const given = [];
  while (!(await app.ending.isVisible())) {
    given.push(await app.askForHint());
    await app.act(() => byMouse(page, given.at(-1)));
  }
  await expect(app.ending).toContainText(/(Victory.*Red|Defeat.*Blue) captain/);
  const hash = await page.getByTestId('hash').textContent();
  await page.keyboard.press('Escape');
  const replayed = cli('replay', await app.exportSave());
  expect(replayed).toMatchObject({
    verified: true,
    hash,
    seed: 'clicks',
    options: { blue: 'breaker,firecaller,archer,mender' },
  });
  expect(replayed.log).toEqual(expect.arrayContaining(given));

  await page.getByRole('button', { name: 'Result' }).click();
  await page.getByRole('button', { name: 'Watch the replay' }).click();
  await expect(page.getByRole('slider')).toBeVisible();
  await expect(page.getByTestId('hash')).toHaveText(hash);
  await page.getByRole('button', { name: 'Same seed again' }).click();
  await expect(app.prompt).toContainText('captain');
  expect(page.url()).toContain('seed=clicks');
});

test('a whole hot-seat battle by keys alone', async ({ app, page }) => {
  await app.openMatch(
    'play/skirmish?seed=keys&players=human,human&map=ford&blue=duelist,pikeman&red=clockwright,sentinel',
  );
  const prompted = new Set();
  while (!(await app.ending.isVisible())) {
    prompted.add((await app.prompt.textContent()).split(' ')[0]);
    await page.keyboard.press('h');
    await expect(app.prompt).toContainText('Hint: ');
    const command = await app.prompt.getAttribute('data-hint');
    await app.act(() => byKeys(page, command));
  }
  expect(prompted).toEqual(new Set(['Blue', 'Red']));
  await expect(app.ending).toContainText(/(Blue|Red) wins/);
  await page.keyboard.press('Escape');
  await page.keyboard.press('F2');
  await expect(page.getByRole('slider')).toBeVisible();
  await expect(app.ending).toBeHidden();
});

test('pointing at a foe previews the walk and the blow, a click does both, and undo takes them back', async ({
  app,
  page,
}) => {
  await openDuel(app);
  await pointAt(page, '6,4');
  await expect(page.getByTestId('forecast')).toContainText(
    /moves to 5,4.*uses Cut.*Sentinel takes 6, leaving 54\. \(8 −2 armour\)/,
  );
  await expect(page.locator('.budget-left')).toHaveText('160 − 70 = 90');
  expect(await app.at()).toBe(0);
  await clickSquare(page, '6,4');
  await expect(app.log).toContainText('Sentinel takes 6');
  await expect(page.getByTestId('remaining')).toHaveText('90');
  await app.act(() => page.keyboard.press('u'));
  await app.act(() => page.getByRole('button', { name: 'Undo' }).click());
  await expect(page.getByTestId('remaining')).toHaveText('160');
  await expect(app.log).not.toContainText('Sentinel takes');
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled();
});

test('Wait and End Turn show what they would do to the order', async ({ app, page }) => {
  await openDuel(app);
  const placeOfNextTurn = () =>
    page
      .locator('.order .turn')
      .evaluateAll((turns) => turns.findIndex((turn) => turn.matches('.again')));
  const [wait, end] = await page.locator('.close').all();
  await expect(wait).toContainText('Acts again next, with 160');
  await expect(wait.locator('.estimate')).toHaveCount(0);
  await expect(end).toContainText('Braced');
  await expect(end.locator('.estimate')).toContainText('again in 3 turns');
  const certainTurns = page.locator('.order .turn:not(.estimated)');
  await expect(certainTurns).toHaveCount(1);
  expect(await placeOfNextTurn()).toBe(1);
  await end.hover();
  await expect(page.getByTestId('forecast')).toContainText('Duelist is Braced');
  await expect(page.getByTestId('forecast')).toContainText(/Sentinel.* could strike it/);
  await expect(certainTurns).toHaveCount(2);
  expect(await placeOfNextTurn()).toBe(3);
});

test('what cannot be done says why, and changes nothing', async ({ app, page }) => {
  await openDuel(app);
  await pointAt(page, '11,0');
  await expect(page.locator('.refusal')).toHaveText('The budget left does not reach that far.');
  await clickSquare(page, '4,3');
  await expect(page.getByRole('alert')).toHaveText('Nobody can stand there.');
  await clickSquare(page, '0,0');
  await expect(page.getByRole('alert')).toHaveText('Somebody is standing there.');
  await page.keyboard.press('8');
  await expect(page.getByRole('alert')).toHaveText('Duelist has no ability 8.');
  expect(await app.at()).toBe(0);
});

test('after Undo by the keyboard, an arrow and Enter play the previewed move', async ({
  app,
  page,
}) => {
  await openDuel(app);
  for (const square of ['4,4', '5,4']) await app.act(() => clickSquare(page, square));
  await page.getByRole('link', { name: 'Home' }).hover();
  await page.getByRole('link', { name: 'Home' }).focus();
  const undo = page.getByRole('button', { name: 'Undo' });
  while (!(await undo.evaluate((button) => button === document.activeElement)))
    await page.keyboard.press('Tab');
  await app.act(() => page.keyboard.press('Enter'));
  await page.keyboard.press('ArrowDown');
  await expect(page.getByTestId('forecast')).toContainText('moves to 4,5');
  await app.act(() => page.keyboard.press('Enter'));
  await expect(app.log).toContainText(/moves to 4,4.*moves to 4,5/);
});

test('a captain is picked from the squad list, Esc puts a hint away, and Enter plays one', async ({
  app,
  page,
}) => {
  await app.openMatch(
    'play/skirmish?seed=a&objective=captain&players=human,human&blue=archer,mender',
  );
  await app.act(() =>
    page.locator('.squad').first().getByRole('button', { name: 'Mender' }).click(),
  );
  await expect(app.log).toContainText('Blue Mender is captain');
  await app.askForHint();
  await page.keyboard.press('Escape');
  await expect(app.prompt).toContainText('Red: pick');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('Point at a square first');
  await app.askForHint();
  await app.act(() => page.keyboard.press('Enter'));
  await expect(app.log).toContainText(/Red \w+( \d)? is captain/);
});

test('the legal commands are a labelled list for the keyboard', async ({ app, page }) => {
  await openDuel(app);
  await page.getByText('Legal commands').focus();
  await page.keyboard.press('Enter');
  await app.act(() =>
    page
      .getByRole('list', { name: 'Legal commands' })
      .getByRole('button', { name: 'Move to 4,4' })
      .press('Enter'),
  );
  await expect(app.log).toContainText('Duelist moves to 4,4');
});

test('the badge and the help follow changed rules, and names stay text', async ({ app, page }) => {
  await app.openMatch(
    'play/skirmish?seed=a&preset=plain-ct&blue=archer&set=rules.pincerDamage=7&set=classes.archer.name=<b>x</b>',
  );
  await expect(page.locator('.squad').first()).toContainText('<b>x</b>');
  await page.getByRole('button', { name: 'Modified rules (3)' }).click();
  await expect(page.getByRole('dialog')).toContainText('rules.endTurnBraces true → false');
  await page.keyboard.press('Escape');
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('+7 on a hit at range 1');
  await expect(page.locator('.swatch')).toHaveCount(7);
  await expect(page.getByText('Hasted.')).toBeInViewport({ ratio: 1 });
});

test('set-up takes a map file, and refuses bad content without losing the choices', async ({
  app,
  page,
}) => {
  await app.open('setup/skirmish?seed=a&objective=beacons');
  await page.locator('input[type=file]').setInputFiles('seeds/skirmish/twin-bridges.txt');
  await page.getByRole('radio', { name: 'twin-bridges' }).check();
  await expect(page.locator('.thumbnail')).toContainText('twin-bridges');
  const address = page.url();
  await app.openFile('bad.yaml', 'abilities:\n  cut:\n    cost: 0');
  await expect(page.locator('.notice')).toContainText(
    'bad.yaml:3: abilities.cut.cost: a primary must cost',
  );
  expect(page.url()).toBe(address);
});

test('removing the last pick by key leaves the focus with its squad', async ({ app, page }) => {
  await app.open('setup/skirmish?seed=a&blue=archer,mender');
  await page.getByRole('button', { name: 'Remove Mender' }).press('Enter');
  await expect(page.getByRole('button', { name: 'Remove Mender' })).toBeHidden();
  await page.keyboard.press('Tab');
  await expect(page.getByRole('button', { name: 'Remove Archer' })).toBeFocused();
});

test.describe('with animations', () => {
  test.use({ speed: 'slow' });

  test("a click skips a bot's turn, and is not taken for a move", async ({ app, page }) => {
    await app.open('');
    await app.openFile('duel.scenario.yaml', DUEL);
    await app.ready();
    await page.keyboard.press('e');
    await expect(app.log).toContainText('Red Sentinel');
    await expect(app.prompt).toHaveAttribute('data-ready', 'false');
    await clickSquare(page, '1,1');
    await expect(app.prompt).toHaveAttribute('data-ready', 'true', { timeout: 2000 });
    await expect(app.log).not.toContainText('Mender moves');
  });

  test('a double click on Wait closes one turn', async ({ app, page }) => {
    await openDuel(app);
    await page.locator('.close').first().dblclick({ delay: 60 });
    await expect(app.log).toContainText('waits');
    await app.ready();
    expect(await app.at()).toBe(1);
  });

  test('nothing is drawn while nothing changes', async ({ app, page }) => {
    await openDuel(app);
    const framesInASecond = () =>
      page.evaluate(async () => {
        const request = window.requestAnimationFrame;
        let frames = 0;
        window.requestAnimationFrame = (callback) => ++frames && request(callback);
        await new Promise((resolve) => setTimeout(resolve, 1000));
        window.requestAnimationFrame = request;
        return frames;
      });
    await expect.poll(framesInASecond).toBe(0);
    await page.keyboard.press('w');
    expect(await framesInASecond()).toBeGreaterThan(0);
  });
});
