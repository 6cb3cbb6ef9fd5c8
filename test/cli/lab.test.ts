import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { figureIn } from '../../src/lab/statistics/figures.ts';
import { gamesWith } from '../support/games.ts';
import { file, folder, json, turnwright } from './turnwright.ts';

const timeless = (report) =>
  JSON.parse(JSON.stringify(report, (key, value) => (key === 'cpuSeconds' ? 0 : value)));
let shards = 0;
const shard = (line) => file(`shard-${shards++}.json`, JSON.stringify(json(line)));

describe('merge', () => {
  test.each([
    'soak skirmish --games 40 --bots normal,Random --by objective',
    'compare race --games 30 --set rules.maxHp=4',
  ])('%s gives the same on one worker, on two, and in three shards', (line) => {
    const [one, two] = [1, 2].map((workers) => timeless(json(`${line} --workers ${workers}`)));
    expect(two).toEqual(one);
    expect(
      timeless(json('merge', ...[3, 1, 2].map((index) => shard(`${line} --shard ${index}/3`)))),
    ).toEqual(one);
  });

  test('expands a wildcard that the shell has left, even in a folder with brackets in its name', () => {
    mkdirSync(join(folder, 'run (1) [a]'));
    for (const index of [1, 2]) {
      const report = json(`soak race --games 2 --games 2 --shard ${index}/2`);
      file(`run (1) [a]/part-${index}.json`, JSON.stringify(report));
    }
    expect(json('merge', join(folder, 'run (1) [a]', 'part-*.json')).games).toBe(2);
  });

  test('refuses shards that overlap, are missing, differ or are no shards', () => {
    const line = 'soak skirmish --games 4 --bots random,random';
    const [first, second] = [1, 2].map((index) => shard(`${line} --shard ${index}/2`));
    const altered = JSON.parse(readFileSync(second, 'utf8'));
    altered.shard.tallies[0].cells = '1 2';
    for (const [others, message] of [
      [[first, second], 'shard 1/2 overlaps with'],
      [[], 'a shard is missing: 2 of 2'],
      [[shard(`${line} --shard 2/2 --set classes.archer.hp=9`)], 'content differ'],
      [[shard(`${line.replace(4, 6)} --shard 2/2`)], 'its --games differs'],
      [[shard(`${line} --shard 2/3`)], 'one of 3 shards'],
      [[shard(line)], 'not the report of a shard'],
      [[file('altered.json', JSON.stringify(altered))], 'has been altered'],
    ]) {
      const { status, stderr } = turnwright('merge', first, ...others);
      expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
    }
  });
});

test('--expect fails the run when a figure is out of bounds', () => {
  const line = 'soak skirmish --games 20 --bots normal,random --expect';
  expect(turnwright(line, 'bots.0=90%..').status).toBe(0);
  const { status, stdout } = turnwright(line, 'BOTS.*=0.4..0.6');
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/FAIL +bots.0 +100.0% +expected 40.0% to 60.0%/),
  ]);
});

test.each([
  ['soak skirmish --expect bots.0=45..55', 'a share is written as 45% or 0.45'],
  ['soak skirmish --expect wins.classes.archr=..1', 'did you mean "wins.classes.archer"'],
  ['soak skirmish --by colour', 'unknown option "colour"'],
  ['soak skirmish --minutes soon', '--minutes: expected a number'],
  ['compare skirmish', 'nothing to compare'],
  ['tune race --sweep rules.maxHp=3..9 --sweep rules.movementDie=3..9', '--sweep is given twice'],
  ['soak skirmish --by map --by=objective', '--by is given twice'],
  ['soak skirmish --seed soak --seed other', '--seed is given twice'],
  ['serve --port 0 --port 1', '--port is given twice'],
  ['merge a.json --out one --out two', '--out is given twice'],
  ['soak skirmish --option map=ford --option MAP=crossroads', '--option map is given twice'],
  ['compare skirmish --try waitCt=fixed --try waitCt=unspent', '--try waitct is given twice'],
  ['tune race --sweep rules.maxHp=3..9 --goal 25%', 'name the figure to follow'],
  [
    `soak skirmish --games 40 --option map=yard --content ${file('yard.txt', '....\n....\n')}`,
    'cannot be set up: the map yard has no room',
  ],
  [`soak race --games 11 --seed ${'x'.repeat(198)}`, 'game 10 cannot be set up'],
  [`soak race --minutes 1 --seed ${'x'.repeat(195)}`, 'at most 200 characters'],
  [
    `soak skirmish --from seeds/skirmish/archer-and-sentinel.scenario.yaml --seed ${'x'.repeat(198)}`,
    'at most 200 characters',
  ],
  ['merge no-such-*.json', 'no-such-*.json: no such file'],
  ['tune skirmish --sweep classes.archer.hp=30', 'give a range such as'],
  ['tune skirmish --sweep classes.archer.hp=1..5000', 'expected at most 999'],
  [
    'tune skirmish --sweep rules.duskAfterTick=10..99 --option duskAfterTick=50',
    'would change nothing',
  ],
  [
    'compare race --content seeds/race/strong-addition.yaml --expect games.treasures.seven-league-boots=0..',
    'unknown figure',
  ],
])('%s is refused', (line, message) => {
  const { status, stderr } = turnwright(line);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test('--by makes an option that would not vary take each value in turn', () => {
  const { splits } = json('soak skirmish --games 12 --by waitCt');
  expect(splits.map(({ value, games }) => [value, games])).toEqual([
    ['fixed', 6],
    ['unspent', 6],
  ]);
});

test("--save gives the game behind a figure's outlier", () => {
  const line = 'soak skirmish --games 12 --bots random,normal';
  const { most } = figureIn(json(line).tables, 'metrics.ticks').figure;
  expect(JSON.parse(turnwright(`${line} --save ${most.game}`).stdout).state['field.tick']).toBe(
    most.value,
  );
});

/** A run of minutes into a folder, once it has played some games. */
async function longRun(name) {
  const out = join(folder, name);
  const line = ['soak', 'race', '--minutes', '5', '--workers', '1', '--out', out];
  const child = spawn('node', ['dist/cli/main.js', ...line], { stdio: 'ignore' });
  onTestFinished(() => child.kill('SIGKILL'));
  while (!existsSync(join(out, 'games.csv'))) await setTimeout(50);
  return { child, out };
}

test.each([
  [['SIGINT'], 130],
  [['SIGINT', 'SIGINT', 'SIGINT'], 130],
  [['SIGTERM'], 143],
  [['SIGHUP'], 129],
])('%j writes the report so far, and exits with %i', async (signals, code) => {
  const { child, out } = await longRun(signals.join('-'));
  const exit = once(child, 'exit');
  for (const signal of signals) {
    child.kill(signal);
    await setTimeout(5);
  }
  expect(await exit).toEqual([code, null]);
  const { games, stopped } = JSON.parse(readFileSync(join(out, 'report.json'), 'utf8'));
  expect(stopped).toBe('interrupted');
  expect(readFileSync(join(out, 'games.csv'), 'utf8').trim().split('\r\n')).toHaveLength(games + 1);
  expect(readFileSync(join(out, 'report.html'), 'utf8')).toContain('until it was interrupted');
  expect(readdirSync(out).sort()).toEqual(['games.csv', 'report.html', 'report.json']);
});

test('a folder is refused while another run has it, even one that has written nothing yet', async () => {
  const out = join(folder, 'shared');
  const line = `tune race --sweep classes.hunter.fightAttack=0..2 --games 1000000 --workers 1 --out ${out}`;
  const tuning = spawn('node', ['dist/cli/main.js', ...line.split(' ')], { stdio: 'ignore' });
  onTestFinished(() => tuning.kill('SIGKILL'));
  while (!existsSync(join(out, 'run.lock'))) await setTimeout(50);
  const { status, stderr } = turnwright(`soak race --games 2 --out ${out}`);
  expect([status, stderr]).toEqual([2, expect.stringContaining('another run is writing')]);
  expect(readdirSync(out)).toEqual(['run.lock']);
  tuning.kill('SIGTERM');
  await once(tuning, 'exit');
  expect(JSON.parse(readFileSync(join(out, 'report.json'), 'utf8')).format).toBe(
    'turnwright-tuning',
  );
});

test('files that cannot be written are named, and the whole run is still reported', () => {
  const line = `ulimit -f 1; node dist/cli/main.js soak race --games 50 --json --out ${join(folder, 'full')}`;
  const { status, stdout, stderr } = spawnSync('sh', ['-c', line], { encoding: 'utf8' });
  expect([status, JSON.parse(stdout).games]).toEqual([2, 50]);
  expect(stderr.match(/games.csv: file too large/g)).toHaveLength(1);
});

test('tune writes its answer as a content file that the other commands read', () => {
  const out = join(folder, 'tuned');
  const { answer } = JSON.parse(
    turnwright(
      `tune skirmish --games 20 --sweep rules.duskAfterTick=1..8 --figure metrics.ticks --goal 35 --json --out ${out}`,
    ).stdout,
  );
  expect(json(`validate skirmish ${join(out, 'tuned.yaml')}`).changes).toMatchObject([
    { path: 'rules.duskAfterTick', to: answer.setting },
  ]);
});

test.each(gamesWith('content'))(
  'in %s the bots take up something strong that exists only in a content file',
  (game) => {
    const path = `seeds/${game}/strong-addition.yaml`;
    const added = json(`validate ${game} ${path}`).changes.find(({ from }) => from === null).path;
    const { tables } = json(`soak ${game} --games 12 --moves 2500 --content ${path}`);
    const [offered, used] = ['offered', 'used'].map(
      (table) => figureIn(tables, `${table}.${added}`).figure.count,
    );
    expect(used).toBeGreaterThanOrEqual(Math.max(3, offered / 2));
  },
);

test.each([
  ['tune skirmish --sweep classes.archer.hp=20..24 --goal 50% --games 4', 'needs more games'],
  [
    'soak skirmish --from seeds/skirmish/archer-and-sentinel.scenario.yaml --games 30',
    'hardly differ',
  ],
  [
    'compare race --content seeds/race/strong-addition.yaml --games 30',
    'seven-league-boots is new',
  ],
])('%s says what it can and cannot tell', (line, words) => {
  expect(JSON.parse(turnwright(line, '--json').stdout).findings.join()).toContain(words);
});
