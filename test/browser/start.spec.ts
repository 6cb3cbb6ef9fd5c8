import { createServer } from 'vite';
import { expect, test } from './app.ts';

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
    const plays = page.getByRole('link', { name: 'Play', exact: true });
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
