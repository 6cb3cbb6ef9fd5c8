import { cli } from '../support/app.ts';
import { expectReplayed, RECORDINGS } from '../support/recordings.ts';
import { expect, test } from './support.ts';

const SHORT_GAMES = {
  skirmish: { query: 'players=human,normal&map=ford&units=2' },
  race: { query: 'players=human,easy', changes: 'seeds/race/foothill.json' },
  delve: { query: 'set=rules.amuletDepth=1', hintKey: 'a' },
  expedition: { query: 'players=human&set=rules.rounds=[day]' },
};
/** Its Amulet lies near the stairs. */
const SEED = 'firefox-47';
const MOVES_BEFORE_RELOAD = 5;

for (const [game, { query, changes, hintKey = 'h' }] of Object.entries(SHORT_GAMES)) {
  test(`${game} is played through a reload to the hash that Node gives`, async ({ app }) => {
    const { page } = app;
    const followHint = async () => {
      await app.askForHint(hintKey);
      await app.act(() => page.keyboard.press(hintKey));
    };
    await app.open(`setup/${game}?seed=${SEED}&${query}`);
    if (changes !== undefined) {
      await app.openFile(changes);
      await expect.poll(() => page.evaluate(() => location.hash)).toContain('set=');
    }
    await page.locator('button::-p-text(Start)').click();
    await app.ready();
    for (let moves = 0; moves < MOVES_BEFORE_RELOAD; moves++) await followHint();

    const position = async () => [await app.at(), await app.text('.prompt')];
    const before = await position();
    await page.reload();
    await app.ready();
    expect(await position()).toEqual(before);

    const hashShown = () => app.text('[data-testid=hash]');
    do await followHint();
    while ((await hashShown()) === undefined);
    const hash = await hashShown();
    await page.keyboard.press('Escape');
    expect(cli('replay', await app.exportSave())).toMatchObject({
      verified: true,
      over: true,
      hash,
    });
  });
}

for (const path of RECORDINGS) {
  test(`${path} replays to the hash that Node recorded`, async ({ app }) => {
    await app.open('');
    await app.openFile(path);
    await app.page.waitForSelector('.stage[aria-busy=false] canvas');
    expectReplayed(path, await app.exportSave());
  });
}

test('bots choose the same moves as in Node', async ({ app }) => {
  const { hash } = cli('replay', 'seeds/skirmish/herons-ford.save.json');
  await app.open('play/skirmish?seed=herons-ford&players=hard,normal&map=ford&objective=ford');
  await app.until('dialog.ending');
  expect(await app.text('[data-testid=hash]')).toBe(hash);
});
