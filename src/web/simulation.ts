import { signal } from '@preact/signals';
import { type Remote, wrap } from 'comlink';
import { withTimeout } from '../session/timeout.ts';
import type { SimulationService } from '../worker/service.ts';

const PING_MS = 1000;
/** Pings are counted, not timed, so that a machine that has slept does not find the worker hung. */
const MAX_PINGS_UNANSWERED = 10;

/** Set while the worker cannot be loaded, has thrown or does not answer: calls to it may then never settle. */
export const workerFault = signal<string | undefined>(undefined);
/** Rises when the worker is replaced, so that the page opens its match again. */
export const workerCount = signal(0);

let running: { service: Remote<SimulationService>; stop(): void } | undefined;

function newWorker(): Worker {
  return new Worker(new URL('../../workers/simulation.ts', import.meta.url), { type: 'module' });
}

/** Does one job in a worker of its own. */
export async function withSpareWorker<Result>(
  job: (service: Remote<SimulationService>) => Promise<Result>,
): Promise<Result> {
  const worker = newWorker();
  const failure = new Promise<never>((_, reject) => worker.addEventListener('error', reject));
  return withTimeout(Promise.race([job(wrap<SimulationService>(worker)), failure])).finally(() =>
    worker.terminate(),
  );
}

function start(): NonNullable<typeof running> {
  const worker = newWorker();
  const service = wrap<SimulationService>(worker);
  const hung = `It has not answered for ${(MAX_PINGS_UNANSWERED * PING_MS) / 1000} seconds.`;
  let unanswered = 0;
  const watch = setInterval(async () => {
    if (++unanswered === MAX_PINGS_UNANSWERED) workerFault.value ??= hung;
    if (unanswered > 1) return;
    await service.ping();
    unanswered = 0;
    if (workerFault.peek() === hung) workerFault.value = undefined;
  }, PING_MS);
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    workerFault.value =
      event.message || 'It could not be loaded. If the app has been updated, reload the page.';
  });
  return {
    service,
    stop() {
      clearInterval(watch);
      worker.terminate();
    },
  };
}

/** The simulation worker, started when it is first needed. */
export function simulation(): Remote<SimulationService> {
  running ??= start();
  return running.service;
}

export function restartSimulation(): void {
  running?.stop();
  running = undefined;
  workerFault.value = undefined;
  workerCount.value++;
}
