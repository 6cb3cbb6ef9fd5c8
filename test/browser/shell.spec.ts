import { on, once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import send from 'send';
import { GAME_IDS } from '../../src/project/rules.ts';
import { cli, expect, test } from './support/app.ts';
import { Overlay } from './support/overlay.ts';
import { expectReplayed, RECORDINGS } from './support/recordings.ts';

for (const path of RECORDINGS) {
  test(`${path} replays in Chromium to the hash that Node recorded`, async ({ app, page }) => {
    await app.open('');
    await app.openFile('recorded.save.json', readFileSync(path, 'utf8'));
    await page.locator('.stage[aria-busy=false]').waitFor();
    expectReplayed(path, await app.exportSave());
  });
}

test('bots play the same game in Chromium as in Node, and can be paused and stepped', async ({
  app,
  page,
}) => {
  const { hash, log } = cli('replay', 'seeds/skirmish/herons-ford.save.json');
  await app.open('');
  await page.evaluate(() => localStorage.setItem('turnwright.speed', 'normal'));
  await app.openMatch('play/skirmish?seed=herons-ford&players=hard,normal&map=ford&objective=ford');
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.waitForTimeout(1500);
  const paused = await app.at();
  await page.getByRole('button', { name: 'Step' }).click();
  await page.waitForTimeout(2500);
  expect(await app.at()).toBe(paused + 1);
  await page.getByLabel('Speed').selectOption('instant');
  await page.getByRole('button', { name: 'Resume' }).click();
  await expect(page.getByTestId('hash')).toHaveText(hash, { timeout: 90_000 });
  expect(await app.at()).toBe(log.length);
});

for (const [address, message] of [
  ['play/chess', 'unknown game "chess"'],
  ['play/skirmish?mapp=ford', 'did you mean "map"?'],
  ['play/skirmish?players=human,genius', 'unknown player "genius"'],
  ['play/skirmish?set=terrain.road.stepCost=0', 'terrain.road.stepCost: a step must cost'],
  ['replay/skirmish?seed=a&match=gone', 'not saved in this browser'],
]) {
  test(`the address ${address} gets a message`, async ({ app, page }) => {
    await app.open(address);
    await expect(page.getByRole('alert')).toContainText(message);
  });
}

test('the built app works from a folder of a static host', async ({ app, page }) => {
  const server = createServer((request, response) => {
    request.url = request.url.startsWith('/some/folder/')
      ? request.url.slice('/some/folder'.length)
      : '/missing';
    send(request, request.url, { root: 'dist/web' }).pipe(response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const refused = [];
  page.on('response', (response) => response.ok() || refused.push(response.url()));
  try {
    await page.goto(`http://127.0.0.1:${server.address().port}/some/folder/`);
    await page.getByRole('link', { name: 'Play', exact: true }).first().click();
    await app.ready();
    await new Overlay(app).open();
    await page.evaluate(() => Object.assign(location, { hash: '#/lab/skirmish' }) && 0);
    await page.getByLabel('Games', { exact: true }).fill('2');
    await page.getByRole('button', { name: 'Run' }).click();
    await page.getByRole('button', { name: 'HTML' }).waitFor();
    expect(refused).toEqual([]);
  } finally {
    server.closeAllConnections();
    server.close();
  }
});

/** The bytes that the simulation worker holds after a collection, typed arrays included. */
async function workerHeap(devtools) {
  const { targetInfos } = await devtools.send('Target.getTargets');
  const { targetId } = targetInfos.find(({ url }) => url.includes('/simulation-'));
  const { sessionId } = await devtools.send('Target.attachToTarget', { targetId });
  const messages = on(devtools, 'Target.receivedMessageFromTarget');
  const ask = async (method) => {
    const message = JSON.stringify({ id: 1, method });
    await devtools.send('Target.sendMessageToTarget', { sessionId, message });
    for (;;) {
      const { id, result } = JSON.parse((await messages.next()).value[0].message);
      if (id === 1) return result;
    }
  };
  await ask('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await ask('Runtime.getHeapUsage');
  await messages.return();
  await devtools.send('Target.detachFromTarget', { sessionId });
  return usedSize + backingStorageSize;
}

test('after 50 changes of game and a long watch, both heaps, the canvases and listeners are level', async ({
  app,
  page,
  context,
}) => {
  const devtools = await context.newCDPSession(page);
  await devtools.send('Performance.enable');
  await context.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    window.canvases = [];
    HTMLCanvasElement.prototype.getContext = function (...words) {
      window.canvases.push(new WeakRef(this));
      return getContext.apply(this, words);
    };
  });
  let visits = 0;
  const visit = async (count) => {
    for (const end = visits + count; visits < end; visits++) {
      const old = await page.$('.stage');
      await page.evaluate(
        (hash) => Object.assign(location, { hash }) && 0,
        `#/play/${GAME_IDS[visits % GAME_IDS.length]}?seed=${visits}&players=bots`,
      );
      await old?.waitForElementState('hidden');
      await old?.dispose();
      await page.locator('.stage[aria-busy=false]').waitFor();
    }
  };
  const level = async () => {
    await page.getByRole('link', { name: 'Home' }).click();
    let worker = 0;
    // A worker's ends of a match are let go in a later round than the page's.
    for (let round = 0; round < 3; round++) {
      await page.waitForTimeout(300);
      await devtools.send('HeapProfiler.collectGarbage');
      worker = await workerHeap(devtools);
    }
    const { metrics } = await devtools.send('Performance.getMetrics');
    const [heap, listeners] = ['JSHeapUsedSize', 'JSEventListeners'].map(
      (name) => metrics.find((each) => each.name === name).value,
    );
    return {
      heap,
      worker,
      listeners,
      canvases: await page.evaluate(
        () => new Set(window.canvases.map((each) => each.deref())).size,
      ),
    };
  };
  await app.open('');
  await visit(2 * GAME_IDS.length);
  const before = await level();
  await visit(12 * GAME_IDS.length + 3);
  const watched = async (commands) => {
    await expect.poll(() => app.at(), { timeout: 60_000 }).toBeGreaterThan(commands);
    return workerHeap(devtools);
  };
  const [early, late] = [await watched(100), await watched(400)];
  expect(late - early).toBeLessThan(2e6);
  await visit(1);
  const after = await level();
  expect(after.heap - before.heap).toBeLessThan(4e6);
  expect(after.worker - before.worker).toBeLessThan(4e6);
  expect(after.listeners - before.listeners).toBeLessThan(10);
  expect(after.canvases - before.canvases).toBeLessThan(20);
});

test("a map or a board that is opened at home leads to its game's set-up", async ({
  app,
  page,
}) => {
  for (const [game, name] of [
    ['skirmish', 'twin-bridges.txt'],
    ['race', 'foothill.json'],
  ]) {
    await app.open('');
    await app.openFile(name, readFileSync(`seeds/${game}/${name}`, 'utf8'));
    await expect(page).toHaveURL(new RegExp(`#/setup/${game}.*set=`));
  }
});
