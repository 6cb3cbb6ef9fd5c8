import { readFileSync } from 'node:fs';
import { TestDungeon } from '../games/delve/test-dungeon.ts';
import { cli, expect, test } from './support/app.ts';
import { clickSquare } from './support/battlefield.ts';
import { Overlay } from './support/overlay.ts';

const EDITS = {
  skirmish: {
    thing: 'units[0]',
    field: 'units[0].unit.hp',
    part: 'rules',
    content: 'rules.pincerDamage',
  },
  race: {
    thing: 'players[1]',
    field: 'players[1].player.hp',
    part: 'rules',
    content: 'rules.retreatTiles',
  },
  expedition: {
    thing: 'heroes[0]',
    field: 'heroes[0].hero.fame',
    part: 'rules',
    content: 'rules.revealFame',
  },
  delve: {
    thing: 'heroes[0]',
    field: 'heroes[0].body.hp',
    part: 'rules',
    content: 'rules.hero.toHit',
  },
};

test('the camera goes to a monster that is picked out of sight', async ({ app, page }) => {
  const overlay = new Overlay(app);
  await app.open('');
  await app.openFile('hall.save.json', new TestDungeon([`@${'.'.repeat(50)}F`]).save());
  await app.ready();
  await overlay.open();
  await expect(page.locator('.delve-flame')).toBeInViewport();
  await overlay.inspect('monsters[0]');
  await expect(page.locator('.delve-flame')).not.toBeInViewport();
});

test("a climber's token follows a change of class", async ({ app, page }) => {
  const overlay = new Overlay(app);
  await app.openMatch('play/race?seed=a&players=human,human&classes=porter,hunter');
  await app.ready();
  await overlay.open();
  await overlay.inspect('players[1]');
  const board = () =>
    page
      .locator('.stage canvas')
      .first()
      .evaluate((each) => each.toDataURL());
  const become = (name) =>
    overlay.logs(() => overlay.field('players[1].player.class').selectOption(name));
  const asHunter = await board();
  const isAsBefore = async () => (await board()) === asHunter;
  await become('monk');
  await expect.poll(isAsBefore).toBe(false);
  await become('hunter');
  await expect.poll(isAsBefore).toBe(true);
});

for (const [game, { thing, field, part, content }] of Object.entries(EDITS)) {
  test(`${game}: an edited, rewound and branched match exports with the page's hash`, async ({
    app,
    page,
  }) => {
    const overlay = new Overlay(app);
    const step = () =>
      overlay.logs(() => page.getByRole('button', { name: 'Step', exact: true }).click());
    const alter = async () => {
      const now = await overlay.field(field).inputValue();
      await overlay.logs(() => overlay.type(field, now === '2' ? 3 : 2));
    };
    await app.openMatch(`play/${game}?seed=overlay&players=bots`);
    await page.getByRole('button', { name: 'Pause' }).click();
    await overlay.open();
    await step();
    await overlay.inspect(thing);
    await alter();
    await overlay.tab('Content');
    await overlay.button(part).click();
    await overlay.logs(() => overlay.type(content, 9));
    const edited = { at: await app.at(), hash: await overlay.hash() };
    for (let steps = 0; steps < 4; steps++) await step();
    const original = page.url();

    await overlay.seek(edited.at);
    await page.getByRole('button', { name: 'Branch here' }).click();
    await expect(page).not.toHaveURL(original);
    await expect(page.locator('.tampered')).toHaveText('Seen through, edited, rewound');
    expect(await overlay.hash()).toBe(edited.hash);
    await overlay.inspect(thing);
    await alter();
    await step();

    const hash = await overlay.hash();
    const replayed = cli('replay', await overlay.export('The match'));
    expect(replayed).toMatchObject({ hash, verified: true });
    expect(replayed.log).toHaveLength(edited.at + 2);
    expect(cli('run', await overlay.export('This position'))).toMatchObject({
      passed: 1,
      failed: 0,
    });
    expect(cli('validate', game, await overlay.export('The content')).changes).toMatchObject([
      { path: content, to: 9 },
    ]);

    await page.goBack();
    await expect(app.prompt).toHaveAttribute('data-at', String(edited.at + 4));
  });
}

test('the overlay is fetched only when it opens, and opening it keeps the hash', async ({
  app,
  page,
}) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  const isFetched = () => fetched.some((url) => /Overlay|\/service-|workshop/.test(url));
  await app.openMatch('play/skirmish?seed=overlay&players=human,human');
  const { hash } = cli('replay', await app.exportSave());
  expect(isFetched()).toBe(false);
  const overlay = new Overlay(app);
  await overlay.open();
  expect(await overlay.hash()).toBe(hash);
  expect(isFetched()).toBe(true);
});

test('clicks on the board inspect, paint and are refused with a reason', async ({ app, page }) => {
  const overlay = new Overlay(app);
  await app.openMatch('play/skirmish?seed=overlay&players=human,human&map=generated');
  await overlay.open();
  await overlay.inspect('units[0]');
  const square = await overlay.field('units[0].position.tile').inputValue();
  await overlay.button('Overview').click();
  await clickSquare(page, square);
  await expect(overlay.panel.getByRole('heading', { name: 'units[0]' }).first()).toBeVisible();

  await overlay.tab('Layers');
  await overlay.panel.getByLabel('Tile ids').check();
  await expect(page.locator('canvas.layers')).toHaveAttribute('data-marks', '120');

  await overlay.tab('Change');
  await overlay.button('Paint terrain').click();
  await overlay.field('terrain').selectOption('wall');
  await clickSquare(page, square);
  await expect(overlay.panel.getByRole('alert')).toContainText('stands on impassable ground');
  await overlay.field('terrain').selectOption('chasm');
  await overlay.logs(() => clickSquare(page, '5,0'));
  await overlay.inspect('tiles[5,0]');
  await expect(overlay.field('terrain[5,0]')).toHaveValue('chasm');
});

test('a typed command is completed and played, and a refused one says why', async ({ app }) => {
  const overlay = new Overlay(app);
  await app.openMatch('play/skirmish?seed=overlay&players=human,human');
  await overlay.open();
  await overlay.tab('Why');
  const line = overlay.field('Command');
  await overlay.type('Command', 'move 6,5');
  await expect(overlay.panel.getByRole('alert')).toContainText('does not reach that far');
  await line.fill('wa');
  await expect(overlay.field('Completions')).toHaveText('wait legal');
  await line.press('Tab');
  await overlay.logs(() => line.press('Enter'));
  await overlay.tab('Events');
  await expect(overlay.field('Events')).toContainText('waits at CT 60');
});

test('content is checked as it is typed, kept across a reload, reverted, and restarts when it must', async ({
  app,
  page,
}) => {
  const overlay = new Overlay(app);
  const changes = overlay.panel.getByRole('region', { name: 'Changes against the defaults' });
  await app.openMatch('play/skirmish?seed=overlay&players=human,human');
  await overlay.open();
  await overlay.tab('Content');
  await overlay.button('classes').click();
  await overlay.field('Entry').selectOption('archer');
  await overlay.field('classes.archer.hp').fill('5000');
  await expect(overlay.panel.getByRole('status')).toContainText('expected at most 999');
  await overlay.logs(() => overlay.type('classes.archer.hp', 21));
  await overlay.logs(() => app.drop('more.yaml', 'rules: { pincerDamage: 8 }'));
  await app.exportSave();

  await page.reload();
  await app.ready();
  await overlay.open();
  await overlay.tab('Content');
  await expect(changes).toContainText(/pincerDamage.* → 8.*archer\.hp.* → 21/);
  await overlay.logs(() => overlay.button('Revert rules.pincerDamage').click());
  await overlay.button('classes').click();
  await overlay.field('Id for a new entry').fill('twin');
  await overlay.button('Clone').click();
  await expect(overlay.panel.getByRole('status')).toContainText('needs a restart');
  await page.reload();
  await app.ready();
  await overlay.open();
  await overlay.tab('Content');
  await overlay.button('Restart with it').click();
  await expect(app.prompt).toHaveAttribute('data-at', '0');
  await expect(changes).toContainText(/archer\.hp.* → 21.*classes\.twin added/);
  await expect(changes).not.toContainText('pincer');
});

test('a Delve game that counts is marked only with consent, and then earns no score', async ({
  app,
  page,
}) => {
  const overlay = new Overlay(app);
  await app.openMatch('play/delve?seed=overlay');
  await page.keyboard.press('F2');
  await overlay.button('Play on').click();
  await expect(page.locator('.tampered')).toHaveCount(0);
  await overlay.open();
  await overlay.tab('Change');
  await overlay.button('Go to a depth').click();
  await overlay.type('depth', 24);
  await overlay.logs(() => overlay.button('Do it').click());
  await overlay.inspect('hero');
  await overlay.logs(() => overlay.type('hero.stomach', 0));
  await overlay.tab('Change');
  await overlay.button('The hero: Random bot').click();
  await overlay.button('Close the overlay').click();
  await app.ending.waitFor({ timeout: 60_000 });
  await app.open('scores');
  await expect(page.getByText('No game has counted yet.')).toHaveCount(4);
});

test('the replay viewer jumps to events in a long game, and a seat can be taken over', async ({
  app,
  page,
}) => {
  await app.open('');
  await app.drop('victory.save.json', readFileSync('seeds/delve/victory.save.json', 'utf8'));
  await page.locator('.stage[aria-busy=false]').waitFor();
  const overlay = new Overlay(app);
  await overlay.seek(10_000);
  await page.getByLabel('Event to jump to').selectOption('arrived');
  await overlay.logs(() => page.getByRole('button', { name: 'Next such event' }).click());
  const at = await app.at();
  await page.getByRole('button', { name: 'Take over' }).click();
  await expect(page).toHaveURL(/#\/play\//);
  await app.ready();
  expect(await app.at()).toBe(at);
});
