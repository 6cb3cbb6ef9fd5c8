/** How long storage or a worker may take before the user is told. */
export const TIMEOUT_MS = 10_000;

/** Rejects if the work takes too long. The work itself goes on. */
export function withTimeout<Value>(work: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const late = (): void => reject(new Error(`No answer in ${TIMEOUT_MS / 1000} seconds.`));
    const timer = setTimeout(late, TIMEOUT_MS);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
