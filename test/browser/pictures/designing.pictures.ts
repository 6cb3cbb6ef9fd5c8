// The pictures of the designer's guide, taken by following it.
import { readFileSync } from 'node:fs';
import { expect, test } from '../support/app.ts';
import { clickSquare } from '../support/battlefield.ts';
import { Overlay } from '../support/overlay.ts';

test.use({ viewport: { width: 1440, height: 810 } });

test("The designer's guide", async ({ app, page }) => {
  const overlay = new Overlay(app);
  const shoot = async (name) => {
    await page.waitForTimeout(500);
    await page.screenshot({ path: `docs/pictures/designing-${name}.jpg`, quality: 80 });
  };
  await app.open('');
  await app.drop(
    'scene.scenario.yaml',
    readFileSync('seeds/skirmish/archer-and-sentinel.scenario.yaml', 'utf8'),
  );
  await app.ready();
  await overlay.open();
  await overlay.tab('Why');
  await clickSquare(page, '7,5');
  await expect(overlay.panel).toContainText(
    /Shoot on Sentinel.*\+9 Shoot, −2 Armour, −\d Cover, −\d Braced/,
  );
  await shoot('why');
  await overlay.tab('Content');
  await overlay.button('abilities').click();
  await overlay.field('Entry').selectOption('shoot');
  await overlay.logs(() => overlay.type('abilities.shoot.effects.0.power', 13));
  await shoot('content');

  const first = page.url();
  await overlay.tab('Why');
  await overlay.logs(() => overlay.type('Command', 'use shoot 8,7'));
  await overlay.seek(0);
  await overlay.type('Command', 'use shoot 8,7');
  await expect(page).not.toHaveURL(first);
  await app.ready();
  await page.goBack();
  await expect(app.prompt).toHaveAttribute('data-at', '2');
  await overlay.tab('Content');
  await overlay.button('Compare in the Lab').click();
  await page.getByRole('button', { name: 'HTML' }).waitFor({ timeout: 120_000 });
  await shoot('lab');
});
