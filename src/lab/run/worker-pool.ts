import { InputError, messageOf } from '../../engine/errors.ts';
import { causeOf, FailureError } from '../checks/failure.ts';
import type { Batch, GameRow } from './batch-runner.ts';
import { type Job, type JobSummary, seedOf } from './job.ts';
import type { BatchOptions, BatchResult } from './service.ts';
import { countFailure } from './tally.ts';
import type { Run } from './totals.ts';
import { emptyTotals, mergeTotals } from './totals.ts';
import { type PoolConfig, WorkerHandle } from './worker-handle.ts';

/** Long enough that messages cost nothing, short enough for a lively chart and an even finish. */
const BATCH_MS = 120;
/** How many commands are spent on shrinking, shared among a run's failures. */
const SHRINKING_BUDGET = 2_000_000;

export interface RunOptions {
  /** No more games are begun after this long. */
  readonly seconds?: number;
  /** Ends the run at once, with the games that are in by then. */
  readonly signal?: AbortSignal;
  onProgress?(run: Run): void;
  /** Given a row for each game, in order. */
  onRows?(rows: readonly GameRow[]): void;
}

const INTERRUPTED = new Error('The run was interrupted');

/** For a `catch` that can go on after a worker's hang or crash, but after no other error. */
function ignoreLostWorker(error: unknown): undefined {
  if (!(error instanceof FailureError)) throw error;
}

/** Workers that play jobs. They are kept from one run to the next, and so stay warm. */
export class WorkerPool {
  private readonly workers: WorkerHandle[];
  /** A run's jobs as workers get them, once some games must be left out of the pilot run. */
  private readonly amendedJobs = new WeakMap<readonly Job[], readonly Job[]>();

  constructor(private readonly config: PoolConfig) {
    this.workers = Array.from({ length: config.workers }, () => new WorkerHandle(config));
  }

  /** Checks the jobs, so that bad input is found before anything is played or written. */
  async open(jobs: readonly Job[], games = 1): Promise<readonly JobSummary[]> {
    try {
      const [summaries] = await Promise.all(
        this.workers.slice(0, games).map((worker) => worker.open(jobs)),
      );
      return summaries;
    } catch (error) {
      throw error instanceof FailureError
        ? new InputError(`the set-up could not be loaded: ${messageOf(error)}`)
        : error;
    }
  }

  /** Refuses games that cannot be set up, which would otherwise fail one by one in the run. */
  async check(jobs: readonly Job[], games: Batch): Promise<void> {
    await this.open(jobs);
    // The run will pin a hang to its game.
    await this.workers[0].call(jobs, (service) => service.check(games)).catch(ignoreLostWorker);
  }

  async play(jobs: readonly Job[], games: Batch, options: RunOptions = {}): Promise<Run> {
    const summaries = await this.open(jobs, games.count);
    const run: Run = { jobs, summaries, totals: emptyTotals(summaries), cpuSeconds: 0 };
    const interrupt = (): void => {
      for (const worker of this.workers) worker.stop(INTERRUPTED);
    };
    options.signal?.addEventListener('abort', interrupt);
    try {
      await this.dispatch(run, games, options);
      await this.shrinkFailures(run);
    } catch (error) {
      if (error !== INTERRUPTED) throw error;
    } finally {
      options.signal?.removeEventListener('abort', interrupt);
    }
    if (run.totals.played < games.count)
      run.stopped = options.signal?.aborted ? 'interrupted' : 'time';
    return run;
  }

  /** One game of a run, as a save. */
  save(jobs: readonly Job[], side: number, index: number): Promise<string> {
    return this.workers[0].call(jobs, (service) => service.save(side, index));
  }

  async close(): Promise<void> {
    await Promise.all(this.workers.map((worker) => worker.stop(INTERRUPTED)));
  }

  private async dispatch(run: Run, games: Batch, options: RunOptions): Promise<void> {
    const { config, workers } = this;
    const deadline = performance.now() + (options.seconds ?? Number.POSITIVE_INFINITY) * 1000;
    const cpuBefore = config.cpuSeconds?.() ?? 0;
    const unmerged = new Map<number, BatchResult>();
    const batchOptions = { withRows: options.onRows !== undefined };
    let dispatched = 0;
    const mergeInOrder = (): void => {
      for (
        let next = unmerged.get(run.totals.played);
        next;
        next = unmerged.get(run.totals.played)
      ) {
        unmerged.delete(run.totals.played);
        mergeTotals(run.totals, next.totals);
        run.cpuSeconds = config.cpuSeconds
          ? config.cpuSeconds() - cpuBefore
          : run.cpuSeconds + next.ms / 1000;
        options.onRows?.(next.rows);
        options.onProgress?.(run);
      }
    };
    const work = async (worker: WorkerHandle): Promise<void> => {
      for (
        let size = 1;
        dispatched < games.count && performance.now() < deadline && !options.signal?.aborted;
      ) {
        const start = dispatched;
        const count = Math.min(size, Math.ceil((games.count - dispatched) / workers.length));
        dispatched += count;
        const batch = { ...games, first: games.first + start * games.stride, count };
        const result =
          (await worker
            .call(this.jobsForWorkers(run.jobs), (service) => service.run(batch, batchOptions))
            .catch(ignoreLostWorker)) ??
          (await this.playOneByOne(worker, run, batch, batchOptions));
        size = Math.max(1, Math.min(4 * size, Math.floor((count * BATCH_MS) / (result.ms + 1))));
        unmerged.set(start, result);
        mergeInOrder();
      }
    };
    await Promise.all(workers.slice(0, games.count).map(work));
  }

  /** Plays again a batch that has hung or killed its worker, to find the games that do it. */
  private async playOneByOne(
    worker: WorkerHandle,
    run: Run,
    batch: Batch,
    options: BatchOptions,
  ): Promise<BatchResult> {
    const { jobs, summaries } = run;
    const combined = { totals: emptyTotals(summaries), rows: [] as GameRow[], ms: BATCH_MS };
    for (let done = 0; done < batch.count; done++) {
      const index = batch.first + done * batch.stride;
      try {
        const { totals, rows } = await worker.call(this.jobsForWorkers(jobs), (service) =>
          service.run(
            { ...batch, first: index, count: 1 },
            { ...options, beatsEveryCommand: true },
          ),
        );
        mergeTotals(combined.totals, totals);
        combined.rows.push(...rows);
      } catch (error) {
        ignoreLostWorker(error);
        const { side = 0, index: failedIndex = index, played: after = 0 } = worker.progress ?? {};
        if (failedIndex !== index) {
          // The worker was lost in an earlier game, which it played only as part of its pilot run.
          this.excludeFromPilot(jobs, side, failedIndex);
          done--;
          continue;
        }
        combined.totals.played++;
        countFailure(combined.totals.tallies[side], {
          ...causeOf(error),
          index,
          seed: seedOf(jobs[side], index),
          after,
        });
      }
    }
    return combined;
  }

  private jobsForWorkers(jobs: readonly Job[]): readonly Job[] {
    return this.amendedJobs.get(jobs) ?? jobs;
  }

  private excludeFromPilot(jobs: readonly Job[], side: number, index: number): void {
    const sent = this.jobsForWorkers(jobs);
    const { excludedFromPilot = [] } = sent[side];
    this.amendedJobs.set(
      jobs,
      sent.with(side, { ...sent[side], excludedFromPilot: [...excludedFromPilot, index] }),
    );
  }

  private async shrinkFailures({ jobs, totals }: Run): Promise<void> {
    const queue = totals.tallies.flatMap(({ failures }, side) =>
      failures.map((_, index) => ({ failures, side, index })),
    );
    const count = queue.length;
    const work = async (worker: WorkerHandle): Promise<void> => {
      for (let next = queue.shift(); next !== undefined; next = queue.shift()) {
        const { failures, side, index } = next;
        // The first, which is the one that gets read, is given half.
        const budget = index === 0 ? SHRINKING_BUDGET / 2 : SHRINKING_BUDGET / 2 / count;
        // A shortened game may hang where the true one only failed; the failure then goes without a replay.
        const replay = await worker
          .call(this.jobsForWorkers(jobs), (service) =>
            service.replay(side, failures[index], budget),
          )
          .catch(ignoreLostWorker);
        failures[index] = { ...failures[index], replay };
      }
    };
    await Promise.all(this.workers.slice(0, count).map(work));
  }
}
