// The page is closed, or the browser killed, at seeded instants: what was shown must be what resumes.
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/chromium.ts';
import { Dice } from '../../src/engine/dice.ts';
import { TestDungeon } from '../games/delve/test-dungeon.ts';
import { App, expect, test } from './support/app.ts';

/** Unarmoured and waiting, the hero dies within 50 turns. */
const DOOMED = './#/play/delve?seed=doomed-290&match=last';

// Each test opens the app many times.
test.slow();

/** Runs in the page: it reports each position as it is shown. */
function watch() {
  localStorage['turnwright.speed'] = 'instant';
  const prompt = () => document.querySelector('.prompt');
  window.onShow = () => ({
    at: Number(prompt().dataset.at),
    hero: document.querySelector('.delve .side')?.firstElementChild.textContent,
    isOver: prompt().textContent === 'Defeat',
  });
  let last = '';
  new MutationObserver(() => {
    const shown = prompt() ? JSON.stringify(window.onShow()) : last;
    if (shown !== last) console.info(shown);
    last = shown;
  }).observe(document, { subtree: true, attributeFilter: ['data-at'] });
}

class Tab extends App {
  static async open(context, url) {
    const tab = new Tab(await context.newPage());
    tab.page.on('console', (message) => {
      if (message.type() !== 'info') return;
      tab.shown = JSON.parse(message.text());
      tab.heard?.();
    });
    await tab.page.addInitScript(watch);
    await tab.page.goto(url);
    return tab;
  }

  /** Goes round the keys until the page has gone, but presses none while the game moves by itself. */
  async keepPressing(keys) {
    for (let presses = 0; ; ) {
      const before = this.shown;
      await sleep(10 * (keys.length - 1));
      if (this.shown === before) await this.page.keyboard.press(keys[presses++ % keys.length]);
    }
  }

  /** Returns `ms` after what is shown will do, with the keys still coming. */
  async play(keys, isEnough, ms) {
    const enough = new Promise((resolve) => {
      this.heard = () => (isEnough(this.shown) || this.shown.isOver) && resolve();
    });
    await Promise.race([enough, this.keepPressing(keys)]);
    await sleep(ms);
  }

  async playSome(keys, dice) {
    const goal = (await this.at()) + 2 + dice.below(8);
    await this.play(keys, ({ at }) => at >= goal, dice.below(30));
  }

  async die(dice) {
    await this.play(['.'], () => false, dice.below(10));
  }

  /** A command may have been stored and not yet shown, so the game may be ahead; it is never behind. */
  async expectToResume(shown) {
    await this.ready();
    const resumed = await this.page.evaluate(() => window.onShow());
    expect(resumed.at).toBeGreaterThanOrEqual(shown.at);
    if (resumed.at === shown.at || shown.isOver) expect(resumed).toEqual(shown);
    await expect(this.page.getByRole('alert')).toHaveCount(0);
  }
}

/** Explore; and if a monster forbids that, ask for the hint and follow it. */
const EXPLORING = ['x', 'a', 'a'];

/** Plays, closes and reopens one game so many times. */
async function closeAgainAndAgain(context, first, times, keys, dice) {
  let tab = first;
  for (let closed = 0; closed < times; closed++) {
    const [url, gone] = [tab.page.url(), tab];
    await tab.playSome(keys, dice);
    await tab.page.close();
    tab = await Tab.open(context, url);
    await tab.expectToResume(gone.shown);
  }
}

test('a page closed 25 times in exploring loses nothing', async ({ context }) => {
  const tab = await Tab.open(context, './#/play/delve?seed=keep-0&match=one');
  await tab.ready();
  await closeAgainAndAgain(context, tab, 25, EXPLORING, new Dice().seed('exploring'));
});

test("a page closed 15 times around a scroll's question loses nothing", async ({ context }) => {
  const dungeon = new TestDungeon();
  const [ring] = [1, 2].map(() => dungeon.give('ring-of-protection'));
  const scroll = dungeon.give('scroll-of-identify', { count: 2 });
  dungeon.play(`read ${scroll}`);
  dungeon.play(`choose ${ring}`);
  const tab = await Tab.open(context, './');
  await tab.openFile('scrolls.save.json', dungeon.save());
  await tab.ready();
  await closeAgainAndAgain(context, tab, 15, ['Escape', 'r', scroll], new Dice().seed('asking'));
});

test('a page closed 10 times as Defeat appears never brings the hero back', async ({ context }) => {
  const dice = new Dice().seed('dying');
  const text = new TestDungeon(['@T'], { hp: 20 }).save();
  let tab = await Tab.open(context, './');
  for (let death = 0; death < 10; death++) {
    await tab.drop('troll.save.json', text);
    await tab.ending.waitFor({ state: 'detached' });
    await tab.ready();
    const [url, gone] = [tab.page.url(), tab];
    await tab.die(dice);
    await tab.page.close();
    tab = await Tab.open(context, url);
    await tab.expectToResume(gone.shown);
    await expect(tab.ending).toContainText('Defeat');
  }
});

test('Chromium killed 5 times loses no move, and neither a death nor its score', async ({
  baseURL,
  viewport,
}, { outputDir }) => {
  const launch = () =>
    chromium.launchPersistentContext(outputDir, { ...launchOptions('canvas'), baseURL, viewport });
  /** Returns what kills the browser that this test has launched, with all of its processes. */
  const killerOf = async (context) => {
    const protocol = await context.browser().newBrowserCDPSession();
    const { processInfo } = await protocol.send('SystemInfo.getProcessInfo');
    const { id } = processInfo.find(({ type }) => type === 'browser');
    return () => {
      process.kill(-id, 'SIGKILL');
      return context.waitForEvent('close');
    };
  };
  const dice = new Dice().seed('killing');
  const url = './#/play/delve?seed=keep-0&match=one';
  let shown = { at: -1 };
  for (let killed = 0; killed < 5; killed++) {
    const context = await launch();
    const kill = await killerOf(context);
    let tab = await Tab.open(context, url);
    await tab.expectToResume(shown);
    if (killed < 4) await tab.playSome(EXPLORING, dice);
    else {
      tab = await Tab.open(context, DOOMED);
      await tab.ready();
      await tab.page.keyboard.press('T');
      await tab.act(() => tab.page.keyboard.press('b'));
      await tab.die(dice);
    }
    await kill();
    ({ shown } = tab);
  }
  const context = await launch();
  try {
    const { page } = await Tab.open(context, './#/scores');
    await expect(page.getByLabel('Best runs in this browser')).toContainText('doomed-290');
    await (await Tab.open(context, DOOMED)).expectToResume(shown);
  } finally {
    await context.close();
  }
});
