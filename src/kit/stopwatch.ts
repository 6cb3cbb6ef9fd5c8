const SAMPLES_KEPT = 256;

export interface Spread {
  readonly samples: number;
  readonly median: number;
  /** The 95th percentile. */
  readonly high: number;
  readonly most: number;
}

/** How long one kind of work has taken lately, in milliseconds. */
export class Stopwatch {
  private readonly samples: number[] = [];
  private next = 0;

  time<Result>(work: () => Result): Result {
    const stop = this.start();
    const result = work();
    stop();
    return result;
  }

  /** For work that ends elsewhere: call what this returns. */
  start(): () => void {
    const began = performance.now();
    return () => {
      this.samples[this.next++ % SAMPLES_KEPT] = performance.now() - began;
    };
  }

  spread(): Spread {
    const sorted = this.samples.toSorted((a, b) => a - b);
    const at = (share: number): number => sorted[Math.ceil(sorted.length * share) - 1] ?? 0;
    return { samples: sorted.length, median: at(0.5), high: at(0.95), most: at(1) };
  }
}
