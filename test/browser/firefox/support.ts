// Playwright drives only its own build of Firefox, so the system's is driven by Puppeteer.
import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { findProgram } from '../../../scripts/programs.ts';

const QUIET = {
  // The tests name their server by its number, so nothing else can be reached.
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.normandy.enabled': false,
  'app.update.auto': false,
  'browser.region.network.url': '',
  'browser.topsites.contile.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.usage.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'toolkit.telemetry.enabled': false,
  'toolkit.telemetry.unified': false,
};

const READY = '.prompt[data-ready=true], dialog.ending';

/** The app as a player meets it in Firefox. */
class App {
  constructor(page, baseURL, downloads) {
    Object.assign(this, { page, baseURL, downloads });
  }

  async open(address) {
    await this.page.goto('about:blank');
    await this.page.goto(`${this.baseURL}#/${address}`);
  }

  async openFile(path) {
    await (await this.page.waitForSelector('input[type=file]')).uploadFile(path);
  }

  /** Waits until a person may act, or the game is over. */
  async ready() {
    await this.page.waitForSelector('.stage[aria-busy=false] canvas');
    await this.page.waitForSelector(READY);
  }

  /** The text of the first element that matches, if any does. */
  text(selector) {
    return this.page.evaluate((each) => document.querySelector(each)?.textContent, selector);
  }

  /** How many commands lie behind what is on show. */
  at() {
    return this.page.evaluate(() => Number(document.querySelector('.prompt').dataset.at));
  }

  /** Does something that gives a command, and waits until it has played out. */
  async act(action) {
    const before = await this.at();
    await action();
    await this.until(`.prompt[data-ready=true]:not([data-at="${before}"]), dialog.ending`);
  }

  /** Several times quicker than `waitForSelector`, which matters at every move of a game. */
  until(selector) {
    return this.page.evaluate(async (each) => {
      while (!document.querySelector(each)) await new Promise((resolve) => setTimeout(resolve, 4));
    }, selector);
  }

  async askForHint(key) {
    await this.page.keyboard.press(key);
    await this.until('.prompt[data-hint]');
  }

  /** Returns the path of the downloaded save. */
  async exportSave() {
    const before = readdirSync(this.downloads);
    const added = () => readdirSync(this.downloads).filter((name) => !before.includes(name));
    await this.page.click('button[aria-label^="Export the game"]');
    // Until it is whole, a download is an empty file with a `.part` beside it.
    await expect.poll(added).toEqual([expect.stringMatching(/\.json$/)]);
    return join(this.downloads, added()[0]);
  }
}

/** Every test has a Firefox page of its own, with no animations, and fails on an error in it. */
export const test = base.extend({
  firefox: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
    async ({}, use, { project, workerIndex }) => {
      const downloads = join(project.outputDir, `downloads-${workerIndex}`);
      mkdirSync(downloads, { recursive: true });
      const browser = await launch({
        browser: 'firefox',
        executablePath: findProgram('FIREFOX', ['firefox', 'firefox-esr']),
        defaultViewport: project.use.viewport,
        timeout: project.timeout,
        // Without it, a release of Firefox ignores the setting for its settings server.
        env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
        extraPrefsFirefox: {
          ...QUIET,
          'browser.download.folderList': 2,
          'browser.download.dir': downloads,
          'browser.download.alwaysOpenPanel': false,
        },
      });
      await use({ browser, downloads });
      await browser.close();
    },
    { scope: 'worker' },
  ],
  app: async ({ firefox, baseURL }, use) => {
    const context = await firefox.browser.createBrowserContext();
    const page = await context.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.stack));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    // Any file of the app's will do, to reach its storage.
    await page.goto(`${baseURL}licences.txt`);
    await page.evaluate(() => localStorage.setItem('turnwright.speed', 'instant'));
    await use(new App(page, baseURL, firefox.downloads));
    await context.close();
    expect(errors).toEqual([]);
  },
});

export { expect };
