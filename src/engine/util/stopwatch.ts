const SAMPLES_KEPT = 256;

export interface Spread {
  readonly samples: number;
  readonly median: number;
  readonly p95: number;
  readonly max: number;
}

/** How long one kind of work has taken lately, in milliseconds. */
export class Stopwatch {
  private readonly samples: number[] = [];
  private next = 0;

  /** The engine has no clock of its own, so the caller gives it one: `performance`. */
  constructor(private readonly clock: { now(): number }) {}

  time<Result>(work: () => Result): Result {
    const stop = this.start();
    const result = work();
    stop();
    return result;
  }

  /** For work that ends elsewhere: call what this returns. */
  start(): () => void {
    const began = this.clock.now();
    return () => {
      this.samples[this.next++ % SAMPLES_KEPT] = this.clock.now() - began;
    };
  }

  spread(): Spread {
    const sorted = this.samples.toSorted((a, b) => a - b);
    const at = (share: number): number => sorted[Math.ceil(sorted.length * share) - 1] ?? 0;
    return { samples: sorted.length, median: at(0.5), p95: at(0.95), max: at(1) };
  }
}
