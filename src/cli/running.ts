// What soak, compare and tune have in common: the workers, the progress bar and Ctrl-C.

import { Presets, SingleBar } from 'cli-progress';
import manifest from '../../package.json' with { type: 'json' };
import { resultOf } from '../lab/report/result.ts';
import type { Job } from '../lab/run/job.ts';
import { shardOf } from '../lab/run/shards.ts';
import { type RunOptions, WorkerPool } from '../lab/run/worker-pool.ts';
import { readExpectations } from '../lab/statistics/expectations.ts';
import { openOutputFolder, outputResult } from './output.ts';
import { gamesIn, type RunFlags, secondsIn, shardIn } from './run-flags.ts';
import { abortOnSignals } from './signals.ts';
import { poolConfigOf } from './threads.ts';

/** Runs work on a worker pool, under a progress bar. Ctrl-C ends it with what it has. */
export async function withWorkerPool<Value>(
  flags: RunFlags,
  games: number,
  work: (workerPool: WorkerPool, options: RunOptions) => Promise<Value>,
): Promise<Value> {
  const workerPool = new WorkerPool(poolConfigOf(flags));
  const format =
    flags.minutes === undefined
      ? '{bar} {value} of {total} games, {eta_formatted} left'
      : '{value} games in {duration_formatted}';
  const bar = new SingleBar(
    { format, clearOnComplete: true, gracefulExit: false, linewrap: true },
    Presets.shades_classic,
  );
  bar.start(games, 0);
  try {
    return await work(workerPool, {
      signal: abortOnSignals(),
      onProgress: ({ totals }) => bar.update(totals.played),
    });
  } finally {
    bar.stop();
    await workerPool.close();
  }
}

/** Plays one job, or two in pairs, and outputs the result. */
export async function playAndOutput(
  jobs: readonly Job[],
  names: readonly string[],
  flags: RunFlags,
): Promise<void> {
  const total = gamesIn(flags);
  const { index, of, batch } = shardIn(flags, total);
  const { count } = batch;
  const seconds = secondsIn(flags.minutes);
  const { run, expectations, folder } = await withWorkerPool(
    flags,
    count,
    async (workerPool, options) => {
      // Bad input is found here, before any game is played or any file is written.
      const bounds = readExpectations(flags.expect ?? [], await workerPool.open(jobs, count));
      await workerPool.check(jobs, batch);
      const out = openOutputFolder(flags);
      const onRows: RunOptions['onRows'] = out && ((rows) => out.addRows(rows));
      return {
        run: await workerPool.play(jobs, batch, { ...options, seconds, onRows }),
        expectations: bounds,
        folder: out,
      };
    },
  );
  const shard =
    flags.shard &&
    shardOf(run, {
      release: manifest.version,
      index,
      of,
      games: seconds === undefined ? total : undefined,
      names,
    });
  folder?.addReplays(run);
  await outputResult(Object.assign(resultOf(run, names, expectations), { shard }), flags, folder);
}
