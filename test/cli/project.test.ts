import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { globSync } from 'tinyglobby';
import { expect, onTestFinished, test } from 'vitest';
import { BIN, copyProject } from '../support/project.ts';
import { folder as parent } from './turnwright.ts';

const RULES = 'src/game.ts';
const SOAK = 'soak nim --games 4 --workers 2 --json';

function project() {
  const { folder, edit } = copyProject(parent);
  const run = (line, below = '') =>
    spawnSync('node', [BIN, ...line.split(' ')], { cwd: join(folder, below), encoding: 'utf8' });
  const bundles = () => globSync('**/builds/*/main.js', { cwd: folder, dot: true });
  return { folder, edit, run, bundles };
}

test("commands run a project's rules from any folder in it, and bundle only after a change", () => {
  const { edit, run, bundles } = project();
  const { digest } = JSON.parse(run(SOAK).stdout);
  const first = bundles();
  expect(first).toHaveLength(1);
  expect(JSON.parse(run(SOAK, 'src').stdout).digest).toBe(digest);
  expect(run('soak skirmish').stderr).toBe('unknown game "skirmish"; expected one of nim\n');
  const help = run('soak --help').stdout;
  expect(help).toContain('npx turnwright soak nim');
  expect(help).not.toMatch(/archer|wins.classes|by objective/);
  expect(bundles()).toEqual(first);
  edit(RULES, '= 12', '= 30');
  expect(JSON.parse(run(SOAK).stdout).digest).not.toBe(digest);
  edit(RULES, '= 12', '= 12');
  expect(JSON.parse(run(SOAK).stdout).digest).toBe(digest);
  expect(bundles()).not.toContain(first[0]);
});

test('commands that start together in a fresh project all succeed', async () => {
  const { folder } = project();
  const runs = await Promise.all(
    [1, 2, 3].map(() => promisify(execFile)('node', [BIN, ...SOAK.split(' ')], { cwd: folder })),
  );
  expect(new Set(runs.map(({ stdout }) => JSON.parse(stdout).digest)).size).toBe(1);
});

test.each([
  ['a syntax error', 'MOST = 3', 'MOST = = 3'],
  ['a name that the package lacks', 'import { randomBot }', 'import { nope as randomBot }'],
  ['a file that is not there', "'turnwright/bots'", "'./bots.ts'"],
  ['a package that is not there', "'turnwright/bots'", "'turnwright/bot'"],
  ['a clock', 'MOST = 3', 'MOST = Date.now()'],
  ['a bad declaration', 'int(0, 99)', 'int(9, 0)'],
])("%s is one line, which names the author's", (_, from, to) => {
  const { edit, run } = project();
  const place = edit(RULES, from, to);
  const { status, stderr } = run('soak nim --games 2');
  expect([status, stderr.trim().split('\n')]).toEqual([2, [expect.stringContaining(`${place}:`)]]);
  expect(stderr).not.toContain('src/package');
});

test('a throw on a worker thread names its line, and the command that plays it again', () => {
  const { edit, run } = project();
  const place = edit(RULES, 'play.taken += count;', 'play.nothing.taken += count;');
  const [{ message, command }] = JSON.parse(run(SOAK).stdout).failures;
  expect(message).toContain(`(${place}:`);
  expect(command).toMatch(/^npx turnwright soak nim /);
  expect(run(command.replace('npx turnwright ', '')).stdout).toContain(message);
});

test.each([
  ["id: 'nim'", "id: 'other'", 'its rules have the id "other"'],
  ['export default nim', 'export { nim }', "must be their module's default export"],
])('rules with %s changed to %s are refused', (from, to, message) => {
  const { edit, run } = project();
  edit(RULES, from, to);
  expect(run('content nim')).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test('build tells of an icon that does not exist, with the nearest name', () => {
  const { edit, run } = project();
  const place = edit(RULES, 'MOST = 3', "MOST = 3, look = { icon: 'crwn' }");
  const stderr = `${place}: unknown icon "crwn"; did you mean "crown"?\n`;
  expect(run('build')).toMatchObject({ status: 0, stderr });
});

test('a stage that does not exist is told with a line of the rule that returned it', () => {
  const { edit, run } = project();
  const place = edit(RULES, 'play.taken += count;', "if (play.taken === 0) return 'tkae';");
  const [{ message }] = JSON.parse(run(SOAK).stdout).failures;
  const [, line] = /unknown stage "tkae".*\(src\/game\.ts:(\d+):/.exec(message);
  // The rule's first use of the state is where it takes its argument apart.
  expect(Number(place.split(':')[1]) - line).toBeOneOf([0, 1, 2]);
});

test('build replaces only its own files, and a failed build changes nothing', () => {
  const { folder, edit, run } = project();
  const at = (path) => join(folder, path);
  const holding = (text) =>
    globSync('dist/assets/*.js', { cwd: folder }).filter((file) =>
      readFileSync(at(file), 'utf8').includes(text),
    );
  expect(run('build --out src')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('did not write'),
  });
  expect(run('build').status).toBe(0);
  expect(readFileSync(at('dist/index.html'), 'utf8')).toContain('<title>Nim</title>');
  expect(readFileSync(at('dist/licences.txt'), 'utf8')).toContain('game-icons.net');
  // The rules are in each of the two workers and not in the page, and the screen only in the page.
  expect([holding('That is too many.').length, holding('last stone wins').length]).toEqual([2, 1]);
  // Each icon comes once: the screen's own, the one for an unknown name, and none that nothing names.
  expect(
    ['"stone-pile":', 'uncertainty:', '"sea-dragon":'].map((icon) => holding(icon).length),
  ).toEqual([1, 1, 0]);
  writeFileSync(at('dist/CNAME'), 'nim.example');
  const place = edit(RULES, 'MOST = 3', 'MOST = = 3');
  expect(run('build').stderr).toMatch(new RegExp(`^${place}:\\d+: Unexpected token\n$`));
  const declared = edit(RULES, 'int(0, 99)', 'int(9, 0)');
  expect(run('build')).toMatchObject({ status: 2, stderr: expect.stringContaining(declared) });
  expect(holding('That is too many.')).toHaveLength(2);
  edit(RULES, 'That is too many.', 'Not so many.');
  expect(run('build').status).toBe(0);
  expect([holding('That is too many.'), existsSync(at('dist/CNAME'))]).toEqual([[], true]);
});

test.each(['dev', 'build'])('%s outside a project says so', (command) => {
  expect(project().run(command, '..')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('there is no turnwright.config.ts in'),
  });
});

test('serve gives the project', async () => {
  const server = spawn('node', [BIN, '--port', '0'], { cwd: project().folder });
  onTestFinished(() => server.kill());
  const [address] = /http:\S+/.exec(String(await once(server.stdout, 'data')));
  expect(await (await fetch(address)).text()).toContain('<title>Nim</title>');
});
