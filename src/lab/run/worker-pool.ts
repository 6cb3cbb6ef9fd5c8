import { InputError, messageOf } from '../../engine/errors.ts';
import { BrokenPromise, faultOf } from '../checks/failure.ts';
import { type Job, type JobSummary, seedOf } from './job.ts';
import type { BatchResult } from './service.ts';
import { type Batch, emptyTotals, type GameRow, mergeTotals, type Totals } from './study.ts';
import { countFailure } from './tally.ts';
import { type PoolConfig, WorkerHandle } from './worker-handle.ts';

/** Long enough that messages cost nothing, short enough for a lively chart and an even finish. */
const BATCH_MS = 120;
/** How many commands are spent on shrinking, shared among a run's failures. */
const SHRINKING_BUDGET = 2_000_000;

/** A run so far. Its games are always the first ones, whichever workers played them. */
export interface Run {
  readonly jobs: readonly Job[];
  readonly briefs: readonly JobSummary[];
  readonly totals: Totals;
  cpuSeconds: number;
  /** Why it ended before all its games were played. */
  stopped?: 'interrupted' | 'time';
  /** Some seatings of its bots were played far more than others. */
  readonly isSeatingUneven?: boolean;
}

export interface Watch {
  /** No more games are begun after this long. */
  readonly seconds?: number;
  /** Ends the run at once, with the games that are in by then. */
  readonly signal?: AbortSignal;
  onProgress?(run: Run): void;
  /** Given a row for each game, in order. */
  onRows?(rows: readonly GameRow[]): void;
}

const INTERRUPTED = new Error('The run was interrupted');

/** Workers that play studies. They are kept from one to the next, and so stay warm. */
export class WorkerPool {
  private readonly hands: WorkerHandle[];
  /** A run's jobs as workers get them, once some games must be left out of the survey. */
  private readonly amended = new WeakMap<readonly Job[], readonly Job[]>();

  constructor(private readonly crew: PoolConfig) {
    this.hands = Array.from({ length: crew.workers }, () => new WorkerHandle(crew));
  }

  /** Checks the jobs, so that bad input is found before anything is played or written. */
  async open(jobs: readonly Job[], games = 1): Promise<readonly JobSummary[]> {
    try {
      const [briefs] = await Promise.all(this.hands.slice(0, games).map((hand) => hand.open(jobs)));
      return briefs;
    } catch (error) {
      throw error instanceof BrokenPromise
        ? new InputError(`the set-up could not be loaded: ${messageOf(error)}`)
        : error;
    }
  }

  /** Refuses games that cannot be set up, which would otherwise fail one by one in the run. */
  async check(jobs: readonly Job[], games: Batch): Promise<void> {
    await this.open(jobs);
    await this.hands[0]
      .ask(jobs, (service) => service.check(games))
      .catch((error) => {
        // The run will pin a hang to its game.
        if (!(error instanceof BrokenPromise)) throw error;
      });
  }

  async play(jobs: readonly Job[], games: Batch, watch: Watch = {}): Promise<Run> {
    const briefs = await this.open(jobs, games.count);
    const run: Run = { jobs, briefs, totals: emptyTotals(briefs), cpuSeconds: 0 };
    const interrupt = (): void => {
      for (const hand of this.hands) hand.stop(INTERRUPTED);
    };
    watch.signal?.addEventListener('abort', interrupt);
    try {
      await this.deal(run, games, watch);
      await this.shrinkFailures(run);
    } catch (error) {
      if (error !== INTERRUPTED) throw error;
    } finally {
      watch.signal?.removeEventListener('abort', interrupt);
    }
    if (run.totals.played < games.count)
      run.stopped = watch.signal?.aborted ? 'interrupted' : 'time';
    return run;
  }

  /** One game of a run, as a save. */
  save(jobs: readonly Job[], side: number, index: number): Promise<string> {
    return this.hands[0].ask(jobs, (service) => service.save(side, index));
  }

  async close(): Promise<void> {
    await Promise.all(this.hands.map((hand) => hand.stop(INTERRUPTED)));
  }

  private async deal(run: Run, games: Batch, watch: Watch): Promise<void> {
    const { crew, hands } = this;
    const deadline = performance.now() + (watch.seconds ?? Number.POSITIVE_INFINITY) * 1000;
    const cpuBefore = crew.cpuSeconds?.() ?? 0;
    const waiting = new Map<number, BatchResult>();
    let dealt = 0;
    const takeIn = (): void => {
      for (let next = waiting.get(run.totals.played); next; next = waiting.get(run.totals.played)) {
        waiting.delete(run.totals.played);
        mergeTotals(run.totals, next.totals);
        run.cpuSeconds = crew.cpuSeconds
          ? crew.cpuSeconds() - cpuBefore
          : run.cpuSeconds + next.ms / 1000;
        watch.onRows?.(next.rows);
        watch.onProgress?.(run);
      }
    };
    const work = async (hand: WorkerHandle): Promise<void> => {
      for (
        let size = 1;
        dealt < games.count && performance.now() < deadline && !watch.signal?.aborted;
      ) {
        const start = dealt;
        const count = Math.min(size, Math.ceil((games.count - dealt) / hands.length));
        dealt += count;
        const batch = { ...games, first: games.first + start * games.stride, count };
        const result = await this.playBatch(hand, run, batch, watch.onRows !== undefined);
        size = Math.max(1, Math.min(4 * size, Math.floor((count * BATCH_MS) / (result.ms + 1))));
        waiting.set(start, result);
        takeIn();
      }
    };
    await Promise.all(hands.slice(0, games.count).map(work));
  }

  /** If the worker is lost, its games are played again one by one, to find the one that does it. */
  private async playBatch(
    hand: WorkerHandle,
    run: Run,
    batch: Batch,
    withRows: boolean,
  ): Promise<BatchResult> {
    const { jobs, briefs } = run;
    try {
      return await hand.ask(this.toSend(jobs), (service) => service.run(batch, withRows, false));
    } catch (error) {
      if (!(error instanceof BrokenPromise)) throw error;
    }
    const whole = { totals: emptyTotals(briefs), rows: [] as GameRow[], ms: BATCH_MS };
    for (let done = 0; done < batch.count; done++) {
      const index = batch.first + done * batch.stride;
      try {
        const { totals, rows } = await hand.ask(this.toSend(jobs), (service) =>
          service.run({ ...batch, first: index, count: 1 }, withRows, true),
        );
        mergeTotals(whole.totals, totals);
        whole.rows.push(...rows);
      } catch (error) {
        if (!(error instanceof BrokenPromise)) throw error;
        const { side = 0, index: lost = index, played: after = 0 } = hand.place ?? {};
        if (lost !== index) {
          // It was lost in an earlier game, which it played only to aim this one's checks.
          this.leaveUnsurveyed(jobs, side, lost);
          done--;
          continue;
        }
        whole.totals.played++;
        countFailure(whole.totals.tallies[side], {
          ...faultOf(error),
          index,
          seed: seedOf(jobs[side], index),
          after,
        });
      }
    }
    return whole;
  }

  private toSend(jobs: readonly Job[]): readonly Job[] {
    return this.amended.get(jobs) ?? jobs;
  }

  private leaveUnsurveyed(jobs: readonly Job[], side: number, index: number): void {
    const sent = this.toSend(jobs);
    const { unsurveyed = [] } = sent[side];
    this.amended.set(jobs, sent.with(side, { ...sent[side], unsurveyed: [...unsurveyed, index] }));
  }

  private async shrinkFailures({ jobs, totals }: Run): Promise<void> {
    const queue = totals.tallies.flatMap(({ failures }, side) =>
      failures.map((_, place) => ({ failures, side, place })),
    );
    const count = queue.length;
    const work = async (hand: WorkerHandle): Promise<void> => {
      for (let next = queue.shift(); next !== undefined; next = queue.shift()) {
        const { failures, side, place } = next;
        // The first, which is the one that gets read, is given half.
        const budget = place === 0 ? SHRINKING_BUDGET / 2 : SHRINKING_BUDGET / 2 / count;
        // A shortened game may hang where the true one only failed; the failure then goes without a replay.
        const replay = await hand
          .ask(this.toSend(jobs), (service) => service.replay(side, failures[place], budget))
          .catch((error) => {
            if (!(error instanceof BrokenPromise)) throw error;
            return undefined;
          });
        failures[place] = { ...failures[place], replay };
      }
    };
    await Promise.all(this.hands.slice(0, count).map(work));
  }
}
