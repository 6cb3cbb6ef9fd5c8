import { proxy, type Remote } from 'comlink';
import { InputError } from '../../engine/errors.ts';
import { BrokenPromise } from '../checks/failure.ts';
import type { Job, JobSummary } from './job.ts';
import type { Place, SoakService } from './service.ts';

/** A worker thread, in Node or in a browser. */
export interface Thread {
  readonly service: Remote<SoakService>;
  /** Called if it fails to load or stops by itself. */
  onDeath(report: (cause: string) => void): void;
  kill(): unknown;
}

export interface PoolConfig {
  readonly workers: number;
  /** A worker that gives no sign for this long is taken to have hung. */
  readonly patienceSeconds: number;
  spawn(): Thread;
  /** The CPU time of the process, where that can be known; otherwise workers' busy time stands in. */
  cpuSeconds?(): number;
}

const LOOKS_PER_PATIENCE = 8;
/** Loading is slow on a busy machine, and is no game's fault. */
const SECONDS_TO_LOAD = 120;

/** One worker of a pool. A call to a dead or hung thread never settles, so this gives it up and starts another. */
export class WorkerHandle {
  /** Where its last sign said that it was, if it has given one since it was last asked. */
  place: Place | undefined;
  private thread: Thread | undefined;
  private opened: { jobs: readonly Job[]; briefs: readonly JobSummary[] } | undefined;
  private giveUp: ((error: Error) => void) | undefined;
  private silence = 0;

  constructor(private readonly crew: PoolConfig) {}

  async open(jobs: readonly Job[]): Promise<readonly JobSummary[]> {
    if (this.opened?.jobs !== jobs) {
      this.opened = undefined;
      this.opened = {
        jobs,
        briefs: await this.watch((service) => service.open(jobs), SECONDS_TO_LOAD),
      };
    }
    return this.opened.briefs;
  }

  /** Rejects with a `BrokenPromise` if the worker hangs or dies at it. */
  async ask<Result>(
    jobs: readonly Job[],
    work: (service: Remote<SoakService>) => Promise<Result>,
  ): Promise<Result> {
    await this.open(jobs);
    this.place = undefined;
    return this.watch(work, this.crew.patienceSeconds);
  }

  /** Whatever it is at fails with `error`. */
  stop(error: Error): unknown {
    const { thread } = this;
    this.thread = undefined;
    this.opened = undefined;
    this.giveUp?.(error);
    return thread?.kill();
  }

  private start(): Thread {
    const thread = this.crew.spawn();
    thread.onDeath(
      (cause) =>
        this.thread === thread &&
        this.stop(new BrokenPromise('crash', `the worker died: ${cause}`)),
    );
    thread.service.listen(
      proxy((place) => {
        this.silence = 0;
        this.place = place;
      }),
    );
    return thread;
  }

  private async watch<Result>(
    work: (service: Remote<SoakService>) => Promise<Result>,
    seconds: number,
  ): Promise<Result> {
    this.thread ??= this.start();
    const { service } = this.thread;
    this.silence = 0;
    // Looks are counted, not timed, so that a machine that has slept does not find every worker hung.
    const timer = setInterval(
      () =>
        ++this.silence > LOOKS_PER_PATIENCE &&
        this.stop(new BrokenPromise('hang', `no sign of life for ${seconds} seconds`)),
      (seconds * 1000) / LOOKS_PER_PATIENCE,
    );
    try {
      return await new Promise<Result>((resolve, reject) => {
        this.giveUp = reject;
        work(service).then(resolve, reject);
      });
    } catch (error) {
      // Errors lose their class between threads, but keep their name.
      throw (error as Error).name === 'InputError'
        ? new InputError((error as Error).message)
        : error;
    } finally {
      clearInterval(timer);
    }
  }
}
