import { execFileSync } from 'node:child_process';
import { test as base, expect } from '@playwright/test';
import { launchOptions } from '../../../scripts/chromium.ts';

/** The app as a player meets it, whichever game is open. */
export class App {
  constructor(page) {
    this.page = page;
    this.prompt = page.locator('.prompt');
    this.ending = page.locator('dialog.ending');
    this.log = page.getByRole('log');
  }

  async open(address) {
    await this.page.goto('about:blank');
    await this.page.goto(`../#/${address}`);
  }

  async openMatch(address) {
    await this.open(address);
    await this.page.locator('.stage[aria-busy=false]').waitFor();
  }

  /** Waits until a person may act, or the game is over. */
  async ready() {
    await this.page.locator('.stage[aria-busy=false]').waitFor();
    await this.page.locator('.prompt[data-ready=true], dialog.ending').first().waitFor();
  }

  /** How many commands lie behind what is on show. */
  async at() {
    return Number(await this.prompt.getAttribute('data-at'));
  }

  /** Does something that gives a command, and waits until it has played out. */
  async act(action) {
    const before = await this.at();
    await action();
    await expect(this.prompt).not.toHaveAttribute('data-at', String(before));
    await this.ready();
  }

  async askForHint() {
    await this.page.getByRole('button', { name: 'Hint' }).click();
    await expect(this.prompt).toContainText('Hint: ');
    return this.prompt.getAttribute('data-hint');
  }

  /** Returns the path of the downloaded save. */
  exportSave() {
    return downloadBy(this.page, this.page.getByRole('button', { name: 'Export the game' }));
  }

  /** Drops a file on the page. */
  async drop(name, text) {
    const dataTransfer = await this.page.evaluateHandle(
      (file) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([file.text], file.name));
        return transfer;
      },
      { name, text },
    );
    await this.page.dispatchEvent('body', 'drop', { dataTransfer });
  }

  async openFile(name, text) {
    await this.page
      .locator('input[type=file]')
      .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  }
}

/** Presses the button, and returns the path of what it downloads. */
export async function downloadBy(page, button) {
  const download = page.waitForEvent('download');
  await button.click();
  return (await download).path();
}

export function cli(...words) {
  return JSON.parse(
    execFileSync('node', ['dist/cli/main.js', ...words, '--json'], { encoding: 'utf8' }),
  );
}

/** Every test fails on an uncaught error in the page. Animations are off unless it says otherwise. */
export const test = base.extend({
  // Without a GPU, Pixi's canvas renderer is several times faster than emulated WebGL.
  renderer: ['canvas', { option: true, scope: 'worker' }],
  // Not in the config, which `npm test` loads on machines that have no Chromium.
  launchOptions: [({ renderer }, use) => use(launchOptions(renderer)), { scope: 'worker' }],
  speed: ['instant', { option: true }],
  app: async ({ page, speed }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.stack));
    await page.context().addInitScript((chosen) => {
      if (location.protocol === 'http:' && !localStorage['turnwright.speed'])
        localStorage['turnwright.speed'] = chosen;
    }, speed);
    await use(new App(page));
    expect(errors).toEqual([]);
  },
});

export { expect };

/** The number of commands in the match that was stored last. */
export function storedCommands(page) {
  return page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await done(indexedDB.open('turnwright'));
    const rows = await done(database.transaction('matches').objectStore('matches').getAll());
    database.close();
    return rows.filter((row) => row.savedAt).sort((a, b) => b.savedAt - a.savedAt)[0]?.commands;
  });
}
