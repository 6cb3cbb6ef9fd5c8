// What people wait for in the page. These are wall times, in Chromium without a GPU.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { launchOptions } from '../../scripts/chromium.ts';

const COMMANDS = 40;
const HINT_KEYS = { delve: 'a' };
/** After a key, Chromium holds back a worker's messages until it has drawn any frame that is due. */
const MS_FOR_THE_HINT_TO_BE_DRAWN = 200;

async function firstLoad(page, home) {
  const sizes = [];
  const recordSize = (response) =>
    sizes.push(response.body().then((body) => gzipSync(body).length));
  page.on('response', recordSize);
  await page.goto(home, { waitUntil: 'networkidle' });
  page.off('response', recordSize);
  return (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0) / 1000;
}

/** Opens the recorded win, and takes over on its arrival at the deepest level. */
async function openDeepestLevel(page) {
  await page.locator('input[type=file]').setInputFiles('seeds/delve/victory.save.json');
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.getByLabel('Event to jump to').selectOption('arrived');
  while (!/Depth 26/.test(await page.locator('.prompt').textContent())) {
    const at = await page.locator('.prompt').getAttribute('data-at');
    await page.getByRole('button', { name: 'Next such event' }).click();
    await page.locator(`.prompt:not([data-at="${at}"])`).waitFor();
  }
  await page.getByRole('button', { name: 'Take over' }).click();
}

/** Plays by the hint for a while, and reads the times from the overlay. */
async function playByHints(page, home, game, seed) {
  await page.goto(home);
  if (game === 'delve') await openDeepestLevel(page);
  else await page.goto(`${home}#/play/${game}?seed=${seed}`);
  for (let given = 0; given < COMMANDS; given++) {
    await page.locator('.prompt[data-ready=true], dialog.ending').first().waitFor();
    if (await page.locator('dialog.ending').count()) break;
    const at = await page.locator('.prompt').getAttribute('data-at');
    await page.keyboard.press(HINT_KEYS[game] ?? 'h');
    await page.locator(`.prompt[data-hint], .prompt:not([data-at="${at}"])`).waitFor();
    await page.waitForTimeout(MS_FOR_THE_HINT_TO_BE_DRAWN);
    await page.keyboard.press(HINT_KEYS[game] ?? 'h');
    await page.locator(`.prompt:not([data-at="${at}"])`).waitFor();
  }
  await page.locator('.prompt[data-ready=true], dialog.ending').first().waitFor();
  await page.keyboard.press('Escape');
  await page.keyboard.press('F2');
  await page.getByRole('button', { name: 'Cost', exact: true }).click();
  const timesOf = async (name) => {
    const [, median, high] = await page.getByRole('row', { name }).locator('td').allTextContents();
    return { median: Number(median), high: Number(high) };
  };
  await page.getByRole('row', { name: 'Script time of a frame' }).waitFor();
  return {
    answer: await timesOf('From input to snapshot'),
    frame: await timesOf('Script time of a frame'),
  };
}

export async function pageFigures(games, seed) {
  const browser = await chromium.launch(launchOptions('webgl'));
  const server = spawn('node', ['dist/cli/main.js', 'serve', '--port', '0']);
  try {
    const [home] = /http\S+/.exec(String(await once(server.stdout, 'data')));
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.addInitScript(() => localStorage.setItem('turnwright.speed', 'fast'));
    const figures = { firstLoad: await firstLoad(page, home), games: {} };
    for (const game of games) figures.games[game] = await playByHints(page, home, game, seed);
    return figures;
  } finally {
    server.kill();
    await browser.close();
  }
}
