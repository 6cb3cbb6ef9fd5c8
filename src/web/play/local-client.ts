import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { proxy, type Remote } from 'comlink';
import { messageOf } from '../../engine/errors.ts';
import type { MatchInfo } from '../../engine/snapshot.ts';
import { HUMAN } from '../../engine/snapshot.ts';
import { Stopwatch } from '../../engine/util/stopwatch.ts';
import { playSound } from '../../kit/sound.ts';
import type { PixiStage } from '../../kit/stage/stage.ts';
import type {
  Animator,
  GameScreen,
  LogLine,
  MatchClient,
  Preview,
  ScoredMatch,
  Snapshot,
} from '../../kit/table.ts';
import { Timeline } from '../../kit/timeline.ts';
import { type Address, keyOf } from '../../session/address.ts';
import type { OverlayService } from '../../session/overlay/service.ts';
import type { Session } from '../../session/room.ts';
import { countsForScores } from '../../session/scoring.ts';
import { patchView, type ViewDiff } from '../../session/view-diff.ts';
import type { Listener } from '../../worker/service.ts';
import { remark, warn } from '../notices.tsx';
import { simulation } from '../simulation.ts';
import { listStored } from '../stored.ts';
import { isOverlayOpen } from './overlay-switch.ts';

const MAX_LOG_LENGTH = 300;

/** Why the open match is not being saved. */
export const saveTrouble = signal<string | undefined>(undefined);

/** The id of the match in which another tab has got ahead, until a move is made here again. */
export const overtaken = signal<string | undefined>(undefined);
/** Rises when the open match must be read from the store again. */
export const reopenings = signal(0);

/** The page's end of a match: it queues the worker's snapshots and shows them one at a time. */
export class LocalClient implements MatchClient {
  readonly facts: Signal<MatchInfo>;
  readonly stage = signal<PixiStage | undefined>(undefined);
  /** What the rules or a bot threw at the last command. */
  readonly fault = signal<string | undefined>(undefined);
  readonly isPaused: Signal<boolean>;
  /** The place in the log that the worker is winding to. */
  readonly sought = signal<number | undefined>(undefined);
  readonly timeline = new Timeline();
  /** From a person's command to the snapshot that answers it. */
  readonly answerClock = new Stopwatch(performance);
  readonly snapshot: Signal<Snapshot>;
  /** The latest snapshot as it came from the worker, once one has. */
  lastSent: Snapshot | undefined;
  readonly log = signal<(LogLine & { key: number })[]>([]);
  readonly hint = signal<string | undefined>(undefined);
  readonly isAnimating = signal(false);
  readonly canAct: ReadonlySignal<boolean> = computed(
    () => !this.isAnimating.value && this.snapshot.value.legal.length > 0,
  );
  /** The first is the one being acted out. */
  private readonly queue: Snapshot[] = [];
  private animator: Animator<unknown, unknown> | undefined;
  private onAnswer: (() => void) | undefined;
  private lastView: unknown;
  private linesWritten = 0;
  /** Rises to call off the driver that is running. */
  private errand = 0;
  private opening: Promise<Remote<OverlayService>> | undefined;

  private constructor(
    readonly address: Address,
    readonly isReplay: boolean,
    readonly screen: GameScreen,
    readonly session: Remote<Session>,
    first: Snapshot,
  ) {
    this.snapshot = signal(first);
    this.facts = signal(first.info as MatchInfo);
    // Bots must not run away from a designer who has just made a branch, nor race another tab.
    const waits = isOverlayOpen.peek() || overtaken.peek() === keyOf(address);
    this.isPaused = signal(waits && !this.hasHuman);
    this.narrate(first);
  }

  static async open(
    address: Address,
    isReplay: boolean,
    screen: Promise<GameScreen>,
  ): Promise<LocalClient> {
    let first: Snapshot | undefined;
    // The worker says nothing more until the table exists and has made its first call.
    const listener: Listener = {
      opened(warning, snapshot) {
        if (warning !== undefined) warn(warning);
        first = snapshot;
      },
      show: (snapshot) => client.receive(snapshot),
      saved(trouble) {
        saveTrouble.value = trouble;
      },
      overtaken() {
        overtaken.value = keyOf(address);
        reopenings.value++;
      },
      fail: (message) => client.fail(message),
    };
    saveTrouble.value = undefined;
    const [loaded, session] = await Promise.all([
      screen,
      simulation().open(address, isReplay, proxy(listener)),
    ]);
    const client: LocalClient = new LocalClient(
      address,
      isReplay,
      loaded,
      session,
      first as Snapshot,
    );
    return client;
  }

  get players(): readonly string[] {
    return this.facts.value.players;
  }

  get hasHuman(): boolean {
    return this.players.includes(HUMAN);
  }

  get scoredAs(): MatchClient['scoredAs'] {
    const { seed, match } = this.address;
    // A game that is not being saved may have been looked into in another tab.
    const isOwn = !this.isReplay && saveTrouble.value === undefined;
    return isOwn && countsForScores(this.address, this.facts.value) ? { seed, match } : undefined;
  }

  async storedScores(): Promise<ScoredMatch[]> {
    // Where storage is blocked, the table says so already.
    const matches = await listStored().catch(() => []);
    return matches.flatMap(({ address: { game, seed, match }, score }) =>
      game === this.address.game && score ? { seed, match, ...score } : [],
    );
  }

  /** The worker's end of the timeline and the overlay. */
  desk(): Promise<Remote<OverlayService>> {
    if (this.opening === undefined) {
      this.opening = this.session.desk();
      this.opening.catch(warn);
    }
    return this.opening;
  }

  step(): void {
    this.session.step().catch((error) => this.fail(error));
  }

  /** If it was a view that threw, the match is ahead of the screen, so that catches up first. */
  tryAgain(): void {
    this.fault.value = undefined;
    this.session.jump().then(
      () => (this.hasHuman ? this.session.runBots() : this.step()),
      (error) => this.fail(error),
    );
  }

  pause(isPaused: boolean): void {
    this.isPaused.value = isPaused;
    this.session.hold(isPaused).catch(warn);
  }

  /** While the worker is at it, only the last of many wishes is kept. */
  async seek(target: number): Promise<void> {
    const isSeeking = this.sought.peek() !== undefined;
    this.sought.value = target;
    // Back in the present, a person plays on.
    this.pause(target < this.snapshot.peek().length || !this.hasHuman);
    if (isSeeking) return;
    for (let reached = -1; reached !== this.sought.peek(); ) {
      reached = this.sought.peek() as number;
      await this.session.seek(reached).catch(warn);
    }
    this.sought.value = undefined;
  }

  animateWith(animator: Animator<unknown, unknown> | undefined): void {
    this.animator = animator;
    // Bots that move first wait for the board, or their moves would never be seen.
    if (animator !== undefined) this.session.runBots();
  }

  submit(commands: readonly string[]): void {
    if (!this.canAct.peek()) return;
    this.onAnswer = this.answerClock.start();
    this.session.submit(this.snapshot.peek().id, commands).then(
      (refusal) => {
        if (refusal === undefined) return;
        this.onAnswer = undefined;
        this.refuse(refusal);
      },
      (error) => this.fail(error),
    );
  }

  async drive(order: string): Promise<string> {
    const errand = ++this.errand;
    for (let isFirst = true; errand === this.errand; isFirst = false) {
      const { id } = this.snapshot.peek();
      const reason = await this.session.drive(id, isFirst ? order : undefined).catch((error) => {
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

  private fail(cause: unknown): void {
    this.fault.value = messageOf(cause);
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

  private receive(sent: Snapshot<ViewDiff>): void {
    const snapshot = { ...sent, view: patchView(sent.view, this.lastView) };
    this.lastView = snapshot.view;
    this.lastSent = sent;
    this.fault.value = undefined;
    this.onAnswer?.();
    this.onAnswer = undefined;
    if (snapshot.jumped) this.skip();
    else if (!this.hasHuman || this.players[snapshot.mover] === HUMAN) overtaken.value = undefined;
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
      batch(() => {
        this.snapshot.value = snapshot;
        if (snapshot.info) this.facts.value = snapshot.info;
      });
      queue.shift();
    }
    this.timeline.skipping = false;
    this.isAnimating.value = false;
  }

  private narrate({ events, view, jumped }: Snapshot): void {
    const lines = events
      .flatMap((event) => this.screen.narrate(event, view) ?? [])
      .map((line) => ({ ...line, key: this.linesWritten++, ts: jumped ? undefined : Date.now() }));
    this.log.value = [...(jumped ? [] : this.log.peek()), ...lines].slice(-MAX_LOG_LENGTH);
  }
}
