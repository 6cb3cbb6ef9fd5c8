import { expect } from '@playwright/test';

/** The designer's overlay and the timeline, as a designer meets them. */
export class Overlay {
  constructor(app) {
    this.app = app;
    this.page = app.page;
    this.panel = app.page.getByRole('complementary', { name: "Designer's overlay" });
    this.slider = app.page.getByRole('slider', { name: 'Place in the match' });
  }

  async open() {
    await this.page.keyboard.press('F2');
    await this.panel.getByRole('button', { name: /^(Look inside|Inspect)$/ }).click();
    await this.panel.getByRole('navigation').waitFor();
  }

  async tab(name) {
    await this.panel.getByRole('navigation').getByRole('button', { name }).click();
  }

  button(name) {
    return this.panel.getByRole('button', { name, exact: true });
  }

  field(path) {
    return this.panel.getByLabel(path, { exact: true });
  }

  async inspect(key) {
    await this.tab('Inspect');
    await this.field('Search the state').fill(key.replace(/^tiles\[|(?<=,\d+)\]$/g, ''));
    await this.panel.locator('code').getByText(key, { exact: true }).first().click();
  }

  async type(path, value) {
    await this.field(path).fill(String(value));
    await this.field(path).press('Enter');
  }

  /** Does something that adds to the log, and waits until it is on show. */
  async logs(action) {
    const before = await this.app.at();
    await action();
    await expect.poll(() => this.app.at()).toBeGreaterThan(before);
  }

  async seek(at) {
    await this.slider.fill(String(at));
    await expect(this.app.prompt).toHaveAttribute('data-at', String(at));
  }

  async takeOver(seat) {
    await this.page.getByRole('button', { name: 'Take over…' }).click();
    await this.page.getByRole('dialog').getByRole('button', { name: seat }).click();
    await expect(this.page).toHaveURL(/#\/play\//);
  }

  async hash() {
    await this.tab('Keep');
    const hash = this.page.getByTestId('position-hash');
    await expect(hash).toHaveText(/\w{16}/);
    return hash.textContent();
  }

  /** Returns the path of the file. */
  async export(name) {
    await this.tab('Keep');
    const download = this.page.waitForEvent('download');
    await this.panel.getByRole('button', { name }).click();
    const path = `${await (await download).path()}-${(await download).suggestedFilename()}`;
    await (await download).saveAs(path);
    return path;
  }
}
