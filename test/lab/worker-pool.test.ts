import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { threadOf } from '../../src/cli/threads.ts';
import { reportOf } from '../../src/lab/report/report.ts';
import { WorkerHandle } from '../../src/lab/run/worker-handle.ts';
import { WorkerPool } from '../../src/lab/run/worker-pool.ts';
import { tune } from '../../src/lab/studies/tuning.ts';
import { jobFor, runOf } from '../../src/testing/soak.ts';
import { coinToss } from './coin-toss.ts';

const outDir = mkdtempSync(join(tmpdir(), 'turnwright-'));
const configOf = (file) => ({
  workers: 2,
  timeoutSeconds: 2,
  spawn: () => threadOf(new Worker(join(outDir, file))),
});
const workerPoolOf = (file) => new WorkerPool(configOf(file));
const workerPool = workerPoolOf('faulty.mjs');
const healthy = jobFor(coinToss, { seed: 'sound' });

beforeAll(() =>
  build({
    configFile: false,
    logLevel: 'warn',
    ssr: { noExternal: true },
    build: {
      ssr: 'test/lab/faulty.worker.ts',
      outDir,
      emptyOutDir: false,
      rolldownOptions: { output: { entryFileNames: 'faulty.mjs' } },
    },
  }),
);

afterAll(async () => {
  await workerPool.close();
  rmSync(outDir, { recursive: true });
});

test('a hung worker and a dead one are each pinned to a game and a command, and the run goes on', async () => {
  const rows = [];
  const run = await workerPool.play(
    [jobFor(coinToss)],
    { first: 0, stride: 1, count: 60 },
    { onRows: (more) => rows.push(...more) },
  );
  expect(reportOf(run)).toMatchObject({
    games: 60,
    failures: [
      { kind: 'hang', seed: 'suite-7', after: 2, shrunkTo: 2 },
      {
        kind: 'crash',
        seed: 'suite-31',
        after: 2,
        shrunkTo: 2,
        message: 'the worker died: exit code 3',
      },
    ],
  });
  expect(rows.map(({ game }) => game)).toEqual(
    [...Array(60).keys()].filter((game) => game !== 7 && game !== 31),
  );
});

test('the last heartbeats of a dead worker count, though this thread was too busy to take them', async () => {
  const worker = new WorkerHandle(configOf('faulty.mjs'));
  const crash = worker.call([jobFor(coinToss)], async (service) => {
    // Leave the callback of the last message, in which any others would be taken first.
    await setTimeout(10);
    const result = service.run({ first: 31, stride: 1, count: 1 }, { beatsEveryCommand: true });
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 500);
    return result;
  });
  expect(await crash.catch(({ kind }) => [kind, worker.progress])).toEqual([
    'crash',
    { side: 0, index: 31, played: 2 },
  ]);
});

test('a game that hangs does not take with it the later ones, whose pilot run it is part of', async () => {
  const run = await workerPool.play([jobFor(coinToss, { check: true })], {
    first: 5,
    stride: 4,
    count: 6,
  });
  expect(reportOf(run)).toMatchObject({ games: 6, failed: 0 });
});

test('a worker that cannot be loaded is refused at once', async () => {
  await expect(workerPoolOf('missing.mjs').open([healthy])).rejects.toThrow(
    /could not be loaded: the worker died/,
  );
});

test.each(['time', 'interrupted'])(
  'a run that ends by %s holds just its first games',
  async (stopped) => {
    const stop = new AbortController();
    const options =
      stopped === 'time'
        ? { seconds: 0.05 }
        : { signal: stop.signal, onProgress: ({ totals }) => totals.played > 20 && stop.abort() };
    const run = await workerPool.play([healthy], { first: 0, stride: 1, count: 1e9 }, options);
    expect(run.stopped).toBe(stopped);
    expect(run.totals).toEqual(runOf(coinToss, [healthy], run.totals.played).totals);
  },
);

test('a search finds the known answer in a few runs, and confirms it on fresh seeds', async () => {
  const request = {
    job: healthy,
    games: 3000,
    sweep: 'rules.firstWins=0..100',
    figure: 'seats.0',
    goal: '70%',
  };
  const { answer, points } = await tune(workerPool, request, {});
  expect(Math.abs(answer.setting - 70)).toBeLessThanOrEqual(2);
  expect(answer.value).not.toBe(points.find(({ setting }) => setting === answer.setting).value);
  expect(points.length).toBeLessThanOrEqual(9);
  expect(answer.content).toContain(`firstWins: ${answer.setting}`);
});

test('a goal outside the range is not confirmed, and a sweep tries every step', async () => {
  const request = {
    job: healthy,
    games: 500,
    sweep: 'rules.firstWins=10..30:10',
    figure: 'seats.0',
  };
  expect((await tune(workerPool, { ...request, goal: '0.9' }, {})).answer).toMatchObject({
    setting: 30,
    isConfirmed: false,
  });
  expect((await tune(workerPool, request, {})).points.map(({ setting }) => setting)).toEqual([
    10, 20, 30,
  ]);
});
