import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { InputError } from '../engine/errors.ts';
import type { Job } from '../soak/job.ts';
import type { Batch, BatchResult } from '../soak/runner.ts';
import type { SoakService } from '../soak/service.ts';

/** Long enough that messages cost nothing, short enough for a lively bar and an even finish. */
const BATCH_MS = 100;

export interface Shift {
  readonly job: Job;
  readonly games: Batch;
  readonly workers: number;
  readonly withOutcomes: boolean;
  /** Called for each batch, in the order of the games. */
  onBatch(result: BatchResult, games: number): void;
}

/** Plays the games on worker threads, and returns the CPU seconds that playing them took. */
export async function playOnWorkers({
  job,
  games,
  workers,
  withOutcomes,
  onBatch,
}: Shift): Promise<number> {
  const threads = Array.from(
    { length: workers },
    () => new Worker(new URL('./worker.js', import.meta.url)),
  );
  const services = threads.map((thread) => wrap<SoakService>(nodeEndpoint(thread)));
  // A call to a dead worker never settles, so every wait is raced against its death.
  const died = Promise.race(
    threads.map(async (thread) => {
      await once(thread, 'exit');
      throw new Error('A soak worker stopped unexpectedly');
    }),
  );
  const finished = new Map<number, [BatchResult, number]>();
  let dealt = 0;
  let reported = 0;

  async function work(service: (typeof services)[number]): Promise<void> {
    for (let size = 1; dealt < games.count; ) {
      const start = dealt;
      const count = Math.min(size, Math.ceil((games.count - dealt) / workers));
      dealt += count;
      const began = performance.now();
      const batch = { first: games.first + start * games.stride, stride: games.stride, count };
      finished.set(start, [await service.run(batch, withOutcomes), count]);
      size = Math.max(
        1,
        Math.min(4 * size, Math.floor((count * BATCH_MS) / (performance.now() - began))),
      );
      for (let next = finished.get(reported); next !== undefined; next = finished.get(reported)) {
        finished.delete(reported);
        reported += next[1];
        onBatch(...next);
      }
    }
  }

  try {
    await Promise.race([died, Promise.all(services.map((service) => service.open(job)))]);
    const before = process.cpuUsage();
    await Promise.race([died, Promise.all(services.map(work))]);
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1e6;
  } catch (error) {
    // Errors lose their class between threads, but keep their name.
    throw (error as Error).name === 'InputError' ? new InputError((error as Error).message) : error;
  } finally {
    await Promise.all(threads.map((thread) => thread.terminate()));
  }
}
