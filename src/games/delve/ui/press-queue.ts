/** Presses typed ahead of the game are kept, up to this many. A held key's repeats never are. */
const MAX_TYPED_AHEAD = 4;

/** Keeps presses until the game is ready for them, and drops them when it has changed under them. */
export class PressQueue {
  private readonly waiting: (() => void)[] = [];
  /** Since the last press, what has made a held key stop. */
  private interruption: { reason?: string } | undefined;

  constructor(
    private readonly isReady: () => boolean,
    private readonly explain: (reason: string) => void,
  ) {}

  press(action: () => void): void {
    this.interruption = undefined;
    if (this.isReady()) action();
    else if (this.waiting.length < MAX_TYPED_AHEAD) this.waiting.push(action);
    else this.explain('You have typed too far ahead.');
  }

  repeat(action: () => void): void {
    if (this.interruption?.reason !== undefined) this.explain(this.interruption.reason);
    if (this.interruption === undefined && this.isReady()) action();
  }

  /** Without a reason, the screen is taken to show one already. */
  interrupt(reason?: string): void {
    if (reason !== undefined && this.waiting.length > 0) this.explain(reason);
    this.waiting.length = 0;
    this.interruption = { reason };
  }

  flush(): void {
    while (this.isReady() && this.waiting.length > 0) this.waiting.shift()?.();
  }
}
