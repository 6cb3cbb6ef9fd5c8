import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { figureIn } from '../../src/lab/statistics/figures.ts';
import { file, folder, json, turnwright } from './turnwright.ts';

const FINISHED = 'seeds/skirmish/herons-ford.save.json';
const UNFINISHED = 'seeds/skirmish/first-blood.save.json';

describe('soak', () => {
  test('shards share the games out, and --out writes a row for each in order', () => {
    const rows = (name, flags) => {
      const report = json(`soak skirmish --games 7 --out ${join(folder, name)}${flags}`);
      expect(JSON.parse(readFileSync(join(folder, name, 'report.json'), 'utf8'))).toEqual(report);
      return readFileSync(join(folder, name, 'games.csv'), 'utf8')
        .trim()
        .split('\r\n')
        .slice(1);
    };
    const whole = rows('whole', '');
    expect(rows('shard', ' --shard 2/3')).toEqual([whole[1], whole[4]]);
    expect(turnwright(`soak skirmish --out ${join(folder, 'whole')}`).stderr).toMatch(
      'already holds',
    );
  });

  test('takes changes and options, and lists apart what the set-up excludes', () => {
    const line =
      'soak skirmish --games 20 --check --option blue=archer --option red=archer --option map=twin-bridges';
    const files =
      '--content seeds/skirmish/glass-archers.yaml --content seeds/skirmish/twin-bridges.txt';
    const { unused, excluded, failures } = json(
      `${line} ${files} --set classes.archer.primaries=[shoot,volley]`,
    );
    expect([failures, unused]).toEqual([[], expect.arrayContaining(['abilities.pin'])]);
    expect(excluded).toEqual(
      expect.arrayContaining(['classes.mender', 'abilities.mend', 'maps.ford', 'terrain.shallows']),
    );
  });

  test('--from plays a saved position out, under any changes', () => {
    const from = (flags) => json(`soak skirmish --games 10 --check --from ${UNFINISHED}${flags}`);
    const plain = from('');
    expect([plain.games, plain.failures]).toEqual([10, []]);
    expect(
      figureIn(from(' --set rules.duskAfterTick=1').tables, 'outcomes.dusk').figure.value,
    ).toBe(1);
    expect(figureIn(plain.tables, 'outcomes.dusk').figure.value).toBe(0);
    expect(figureIn(from(' --moves 3').tables, 'outcomes.stillGoing').figure.value).toBe(1);
  });

  test('prints a summary that a person can read', () => {
    expect(turnwright('soak skirmish --games 4').stdout).toMatch(
      /Findings.*Wins by bot.*normal 1 +\d+\.\d%.*Failures: none/s,
    );
  });
});

describe('replay', () => {
  test('verifies a recorded game and prints it', () => {
    const { hash, log } = JSON.parse(readFileSync(FINISHED, 'utf8'));
    expect(json(`replay ${FINISHED}`)).toMatchObject({ verified: true, over: true, hash, log });
    expect(turnwright(`replay ${FINISHED}`).stdout).toMatch(
      new RegExp(`1 {2}seat \\d {2}${log[0]}.*Won by seat.*Verified`, 's'),
    );
  });

  test('exits with 1 when the log no longer leads to the state, and says where', () => {
    const save = JSON.parse(readFileSync(FINISHED, 'utf8'));
    save.log[4] = 'mark 0,0';
    const { status, stdout } = turnwright('replay', file('astray.save.json', JSON.stringify(save)));
    expect([status, stdout]).toEqual([
      1,
      expect.stringMatching(/5 {2}mark 0,0.*stops at command 5/s),
    ]);
  });
});

describe('run, validate and content', () => {
  test('run passes a folder of scenarios, and exits with 1 for an unmet expectation', () => {
    expect(json('run seeds/skirmish')).toMatchObject({ passed: 3, failed: 0 });
    expect(json('run seeds/skirmish/*.scenario.yaml')).toEqual(json('run seeds/skirmish'));
    const { status, stdout } = turnwright(
      'run',
      file('no.yaml', 'game: skirmish\nexpect:\n  over: true'),
    );
    expect([status, stdout]).toEqual([
      1,
      expect.stringContaining('no.yaml:2: expected over to be true'),
    ]);
  });

  test('validate lists the changes of a file or a map', () => {
    expect(turnwright('validate skirmish seeds/skirmish/glass-archers.yaml').stdout).toMatch(
      'classes.archer.hp: 34 → 24',
    );
    expect(json('validate skirmish seeds/skirmish/twin-bridges.txt').changes).toMatchObject([
      { path: 'maps.twin-bridges' },
    ]);
  });

  test('a board may say which game it is for', () => {
    const board = JSON.parse(readFileSync('seeds/race/foothill.json', 'utf8'));
    const validate = (game) =>
      turnwright(
        'validate race',
        file(`${game}.json`, JSON.stringify({ game, version: 1, ...board })),
      );
    expect([validate('race').status, validate('delve').stderr]).toEqual([
      0,
      expect.stringContaining('is for the game "delve"'),
    ]);
  });

  test('what content prints is a content file, as YAML and as JSON', () => {
    for (const flag of ['', ' --json']) {
      const { stdout } = turnwright(`content skirmish --set classes.archer.hp=30${flag}`);
      expect(json('validate skirmish', file('all.yaml', stdout)).changes).toEqual([
        { path: 'classes.archer.hp', from: 34, to: 30 },
      ]);
    }
    expect(json('content skirmish --schema').properties).toHaveProperty('classes');
  });

  test('what content prints keeps a removal, made by --set or by deleting the entry', () => {
    const removed = turnwright('content skirmish --set classes.mender=null').stdout;
    const deleted = turnwright('content skirmish').stdout.replace(/^ {2}mender:\n( {4}.*\n)+/m, '');
    for (const text of [removed, deleted]) {
      const saved = file('all.yaml', Buffer.from(`\uFEFF${text}`, 'utf16le'));
      expect(json('validate skirmish', saved).changes).toMatchObject([
        { path: 'classes.mender', to: null },
      ]);
    }
  });

  test('run gives a verdict for each file, however bad another is', () => {
    const paths = [file('torn.yaml', 'game: [skirmish'), 'gone.yaml', 'seeds/race'];
    const { status, stdout, stderr } = turnwright('run --json', ...paths);
    expect([status, stderr]).toEqual([
      2,
      expect.stringMatching(/torn.yaml:1.*\ngone.yaml: no such/),
    ]);
    expect(
      JSON.parse(stdout)
        .scenarios.slice(0, 3)
        .map(({ passed }) => passed),
    ).toEqual([false, false, true]);
  });

  test.each(['serve', 'soak', 'compare', 'tune', 'merge', 'replay', 'run', 'validate', 'content'])(
    '%s --help has examples',
    (command) => {
      expect(turnwright(`${command} --help`)).toMatchObject({
        status: 0,
        stdout: expect.stringContaining(`\n  turnwright ${command}`),
      });
    },
  );
});

test.each([
  ['sok', 'did you mean "soak"?'],
  ['soak skirmsh', 'did you mean "skirmish"?'],
  ['soak skirmish --gmaes 3', "unknown option '--gmaes'"],
  ['soak skirmish --games many', '--games must be a whole number'],
  ['soak skirmish --bots normal', 'skirmish has 2 seats'],
  ['soak skirmish --bots normal,hrad', 'unknown bot "hrad"'],
  ['soak skirmish --option weather=rain', 'unknown option "weather"'],
  ['soak skirmish --shard 4/3', 'the shard must be a whole number from 1 to 3'],
  ['soak skirmish --set abilities.cut.cost=0', 'abilities.cut.cost: a primary must cost'],
  [`soak skirmish --from ${FINISHED}`, 'already over'],
  ['validate skirmish missing.yaml', 'missing.yaml: no such file'],
  ['validate skirmish seeds', 'seeds: illegal operation on a directory'],
  [`validate skirmish ${FINISHED}`, 'expected the format turnwright-content'],
  ['replay package.json', 'expected the format turnwright-save'],
  [`replay ${file('cut.save.json', readFileSync(FINISHED, 'utf8').slice(0, 2000))}`, 'cut short'],
  [`run ${file('bare.yaml', 'commands: [wait]')}`, 'does not say which game'],
  [`run ${file('slip.yaml', 'game: skirmsh')}`, 'slip.yaml:1: unknown game "skirmsh"'],
  ['soak race --bots normal', '--bots names one for each seat'],
  ['soak skirmish --save 5 --shard 1/2', 'cannot be used with'],
  [
    `soak skirmish --from ${UNFINISHED} --set maps.marsh=null`,
    'entries cannot be added to or removed',
  ],
])('"%s" exits with 2 and a message', (line, message) => {
  const { status, stdout, stderr } = turnwright(line);
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining(message)]);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("validate prints a game's analysis of its content", () => {
  const changes = file('rings.yaml', 'ranges: { early: { weights: { ring: 105 } } }');
  const [{ shares }] = json('validate delve', changes).figures;
  expect(shares.find(({ category }) => category === 'ring').requested).toBe(52.5);
  expect(turnwright('validate delve', changes).stdout).toMatch(/^1-5 .* \d+\.\d \(52\.5\)/m);
});
