import { proxy, type Remote } from 'comlink';
import { InputError } from '../../engine/errors.ts';
import { FailureError } from '../checks/failure.ts';
import type { Job, JobSummary } from './job.ts';
import type { Progress, SoakService } from './service.ts';

/** A worker thread, in Node or in a browser. */
export interface Thread {
  readonly service: Remote<SoakService>;
  /** Called if it fails to load or stops by itself. */
  onCrash(listener: (cause: string) => void): void;
  kill(): unknown;
}

export interface PoolConfig {
  readonly workers: number;
  /** A worker that sends no heartbeat for this long is taken to have hung. */
  readonly timeoutSeconds: number;
  spawn(): Thread;
  /** The CPU time of the process, where that can be known; otherwise workers' busy time stands in. */
  cpuSeconds?(): number;
}

const POLLS_PER_TIMEOUT = 8;
/** Loading is slow on a busy machine, and is no game's fault. */
const LOAD_TIMEOUT_SECONDS = 120;

/** One worker of a `WorkerPool`. A call to a dead or hung thread never settles, so this kills it and starts another. */
export class WorkerHandle {
  /** From its last heartbeat, if it has sent one since the last call. */
  progress: Progress | undefined;
  private thread: Thread | undefined;
  private opened: { jobs: readonly Job[]; summaries: readonly JobSummary[] } | undefined;
  private rejectPending: ((error: Error) => void) | undefined;
  private missedPolls = 0;

  constructor(private readonly config: PoolConfig) {}

  async open(jobs: readonly Job[]): Promise<readonly JobSummary[]> {
    if (this.opened?.jobs !== jobs) {
      this.opened = undefined;
      this.opened = {
        jobs,
        summaries: await this.withWatchdog((service) => service.open(jobs), LOAD_TIMEOUT_SECONDS),
      };
    }
    return this.opened.summaries;
  }

  /** Rejects with a `FailureError` if the worker hangs or dies meanwhile. */
  async call<Result>(
    jobs: readonly Job[],
    work: (service: Remote<SoakService>) => Promise<Result>,
  ): Promise<Result> {
    await this.open(jobs);
    this.progress = undefined;
    return this.withWatchdog(work, this.config.timeoutSeconds);
  }

  /** Any pending call fails with `error`. */
  stop(error: Error): unknown {
    const { thread } = this;
    this.thread = undefined;
    this.opened = undefined;
    this.rejectPending?.(error);
    return thread?.kill();
  }

  private start(): Thread {
    const thread = this.config.spawn();
    thread.onCrash(
      (cause) =>
        this.thread === thread && this.stop(new FailureError('crash', `the worker died: ${cause}`)),
    );
    thread.service.onHeartbeat(
      proxy((progress) => {
        this.missedPolls = 0;
        this.progress = progress;
      }),
    );
    return thread;
  }

  private async withWatchdog<Result>(
    work: (service: Remote<SoakService>) => Promise<Result>,
    seconds: number,
  ): Promise<Result> {
    this.thread ??= this.start();
    const { service } = this.thread;
    this.missedPolls = 0;
    // Polls are counted, not timed, so that a machine that has slept does not find every worker hung.
    const timer = setInterval(
      () =>
        ++this.missedPolls > POLLS_PER_TIMEOUT &&
        this.stop(new FailureError('hang', `no sign of life for ${seconds} seconds`)),
      (seconds * 1000) / POLLS_PER_TIMEOUT,
    );
    try {
      return await new Promise<Result>((resolve, reject) => {
        this.rejectPending = reject;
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
