import AxeBuilder from '@axe-core/playwright';
import { GAME_IDS } from '../../src/project/rules.ts';
import { expect, test } from './support/app.ts';
import { Overlay } from './support/overlay.ts';

async function expectNothingSerious(page, where) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes
        .slice(0, 3)
        .map(({ html, failureSummary }) => `${id}: ${html.slice(0, 160)} ${failureSummary}`),
    );
  expect.soft(serious, where).toEqual([]);
}

for (const game of GAME_IDS) {
  test(`axe-core finds nothing serious in ${game}`, async ({ app, page }) => {
    await app.open(`setup/${game}`);
    await page.getByRole('button', { name: 'Start', exact: true }).waitFor();
    await expectNothingSerious(page, 'set-up');
    await app.open(`play/${game}?seed=access`);
    await app.ready();
    await expectNothingSerious(page, 'play');
    await page.getByRole('button', { name: 'Help' }).click();
    await expectNothingSerious(page, 'help');
  });
}

test('axe-core finds nothing serious at home, in the Lab or in the overlay', async ({
  app,
  page,
}) => {
  await app.open('');
  await expectNothingSerious(page, 'home');
  await app.open('lab/expedition');
  await page.getByLabel('Games', { exact: true }).fill('20');
  await page.getByRole('button', { name: 'Run' }).click();
  await page.getByRole('button', { name: 'HTML' }).waitFor();
  await expectNothingSerious(page, 'Lab');
  await app.openMatch('play/skirmish?seed=access');
  const overlay = new Overlay(app);
  await overlay.open();
  for (const tab of ['Inspect', 'Layers', 'Why', 'Events', 'Change', 'Content', 'Keep', 'Cost']) {
    await overlay.tab(tab);
    await expectNothingSerious(page, tab);
  }
});
