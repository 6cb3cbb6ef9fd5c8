import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Remote } from 'comlink';
import { messageOf } from '../../engine/errors.ts';
import { HUMAN, type MatchInfo, type Preview, type Snapshot } from '../../engine/snapshot.ts';
import type { Seat } from '../../engine/state/fields.ts';
import { Stopwatch } from '../../engine/util/stopwatch.ts';
import { AnimationClock } from '../../kit/animation-clock.ts';
import type { Animator, LogLine, MatchClient, ScoredMatch } from '../../kit/client.ts';
import { playSound } from '../../kit/sound.ts';
import type { PixiStage } from '../../kit/stage/stage.ts';
import type { GameScreen } from '../../kit/table.ts';
import type { Connection } from '../../session/connection.ts';
import { notify, warn } from '../notices.tsx';
import { snapshotToShow } from './hot-seat.ts';

const MAX_LOG_LENGTH = 300;

/**
 * A screen's end of a match, wherever its room is. It gives each call to the connection of the seat
 * on show, and queues the snapshots that come back, to animate them one at a time.
 */
export abstract class ConnectedClient implements MatchClient {
  readonly snapshot: Signal<Snapshot>;
  readonly info: Signal<MatchInfo>;
  readonly stage = signal<PixiStage | undefined>(undefined);
  readonly animationClock = new AnimationClock();
  readonly log = signal<(LogLine & { key: number })[]>([]);
  readonly hint = signal<string | undefined>(undefined);
  readonly isAnimating = signal(false);
  readonly canAct: ReadonlySignal<boolean> = computed(
    () => !this.isAnimating.value && this.snapshot.value.legal.length > 0,
  );
  /** What the rules or a bot threw at the last command. */
  readonly fault = signal<string | undefined>(undefined);
  /** From a person's command to the snapshot that answers it. */
  readonly latency = new Stopwatch(performance);
  /** The first is the one being animated. */
  private readonly queue: Snapshot[] = [];
  /** The seat that may undo. In hot-seat, it need not be the one on show. */
  private undoSeat: Seat | undefined;
  private animator: Animator<unknown, unknown> | undefined;
  private onAnswer: (() => void) | undefined;
  private linesWritten = 0;
  /** Rises to call off the driver that is running. */
  private driveId = 0;

  /** `first` holds the first snapshot of each connection. */
  protected constructor(
    readonly screen: GameScreen,
    first: readonly Snapshot[],
  ) {
    const snapshot = this.choose(first);
    if (snapshot.info === undefined) throw new Error('A connection must begin with a jump');
    this.snapshot = signal(snapshot);
    this.info = signal(snapshot.info);
    this.narrate(snapshot);
  }

  protected abstract connectionOf(seat: Seat): Remote<Connection>;
  abstract get scoredAs(): MatchClient['scoredAs'];
  abstract storedScores(): Promise<ScoredMatch[]>;

  get players(): readonly string[] {
    return this.info.value.players;
  }

  get hasHuman(): boolean {
    return this.players.includes(HUMAN);
  }

  animateWith(animator: Animator<unknown, unknown> | undefined): void {
    this.animator = animator;
  }

  submit(commands: readonly string[]): void {
    if (!this.canAct.peek()) return;
    const { id, viewer } = this.snapshot.peek();
    this.onAnswer = this.latency.start();
    this.connectionOf(viewer)
      .submit(id, commands)
      .then(
        (refusal) => {
          if (refusal === undefined) return;
          this.onAnswer = undefined;
          this.refuse(refusal);
        },
        (error) => this.fail(error),
      );
  }

  async drive(order: string): Promise<string> {
    const driveId = ++this.driveId;
    const connection = this.connectionOf(this.snapshot.peek().viewer);
    for (let isFirst = true; driveId === this.driveId; isFirst = false) {
      const { id } = this.snapshot.peek();
      const reason = await connection.drive(id, isFirst ? order : undefined).catch((error) => {
        this.fail(error);
        return '';
      });
      if (reason !== undefined) return reason;
      await this.shownAfter(id);
    }
    return 'You stop.';
  }

  refuse(reason: string): void {
    playSound('refuse');
    notify(reason);
  }

  async preview(commands: readonly string[]): Promise<Preview | undefined> {
    const { id, viewer } = this.snapshot.peek();
    return this.connectionOf(viewer).preview(id, commands);
  }

  undo(): void {
    if (this.undoSeat === undefined) return;
    this.connectionOf(this.undoSeat).undo(this.snapshot.peek().id).catch(warn);
  }

  askForHint(): void {
    const { id, viewer } = this.snapshot.peek();
    this.connectionOf(viewer)
      .hint(id)
      .then((command) => {
        if (this.snapshot.peek().id === id) this.hint.value = command;
      }, warn);
  }

  /** Calls off any driver and jumps to the latest snapshot. Returns whether that passed over anything that a bot did. */
  skip(): boolean {
    this.driveId++;
    if (this.queue.length === 0) return false;
    const passesBots = this.queue.some(({ mover }) => mover >= 0 && this.players[mover] !== HUMAN);
    this.animationClock.skipping = true;
    this.animationClock.finish();
    return passesBots;
  }

  protected fail(cause: unknown): void {
    this.fault.value = messageOf(cause);
  }

  /** Takes the snapshots of one change, one for each connection. */
  protected receive(snapshots: readonly Snapshot[]): void {
    const snapshot = this.choose(snapshots);
    this.fault.value = undefined;
    this.onAnswer?.();
    this.onAnswer = undefined;
    if (snapshot.jumped) this.skip();
    if (this.queue.push(snapshot) === 1) this.drain();
  }

  private choose(snapshots: readonly Snapshot[]): Snapshot {
    this.undoSeat = snapshots.find(({ canUndo }) => canUndo)?.viewer;
    return snapshotToShow(snapshots);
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
      batch(() => {
        this.snapshot.value = snapshot;
        if (snapshot.info) this.info.value = snapshot.info;
      });
      queue.shift();
    }
    this.animationClock.skipping = false;
    this.isAnimating.value = false;
  }

  private narrate({ events, view, jumped }: Snapshot): void {
    const lines = events
      .flatMap((event) => this.screen.narrate(event, view) ?? [])
      .map((line) => ({ ...line, key: this.linesWritten++, ts: jumped ? undefined : Date.now() }));
    this.log.value = [...(jumped ? [] : this.log.peek()), ...lines].slice(-MAX_LOG_LENGTH);
  }
}
