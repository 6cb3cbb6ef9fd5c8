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
    const began = performance.now();
    const result = work();
    this.samples[this.next++ % SAMPLES_KEPT] = performance.now() - began;
    return result;
  }

  spread(): Spread {
    const sorted = this.samples.toSorted((a, b) => a - b);
    const at = (share: number): number => sorted[Math.ceil(sorted.length * share) - 1] ?? 0;
    return { samples: sorted.length, median: at(0.5), high: at(0.95), most: at(1) };
  }
}
