import { constants } from 'node:os';

/** Ctrl-C, a job runner's time limit, and a closed terminal. */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** A parent such as npm passes on a signal that this process has had too. Such an echo is this quick. */
const ECHO_MS = 1000;

/**
 * The first signal asks the run to stop and report; a later one ends the program. It listens until
 * the program ends, so that no signal falls between the run and the writing of its report.
 */
export function abortOnSignals(): AbortSignal {
  const controller = new AbortController();
  let abortedAt = 0;
  for (const name of STOP_SIGNALS) {
    const exitCode = 128 + constants.signals[name];
    process.on(name, () => {
      if (!controller.signal.aborted) {
        abortedAt = performance.now();
        process.exitCode = exitCode;
        controller.abort();
      } else if (performance.now() - abortedAt > ECHO_MS) process.exit(exitCode);
    });
  }
  return controller.signal;
}
