import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { proxy, type Remote } from 'comlink';
import type { Difference } from '../../engine/snapshot.ts';
import { playSound } from '../../kit/sound.ts';
import {
  type Animator,
  type GameScreen,
  HUMAN,
  type LogLine,
  type Preview,
  type Snapshot,
  type Table,
} from '../../kit/table.ts';
import { Timeline } from '../../kit/timeline.ts';
import { type Address, FROM_FILE } from '../address.ts';
import { warnOfDivergence } from '../files.ts';
import type { Listener, Opened } from '../host/host.ts';
import type { Session } from '../host/session.ts';
import { remark, warn } from '../notices.tsx';
import { simulation } from '../simulation.ts';

const LONGEST_LOG = 300;

/** The page's end of a match: it queues the worker's snapshots and shows them one at a time. */
export class LiveTable implements Table {
  readonly players: readonly string[];
  readonly changes: readonly Difference[];
  readonly timeline = new Timeline();
  readonly snapshot: Signal<Snapshot>;
  readonly log = signal<(LogLine & { key: number })[]>([]);
  readonly hint = signal<string | undefined>(undefined);
  readonly isAnimating = signal(false);
  /** Why the match is not being saved. */
  readonly saveTrouble = signal<string | undefined>(undefined);
  readonly canAct: ReadonlySignal<boolean> = computed(
    () => !this.isAnimating.value && this.snapshot.value.legal.length > 0,
  );
  /** The first is the one being acted out. */
  private readonly queue: Snapshot[] = [];
  private animator: Animator<unknown, unknown> | undefined;
  private linesWritten = 0;
  /** Rises to call off the driver that is running. */
  private errand = 0;

  private constructor(
    readonly screen: GameScreen,
    readonly session: Remote<Session>,
    opened: Opened,
    first: Snapshot,
    readonly scoredAs: Table['scoredAs'],
  ) {
    this.players = opened.players;
    this.changes = opened.changes;
    this.snapshot = signal(first);
    this.narrate(first);
  }

  static async open(
    address: Address,
    isReplay: boolean,
    screen: Promise<GameScreen>,
  ): Promise<LiveTable> {
    let opening: [Opened, Snapshot] | undefined;
    // The worker says nothing more until the table exists and has made its first call.
    const listener: Listener = {
      opened(...facts) {
        opening = facts;
      },
      show: (snapshot) => table.receive(snapshot),
      saved(trouble) {
        table.saveTrouble.value = trouble;
      },
      fail: (message) => warn(`The game has stopped at its last good position: ${message}`),
    };
    const [loaded, session] = await Promise.all([
      screen,
      simulation().open(address, isReplay, proxy(listener)),
    ]);
    const [opened, first] = opening as [Opened, Snapshot];
    const { seed, match } = address;
    const counts =
      opened.players.includes(HUMAN) &&
      opened.changes.length === 0 &&
      !isReplay &&
      !match.startsWith(FROM_FILE);
    const table: LiveTable = new LiveTable(
      loaded,
      session,
      opened,
      first,
      counts ? { seed, match } : undefined,
    );
    warnOfDivergence(opened.divergence);
    return table;
  }

  animateWith(animator: Animator<unknown, unknown> | undefined): void {
    this.animator = animator;
    // Bots that move first wait for the board, or their moves would never be seen.
    if (animator !== undefined) this.session.runBots();
  }

  submit(commands: readonly string[]): void {
    if (!this.canAct.peek()) return;
    this.session.submit(this.snapshot.peek().id, commands).then((refusal) => {
      if (refusal !== undefined) this.refuse(refusal);
    }, warn);
  }

  async drive(order: string): Promise<string> {
    const errand = ++this.errand;
    for (let isFirst = true; errand === this.errand; isFirst = false) {
      const { id } = this.snapshot.peek();
      const reason = await this.session.drive(id, isFirst ? order : undefined);
      if (reason !== undefined) return reason;
      await this.shownAfter(id);
    }
    return 'You stop.';
  }

  refuse(reason: string): void {
    playSound('refuse');
    remark(reason);
  }

  preview(commands: readonly string[]): Promise<Preview | undefined> {
    return this.session.preview(this.snapshot.peek().id, commands) as Promise<Preview | undefined>;
  }

  undo(): void {
    this.session.undo(this.snapshot.peek().id).catch(warn);
  }

  askForHint(): void {
    const { id } = this.snapshot.peek();
    this.session.hint(id).then((command) => {
      if (this.snapshot.peek().id === id) this.hint.value = command;
    }, warn);
  }

  /** Calls off any driver and jumps to the latest snapshot. Returns whether that passed over anything that a bot did. */
  skip(): boolean {
    this.errand++;
    if (this.queue.length === 0) return false;
    const passesBots = this.queue.some(({ mover }) => mover >= 0 && this.players[mover] !== HUMAN);
    this.timeline.skipping = true;
    this.timeline.finish();
    return passesBots;
  }

  private shownAfter(id: number): Promise<void> {
    return new Promise((resolve) => {
      const stop = effect(() => {
        if (this.snapshot.value.id === id || this.isAnimating.value) return;
        queueMicrotask(() => stop());
        resolve();
      });
    });
  }

  private receive(snapshot: Snapshot): void {
    if (snapshot.jumped) this.skip();
    if (this.queue.push(snapshot) === 1) this.drain();
  }

  private async drain(): Promise<void> {
    const { queue } = this;
    batch(() => {
      this.isAnimating.value = true;
      this.hint.value = undefined;
    });
    while (queue.length > 0) {
      const [snapshot] = queue;
      this.narrate(snapshot);
      // A fault in an animation must not keep the player from the game.
      if (!snapshot.jumped) await this.animator?.(snapshot).catch(reportError);
      this.snapshot.value = snapshot;
      queue.shift();
    }
    this.timeline.skipping = false;
    this.isAnimating.value = false;
  }

  private narrate({ events, view, jumped }: Snapshot): void {
    const lines = events
      .flatMap((event) => this.screen.narrate(event, view) ?? [])
      .map((line) => ({ ...line, key: this.linesWritten++, ts: jumped ? undefined : Date.now() }));
    this.log.value = [...(jumped ? [] : this.log.peek()), ...lines].slice(-LONGEST_LOG);
  }
}
