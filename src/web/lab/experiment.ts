import { signal } from '@preact/signals';
import { wrap } from 'comlink';
import { messageOf } from '../../engine/errors.ts';
import { DEFAULT_PATIENCE_SECONDS } from '../../lab/defaults.ts';
import { csvText } from '../../lab/report/csv.ts';
import type { Result } from '../../lab/report/result.ts';
import { resultOf } from '../../lab/report/result.ts';
import type { Job } from '../../lab/run/job.ts';
import type { SoakService } from '../../lab/run/service.ts';
import type { Run } from '../../lab/run/totals.ts';
import type { Thread } from '../../lab/run/worker-handle.ts';
import { type RunOptions, WorkerPool } from '../../lab/run/worker-pool.ts';
import { jobAt, tune } from '../../lab/studies/tuning.ts';
import { warn } from '../notices.tsx';
import { isMissingChunk, STALE_PAGE } from '../stale-page.ts';
import { type LabRequest, tuningFlagsOf } from './request.ts';

/** Charts are drawn again this often while a run goes on. */
const REDRAW_MS = 400;
/** Looking again and again would find something in any run, so findings wait for its end. */
const STILL_RUNNING = 'Findings come when the run has ended.';
const MAX_WORKERS = 16;

function spawn(): Thread {
  const worker = new Worker(new URL('../../../workers/soak.ts', import.meta.url), {
    type: 'module',
  });
  return {
    service: wrap<SoakService>(worker),
    onCrash: (listener) =>
      worker.addEventListener('error', ({ message }) => listener(message || STALE_PAGE)),
    kill: () => worker.terminate(),
  };
}

function workerPoolOf(workers: number): WorkerPool {
  return new WorkerPool({ workers, timeoutSeconds: DEFAULT_PATIENCE_SECONDS, spawn });
}

const workerPool = workerPoolOf(Math.min(MAX_WORKERS, navigator.hardwareConcurrency));

/** On a worker of its own, so that it need not wait for a run that is going on. */
function playAlone(job: Job, game: number): Promise<string> {
  const ownWorker = workerPoolOf(1);
  return ownWorker.save([job], 0, game).finally(() => ownWorker.close());
}

/** One run of the Lab. It goes on, and keeps its result, while the page shows something else. */
export class Experiment {
  readonly result = signal<Result | undefined>(undefined);
  readonly played = signal(0);
  readonly isRunning = signal(true);
  readonly error = signal<string | undefined>(undefined);
  readonly done: Promise<void>;
  /** A row for each game. The browser keeps blobs on disk once they outgrow its memory. */
  readonly csv: Blob[] = [];
  private run: Run | undefined;
  private readonly abortController = new AbortController();
  private drawnAt = 0;

  /** It waits for the one before it, since they share the workers. */
  constructor(
    readonly request: LabRequest,
    previous: Experiment | undefined,
  ) {
    previous?.cancel();
    this.done = (previous?.done ?? Promise.resolve())
      .then(() => this.execute())
      .catch((error) => {
        if (isMissingChunk(messageOf(error))) warn(error);
        else if (!this.abortController.signal.aborted) this.error.value = messageOf(error);
      })
      .finally(() => {
        this.isRunning.value = false;
      });
  }

  cancel(): void {
    this.abortController.abort();
  }

  /** A game of the run as a save: the shrunk replay if it failed, and otherwise all of it. */
  async saveOf(side: number, game: number): Promise<string> {
    const failure = this.run?.totals.tallies[side].failures.find(({ index }) => index === game);
    if (failure?.replay) return failure.replay.save;
    return playAlone(this.request.jobs[side], game);
  }

  /** A game of a tuning, with the number at this setting. */
  saveAt(setting: number, game: number): Promise<string> {
    const { jobs, settings } = this.request;
    return playAlone(jobAt(jobs[0], settings.path.trim(), setting), game);
  }

  private async execute(): Promise<void> {
    const { jobs, games, variants, settings } = this.request;
    const { signal: cancelled } = this.abortController;
    const names = variants.map(({ name }) => name);
    const runOptions: RunOptions = {
      signal: cancelled,
      onProgress: (run) => {
        this.played.value = run.totals.played;
        if (settings.mode === 'tune' || performance.now() - this.drawnAt < REDRAW_MS) return;
        this.result.value = { ...resultOf(run, names), findings: [STILL_RUNNING] };
        this.drawnAt = performance.now();
      },
    };
    if (settings.mode === 'tune') {
      const request = { job: jobs[0], games, ...tuningFlagsOf(settings) };
      await tune(workerPool, request, runOptions, {
        onUpdate: (partial) => {
          this.result.value = partial;
        },
      });
      return;
    }
    const onRows: RunOptions['onRows'] = (rows) => {
      if (rows.length > 0)
        this.csv.push(new Blob([csvText(rows, { header: this.csv.length === 0 })]));
    };
    const batch = { first: 0, stride: 1, count: games };
    await workerPool.check(jobs, batch);
    this.run = await workerPool.play(jobs, batch, { ...runOptions, onRows });
    this.result.value = resultOf(this.run, names);
  }
}

/** The latest. */
export const experiment = signal<Experiment | undefined>(undefined);
