import { signal } from '@preact/signals';
import { type Remote, wrap } from 'comlink';
import type { Host } from './host/host.ts';

/** Set if the worker cannot be loaded or dies: calls to it would then never be answered. */
export const workerFault = signal<string | undefined>(undefined);

let host: Remote<Host> | undefined;

/** The simulation worker, started when it is first needed. */
export function simulation(): Remote<Host> {
  if (host !== undefined) return host;
  const worker = new Worker(new URL('../../workers/simulation.ts', import.meta.url), {
    type: 'module',
  });
  worker.addEventListener('error', ({ message }) => {
    workerFault.value = message || 'It could not be loaded.';
  });
  host = wrap<Host>(worker);
  return host;
}
