import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { BIN } from '../../support/project.ts';
import { siteOf } from '../support/site.ts';
import { expect, test } from './support.ts';

const PROJECTS = {
  project: 'oh-hell?players=human,easy,easy&set=rules.handSizes=[3,2]',
  boards: 'noughts?players=human,normal',
};

for (const [name, address] of Object.entries(PROJECTS)) {
  const cwd = join(import.meta.dirname, '../default-screen', name);
  const site = siteOf(cwd);

  test(`${address} is played on the default screen to the hash that Node gives`, async ({
    app,
  }) => {
    const { page } = app;
    await page.goto(`${site()}#/play/${address}&seed=firefox`);
    await page.waitForSelector('.prompt[data-ready=true]');
    await page.select('select[aria-label=Speed]', 'instant');
    const hashShown = () => app.text('[data-testid=hash]');
    while ((await hashShown()) === undefined) {
      await app.askForHint('h');
      await app.act(() => page.keyboard.press('h'));
    }
    const hash = await hashShown();
    await page.keyboard.press('Escape');
    const replayed = execFileSync('node', [BIN, 'replay', await app.exportSave(), '--json'], {
      cwd,
    });
    expect(JSON.parse(replayed)).toMatchObject({ verified: true, over: true, hash });
  });
}
