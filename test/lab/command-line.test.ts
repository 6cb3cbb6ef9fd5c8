import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { assignmentLayer } from '../../src/engine/content/layers.ts';
import { commandFor, commandForGame } from '../../src/lab/report/command-line.ts';
import { jobFor } from '../../src/testing/soak.ts';

const commandWith = (changes) => commandFor('soak', jobFor({ id: 'race' }, changes), {});

const inSh = (command) =>
  execFileSync('sh', ['-c', `turnwright() { printf '%s\\0' "$@"; }; ${command}`], {
    encoding: 'utf8',
  })
    .split('\0')
    .slice(0, -1);

/** As cmd and a program's start-up split a line. Outside double quotes, nothing may be special. */
function inCmd(command) {
  expect(command.replace(/"[^"]*"/g, '')).toMatch(/^[\w@%+=:./ -]*$/);
  return command
    .match(/(?:[^ "]|"[^"]*")+/g)
    .slice(1)
    .map((word) => word.replaceAll('"', ''));
}

const PORTABLE = [
  '',
  '0',
  'a b',
  'a,b',
  "it's",
  '<b>x</b>&^|',
  'C:\\My games\\a.yaml',
  '50%',
  '#*?;(é)',
];

test.each(PORTABLE)('the seed %j reaches the program through sh and cmd', (seed) => {
  for (const split of [inSh, inCmd])
    expect(split(commandWith({ seed }))).toEqual(['soak', 'race', `--seed=${seed}`]);
});

test.each(['$HOME', '`echo x`', 'say "hi"', "it's $5", 'wow!', 'a\\\\b', 'a\\', 'two\nlines'])(
  'the seed %j stays text in sh',
  (seed) => {
    expect(inSh(commandWith({ seed }))).toEqual(['soak', 'race', `--seed=${seed}`]);
  },
);

test.each([
  'classes.scout.name="#1 shot"',
  'classes.scout.name="7"',
  'classes.scout.name="it\'s"',
  'classes.scout={"name":"A, b","startsWith":["trap","lamp"]}',
])('%s means the same through sh and cmd', (set) => {
  for (const split of [inSh, inCmd]) {
    const args = split(commandWith({ sets: [set] }))
      .at(-1)
      .slice('--set='.length);
    expect(assignmentLayer(args).value).toEqual(assignmentLayer(set).value);
  }
});

test.each(['a.b="tab\\there"', 'a.b=says "hi"', 'not an "assignment"'])(
  '%s is not respelt',
  (set) => {
    expect(inSh(commandWith({ sets: [set] })).at(-1)).toBe(`--set=${set}`);
  },
);

test('a list is quoted, since PowerShell would take it apart', () => {
  expect(commandForGame(jobFor({ id: 'race' }, { seed: '', bots: ['easy', 'hard'] }), 0)).toBe(
    'turnwright soak race --seed= --bots="easy,hard" --games=1 --shard=1/1',
  );
});

test("the manual's workflow has a trigger, and sets up Node in each job before it runs anything", () => {
  const [, text] = /```yaml\n([^`]*)```/.exec(readFileSync('docs/lab.md', 'utf8'));
  const { on, jobs } = parse(text);
  expect(on).toContain('push');
  const beforeRunning = ({ steps }) =>
    steps.slice(
      0,
      steps.findIndex(({ run }) => run),
    );
  const hasNode = (job) =>
    beforeRunning(job).some(({ uses }) => uses.startsWith('actions/setup-node'));
  expect(Object.values(jobs).map(hasNode)).toEqual([true, true]);
});
