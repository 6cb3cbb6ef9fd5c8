import { readFileSync, utimesSync } from 'node:fs';
import { resolve } from 'node:path';
import { createServer } from 'vite';
import { expect, test } from './support/app.ts';
import { Overlay } from './support/overlay.ts';

test('the server behind `npm start` opens every game, and never reloads the page', async ({
  app,
  page,
}) => {
  const server = await createServer({
    server: { host: '127.0.0.1' },
    optimizeDeps: { force: true },
    logLevel: 'warn',
  });
  await server.listen();
  let loads = 0;
  page.on('load', () => loads++);
  try {
    await page.goto(server.resolvedUrls.local[0]);
    const plays = page.getByRole('link', { name: /^(Play|New game)$/ });
    await plays.first().waitFor();
    for (const play of await plays.all()) {
      await play.click();
      await app.ready();
      await page.getByRole('link', { name: 'Home' }).click();
    }
    expect(loads).toBe(1);
  } finally {
    await server.close();
  }
});

test('a data file that is saved under `npm start` reaches the running match', async ({
  app,
  page,
}) => {
  const file = resolve('src/games/skirmish/data/rules.json');
  let text = readFileSync(file, 'utf8');
  const server = await createServer({
    server: { host: '127.0.0.1' },
    logLevel: 'warn',
    plugins: [{ name: 'edited', enforce: 'pre', load: (id) => (id === file ? text : undefined) }],
  });
  await server.listen();
  try {
    await page.goto(`${server.resolvedUrls.local[0]}#/play/skirmish?players=human,human`);
    await app.ready();
    await app.act(() => page.keyboard.press('w'));
    await app.exportSave();
    text = JSON.stringify({ ...JSON.parse(text), pincerDamage: 17 });
    // The watcher sees a save, and the checkout's file keeps its text.
    utimesSync(file, new Date(), new Date());
    await expect(app.prompt).toHaveAttribute('data-at', '2');
    const overlay = new Overlay(app);
    await overlay.open();
    await overlay.tab('Content');
    await expect(overlay.field('rules.pincerDamage')).toHaveValue('17');
  } finally {
    await server.close();
  }
});
