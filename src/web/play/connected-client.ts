import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Remote } from 'comlink';
import { messageOf } from '../../engine/errors.ts';
import {
  HUMAN,
  isAsking,
  type MatchInfo,
  type Preview,
  type Snapshot,
} from '../../engine/snapshot.ts';
import { Stopwatch } from '../../engine/util/stopwatch.ts';
import { AnimationClock } from '../../kit/animation-clock.ts';
import type { Animator, LogLine, MatchClient } from '../../kit/client.ts';
import { refuse, remark } from '../../kit/remark.ts';
import type { PixiStage } from '../../kit/stage/stage.ts';
import type { GameScreen } from '../../kit/table.ts';
import type { HotSeat } from '../../session/hot-seat.ts';
import { warn } from '../notices.tsx';

const MAX_LOG_LENGTH = 300;

/**
 * A screen's end of a match, wherever its room is. It gives each call to its connection, and queues
 * the snapshots that come back, to animate them one at a time.
 */
export abstract class ConnectedClient implements MatchClient {
  readonly snapshot: Signal<Snapshot>;
  readonly info: Signal<MatchInfo>;
  readonly stage = signal<PixiStage | undefined>(undefined);
  readonly animationClock = new AnimationClock();
  readonly log = signal<(LogLine & { key: number })[]>([]);
  readonly hint = signal<string | undefined>(undefined);
  readonly isAnimating = signal(false);
  readonly whyNot: ReadonlySignal<string | undefined> = computed(() => {
    const snapshot = this.snapshot.value;
    const { ending, at, length, currentSeat } = snapshot;
    if (ending) return 'The game is over.';
    if (at < length) return 'This is an earlier position. To play from it, press Branch here.';
    if (this.players[currentSeat] !== HUMAN) return 'A bot is playing.';
    if (!isAsking(snapshot)) return `${this.nameOf(currentSeat)} is to play.`;
    return this.isAnimating.value ? 'The last move is still being shown.' : undefined;
  });
  readonly canAct: ReadonlySignal<boolean> = computed(() => this.whyNot.value === undefined);
  /** A command or an undo is on its way, and whatever is pressed meanwhile is for a position that has gone. */
  readonly isSending = signal(false);
  /** What the rules or a bot threw at the last command. */
  readonly fault = signal<string | undefined>(undefined);
  /** From a person's command to the snapshot that answers it. */
  readonly latency = new Stopwatch(performance);
  /** The first is the one being animated. */
  private readonly queue: Snapshot[] = [];
  private animator: Animator<unknown, unknown> | undefined;
  private onAnswer: (() => void) | undefined;
  private linesWritten = 0;
  /** Rises to call off the driver that is running. */
  private driveId = 0;

  protected constructor(
    readonly screen: GameScreen,
    snapshot: Snapshot,
  ) {
    if (snapshot.info === undefined) throw new Error('A connection must begin with a jump');
    this.snapshot = signal(snapshot);
    this.info = signal(snapshot.info);
    this.narrate(snapshot, snapshot.events);
  }

  protected abstract get connection(): Remote<HotSeat>;

  get players(): readonly string[] {
    return this.info.value.players;
  }

  get hasHuman(): boolean {
    return this.players.includes(HUMAN);
  }

  nameOf(seat: number): string {
    const { screen } = this;
    const { seatNames = this.info.value.seatNames } = screen;
    return screen.nameOf?.(seat, this.snapshot.value.view) ?? seatNames[seat];
  }

  animateWith(animator: Animator<unknown, unknown> | undefined): void {
    this.animator = animator;
  }

  submit(commands: readonly string[]): void {
    const whyNot = this.whyNot.peek();
    if (whyNot !== undefined) {
      refuse(whyNot);
      return;
    }
    remark.value = undefined;
    this.onAnswer = this.latency.start();
    this.isSending.value = true;
    this.connection.submit(this.snapshot.peek().id, commands).then(
      (refusal) => {
        if (refusal === undefined) return;
        this.onAnswer = undefined;
        this.isSending.value = false;
        refuse(refusal);
      },
      (error) => this.fail(error),
    );
  }

  async drive(order: string): Promise<string> {
    const driveId = ++this.driveId;
    const { connection } = this;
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

  preview(commands: readonly string[], samples?: number): Promise<Preview | undefined> {
    return this.connection.preview(this.snapshot.peek().id, commands, samples);
  }

  setCards(cards: 'covered' | 'uncovered'): void {
    this.connection.setCards(this.snapshot.peek().id, cards).catch(warn);
  }

  undo(): void {
    this.isSending.value = true;
    this.connection.undo(this.snapshot.peek().id).catch((error) => this.fail(error));
  }

  askForHint(): void {
    const snapshot = this.snapshot.peek();
    this.connection.hint(snapshot.id).then((command) => {
      if (this.snapshot.peek() === snapshot) this.hint.value = command;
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
    this.isSending.value = false;
  }

  protected receive(snapshot: Snapshot): void {
    this.fault.value = undefined;
    this.onAnswer?.();
    this.onAnswer = undefined;
    if (snapshot.jumped) this.skip();
    if (this.queue.push(snapshot) === 1) this.drain();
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
      let logged = 0;
      const logFirst = (count: number): void => {
        this.narrate(snapshot, snapshot.events.slice(logged, count));
        logged = Math.max(logged, count);
      };
      // A fault in an animation must not keep the player from the game.
      if (!snapshot.jumped) await this.animator?.(snapshot, logFirst).catch(reportError);
      batch(() => {
        logFirst(snapshot.events.length);
        this.snapshot.value = snapshot;
        if (snapshot.info) this.info.value = snapshot.info;
      });
      queue.shift();
    }
    this.animationClock.skipping = false;
    batch(() => {
      this.isAnimating.value = false;
      this.isSending.value = false;
    });
  }

  private narrate({ view, jumped }: Snapshot, events: Snapshot['events']): void {
    const lines = events
      .flatMap((event) => this.screen.narrate(event, view) ?? [])
      .map((line) => ({ ...line, key: this.linesWritten++, ts: jumped ? undefined : Date.now() }));
    if (lines.length === 0 && !jumped) return;
    this.log.value = [...(jumped ? [] : this.log.peek()), ...lines].slice(-MAX_LOG_LENGTH);
  }
}
