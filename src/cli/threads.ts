import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { wholeNumber } from '../engine/errors.ts';
import type { SoakService } from '../lab/run/service.ts';
import type { PoolConfig, Thread } from '../lab/run/worker-handle.ts';

/** Or as many as the machine has threads, if that is more. */
const MAX_WORKERS = 256;
const MAX_PATIENCE = 86_400;

export function threadOf(worker: Worker): Thread {
  return {
    service: wrap<SoakService>(nodeEndpoint(worker)),
    onCrash(listener) {
      // Heartbeats come by another port, and those that are waiting say where it died.
      worker.once('error', ({ message }) => setImmediate(listener, message));
      worker.once('exit', (code) => setImmediate(listener, `exit code ${code}`));
    },
    kill: () => worker.terminate(),
  };
}

export function poolConfigOf({
  workers,
  patience,
}: {
  workers?: string;
  patience: string;
}): PoolConfig {
  const threads = availableParallelism();
  return {
    workers: wholeNumber('--workers', workers ?? threads, 1, Math.max(threads, MAX_WORKERS)),
    timeoutSeconds: wholeNumber('--patience', patience, 1, MAX_PATIENCE),
    spawn: () => threadOf(new Worker(new URL('./worker.js', import.meta.url))),
    cpuSeconds() {
      const { user, system } = process.cpuUsage();
      return (user + system) / 1e6;
    },
  };
}
