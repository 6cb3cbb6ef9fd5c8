// What somebody with only the packed package can do.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/checkout.js';
import { Dice } from '../../src/engine/dice.ts';
import { test as base, expect } from '../browser/support/app.ts';
import { installed, run, turnwright, whileHosted, whileStarted } from './outsider.ts';

const TEMPLATES = readdirSync(join(ROOT, 'templates')).filter((name) => name !== 'common');

const test = base.extend({
  port: ({ baseURL }, use) => use(new URL(baseURL).port),
  page: async ({ page }, use) => {
    const errors = [];
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await use(page);
    expect(errors).toEqual([]);
  },
});

/** A first start bundles the dependencies, and bots may think before a person's turn. */
function untilAsked({ page }) {
  return page
    .locator('.prompt[data-ready=true], dialog.ending')
    .first()
    .waitFor({ timeout: 90_000 });
}

async function openFromHome(app, address, title) {
  await app.page.goto(address);
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText(title);
  await app.page.getByRole('link', { name: 'Play', exact: true }).click();
  await untilAsked(app);
}

/** Plays at random, from the list of commands that screen readers have. */
async function playToTheEnd(app) {
  const dice = new Dice().seed('package');
  const list = app.page.locator('details.commands');
  const commands = list.getByRole('button');
  while (!(await app.ending.isVisible())) {
    const before = await app.at();
    await list.evaluate((details) => Object.assign(details, { open: true }));
    await commands.first().waitFor();
    await commands.nth(dice.below(await commands.count())).press('Enter');
    await expect(app.prompt).not.toHaveAttribute('data-at', String(before));
    await untilAsked(app);
  }
}

test('publint and arethetypeswrong find nothing', () => {
  const { TARBALL } = process.env;
  expect(run(ROOT, 'npx', 'publint', 'run', TARBALL, '--strict')).toContain('All good');
  const flags = ['--profile', 'esm-only', '--no-definitely-typed'];
  expect(run(ROOT, 'npx', 'attw', TARBALL, ...flags)).toContain('"turnwright/testing"');
});

test('the installed command has the built-in games', () => {
  const report = JSON.parse(turnwright('soak', 'skirmish', '--games', '4', '--check', '--json'));
  expect(report).toMatchObject({ games: 4, failed: 0 });
});

test("a project's copy holds the files that npm packs", () => {
  const { folder, files } = JSON.parse(turnwright('new', 'copy', '--json'));
  const listOf = (tarball) => run(folder, 'tar', '-tzf', tarball).split('\n').sort();
  expect(listOf(files.find((name) => name.endsWith('.tgz')))).toEqual(listOf(process.env.TARBALL));
});

for (const template of TEMPLATES) {
  test(`the ${template} template installs, passes, soaks, builds and plays`, async ({
    app,
    port,
  }) => {
    const { folder, id, title } = installed(`Zoë's ${template} (draft)`, template);
    expect(run(folder, 'npm', 'test')).toMatch(/Tests +\d+ passed/);
    run(folder, 'npm', 'run', 'check');
    const flags = ['--games', '2', '--moves', '50', '--check', '--json'];
    const report = JSON.parse(run(folder, 'npm', 'run', '-s', 'soak', '--', ...flags));
    expect(report).toMatchObject({ game: id, games: 2, failed: 0 });
    run(folder, 'npm', 'run', 'build');
    await whileHosted(join(folder, 'dist'), port, async (address) => {
      await openFromHome(app, address, title);
      await app.page.goto('about:blank');
      await app.page.goto(`${address}#/play/${id}?seed=package`);
      await untilAsked(app);
      await app.askForHint();
      await playToTheEnd(app);
      await expect(app.ending.getByTestId('hash')).not.toBeEmpty();
    });
  });
}

test('a clone of a project with a screen of its own installs, type-checks and starts', async ({
  app,
  port,
}) => {
  const made = installed('own-screen', 'grid');
  cpSync(new URL('own-screen', import.meta.url), made.folder, { recursive: true });
  run(made.folder, 'git', 'init');
  run(made.folder, 'git', 'add', '.');
  const folder = join(process.env.OUTSIDE, 'clone');
  run(made.folder, 'git', 'checkout-index', '--all', `--prefix=${folder}/`);
  rmSync(made.folder, { recursive: true });
  run(folder, 'npm', 'ci');
  const { packages } = JSON.parse(readFileSync(join(folder, 'package-lock.json'), 'utf8'));
  expect(packages['node_modules/turnwright'].resolved).toMatch(/^file:vendor\//);
  expect(Object.keys(packages).filter((path) => path.includes('turnwright/node_modules'))).toEqual(
    [],
  );
  run(folder, 'npm', 'run', 'check');
  await whileStarted(folder, port, async (address) => {
    await openFromHome(app, address, 'Own Screen');
    const counter = app.page.locator('.own-counter');
    await counter.click();
    await expect(counter).toHaveText('1, 2');
    await expect(counter).toHaveCSS('color', 'rgb(1, 2, 3)');
    await app.askForHint();
  });
});

test("a project's tests fail on a scenario under seeds/ that is not met", () => {
  const { folder } = installed('unmet', 'grid');
  mkdirSync(join(folder, 'seeds'), { recursive: true });
  writeFileSync(join(folder, 'seeds/over.scenario.yaml'), 'game: unmet\nexpect: { over: true }\n');
  expect(() => run(folder, 'npm', 'test', '--', '-t', 'over.scenario')).toThrow(
    'expected over to be true',
  );
});
