import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { wholeNumber } from '../engine/errors.ts';
import type { Crew, Thread } from '../soak/hand.ts';
import type { SoakService } from '../soak/service.ts';

/** Or as many as the machine has threads, if that is more. */
const MOST_WORKERS = 256;
const LONGEST_PATIENCE = 86_400;

export function threadOf(worker: Worker): Thread {
  return {
    service: wrap<SoakService>(nodeEndpoint(worker)),
    onDeath(report) {
      worker.once('error', ({ message }) => report(message));
      worker.once('exit', (code) => report(`exit code ${code}`));
    },
    kill: () => worker.terminate(),
  };
}

export function crewOf({ workers, patience }: { workers?: string; patience: string }): Crew {
  const threads = availableParallelism();
  return {
    workers: wholeNumber('--workers', workers ?? threads, 1, Math.max(threads, MOST_WORKERS)),
    patienceSeconds: wholeNumber('--patience', patience, 1, LONGEST_PATIENCE),
    spawn: () => threadOf(new Worker(new URL('./worker.js', import.meta.url))),
    cpuSeconds() {
      const { user, system } = process.cpuUsage();
      return (user + system) / 1e6;
    },
  };
}
