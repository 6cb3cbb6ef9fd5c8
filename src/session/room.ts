import { type ProxyMarked, proxy, transfer } from 'comlink';
import { changesIn } from '../engine/content/load.ts';
import type { Driver } from '../engine/driver.ts';
import { knownName, messageOf } from '../engine/errors.ts';
import { eventsFor, type Journal } from '../engine/events.ts';
import { type History, isRefusal } from '../engine/history/history.ts';
import { saveText, writeSave } from '../engine/history/save.ts';
import { MatchObserver } from '../engine/observer.ts';
import type { MatchInfo, Preview, Snapshot } from '../engine/snapshot.ts';
import { HUMAN } from '../engine/snapshot.ts';
import { NONE, type Seat } from '../engine/state/fields.ts';
import { Stopwatch } from '../engine/util/stopwatch.ts';
import type { Address } from './address.ts';
import type { OverlayService } from './overlay/service.ts';
import { diffView, type ViewDiff } from './view-diff.ts';

/** How many entries' events refill the log after a jump. */
const ENTRIES_RETOLD = 120;
const HINT_BOT = 'hard';

export interface Audience {
  show(snapshot: Snapshot<ViewDiff>): void;
  /** Stores whatever has changed. Resolves, in the order of the calls, when that may be shown. */
  store(): Promise<void>;
  fail(message: string): void;
  /** Gives a branch of the match an address of its own. */
  adopt(branch: History, players: readonly string[]): Address;
}

/** Lets the page's calls in between one bot command and the next. */
function breathe(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

/** One open match: it plays the bots and tells the page only what the viewing seat may know. */
export class Session {
  readonly observer: MatchObserver;
  readonly clocks = {
    command: new Stopwatch(performance),
    bot: new Stopwatch(performance),
    snapshot: new Stopwatch(performance),
  };
  /** The seat through whose eyes a designer has chosen to look. */
  eyes: Seat | undefined;
  isOpen = true;
  private viewer: Seat;
  private id = 0;
  private isHeld = false;
  private lastView: unknown;
  private driver: Driver | undefined;

  constructor(
    readonly history: History,
    public players: readonly string[],
    /** The match is wound through its log, and never played on. */
    private readonly isReplay: boolean,
    readonly audience: Audience,
  ) {
    this.observer = new MatchObserver(history.match);
    this.viewer = players.indexOf(HUMAN);
  }

  /** The snapshot to open with. Bots hold off until the page calls `runBots`. */
  first(): Snapshot {
    this.history.seek(this.isReplay ? 0 : this.history.log.length);
    return this.snapshotOf(this.history.recent(ENTRIES_RETOLD), true);
  }

  /** From here on nothing is played or shown. */
  close(): void {
    this.isOpen = false;
  }

  /** The designer's tools, which are fetched only now. */
  async desk(): Promise<OverlayService & ProxyMarked> {
    return proxy(await (await import('./overlay/service.ts')).OverlayService.open(this));
  }

  /** Returns why a command was refused. One made for an older snapshot is dropped. */
  submit(id: number, commands: readonly string[]): string | undefined {
    const { history } = this;
    const { seat } = history.match;
    if (id !== this.id || !this.awaitsHuman) return undefined;
    let refusal: string | undefined;
    for (const text of commands) {
      // An earlier command may have ended the turn; the rest must not fall on somebody else's.
      if (history.match.seat !== seat) break;
      const outcome = this.clocks.command.time(() => history.submit(text));
      if (isRefusal(outcome)) {
        refusal = outcome.message;
        break;
      }
      this.played(outcome);
    }
    this.runBots();
    return refusal;
  }

  /**
   * Plays one command of a new order, or else of the last one. The page asks for each, so nothing
   * is played that a key has already called off. Returns why it has stopped, once it has.
   */
  drive(id: number, order: string | undefined): string | undefined {
    const { history } = this;
    if (id !== this.id || !this.awaitsHuman) return '';
    if (order !== undefined) {
      const [name, ...words] = order.split(' ');
      const { drivers = {} } = history.game;
      this.driver = drivers[knownName('order', name, Object.keys(drivers))](history.match, words);
    }
    const next = this.driver?.() ?? '';
    if (typeof next === 'string') return next;
    this.played(this.clocks.command.time(() => history.play(next)));
    this.runBots();
    return undefined;
  }

  preview(id: number, commands: readonly string[]): Preview | undefined {
    return id === this.id && this.awaitsHuman
      ? this.observer.preview(this.viewer, commands)
      : undefined;
  }

  hint(id: number): string | undefined {
    const { match, game } = this.history;
    if (id !== this.id || !this.awaitsHuman) return undefined;
    return match.write(this.observer.choose(game.bots[HINT_BOT]));
  }

  undo(id: number): void {
    if (id !== this.id || !this.canUndo) return;
    this.history.truncate(this.history.undoTarget(this.lastMover));
    this.jump();
  }

  /** One more entry of a log that is wound back, or one more command of a bot. */
  step(): void {
    const { history } = this;
    if (history.isRewound) {
      const isEdit = typeof history.log[history.at] !== 'string';
      const journal = history.forward();
      if (isEdit) this.jump();
      else this.publish([journal], false);
    } else if (this.isBotDue) this.playAutomatic();
  }

  seek(at: number): void {
    const { history } = this;
    history.seek(Math.max(0, Math.min(history.log.length, at)));
    this.jump();
  }

  /** While held, a bot plays only when it is told to `step`. */
  hold(isHeld: boolean): void {
    this.isHeld = isHeld;
    this.runBots();
  }

  exportSave(): string {
    return saveText(writeSave(this.history, this.players));
  }

  /** Whether a change here would have to go into a branch, so that the match keeps its future. */
  get isPast(): boolean {
    return this.isReplay || this.history.isRewound;
  }

  /** Shows the match as it now stands, with nothing to act out. */
  jump(): void {
    this.publish(this.history.recent(ENTRIES_RETOLD), true);
  }

  played(journal: Journal): void {
    this.publish([journal], false);
  }

  /** With a person at the table, bots play on at once; with none, the page asks for each step. */
  async runBots(): Promise<void> {
    const isDue = (): boolean => this.isBotDue && !this.isHeld && this.players.includes(HUMAN);
    try {
      while (isDue()) {
        // A bot that began to think now would keep the last command from being stored and shown.
        await this.audience.store();
        await breathe();
        if (isDue()) this.playAutomatic();
      }
    } catch (error) {
      this.audience.fail(messageOf(error));
    }
  }

  private get isBotDue(): boolean {
    return this.isOpen && !this.isPast && !this.history.match.over && !this.awaitsHuman;
  }

  private get awaitsHuman(): boolean {
    const { match } = this.history;
    if (!this.isOpen || this.isPast || this.players[match.seat] !== HUMAN) return false;
    // On a shared screen, passing at once for whoever has no card would show who has one.
    return this.isHotSeat || match.forced() === NONE;
  }

  private get isHotSeat(): boolean {
    return this.players.indexOf(HUMAN) < this.players.lastIndexOf(HUMAN);
  }

  private get lastMover(): Seat {
    return this.history.entryInfo[this.history.at - 1]?.seat ?? NONE;
  }

  private get canUndo(): boolean {
    const seat = this.lastMover;
    return (
      this.awaitsHuman && this.players[seat] === HUMAN && this.history.undoTarget(seat) !== NONE
    );
  }

  private playAutomatic(): void {
    const { history, clocks, observer } = this;
    const bot = history.game.bots[this.players[history.match.seat]];
    const command = clocks.bot.time(() => observer.commandOf(bot));
    this.played(clocks.command.time(() => history.play(command)));
  }

  private publish(journals: readonly Journal[], jumped: boolean): void {
    // First, so that a view that throws cannot lose the command.
    const stored = this.audience.store();
    const snapshot = this.clocks.snapshot.time(() => this.snapshotOf(journals, jumped));
    const view = diffView(snapshot.view, this.lastView);
    const buffers = Object.values(view.parts)
      .filter(ArrayBuffer.isView)
      .map(({ buffer }) => buffer);
    this.lastView = snapshot.view;
    stored
      .then(() => this.isOpen && this.audience.show(transfer({ ...snapshot, view }, buffers)))
      .catch((error) => this.audience.fail(messageOf(error)));
  }

  facts(): MatchInfo {
    const { match, tampering } = this.history;
    return {
      players: this.players,
      changes: changesIn(match.content),
      revision: match.state.match.revision,
      tampering: [...tampering],
    };
  }

  private snapshotOf(journals: readonly Journal[], jumped: boolean): Snapshot {
    const { match, at, log } = this.history;
    if (this.awaitsHuman) this.viewer = match.seat;
    const viewer = this.eyes ?? this.viewer;
    const isAsked = this.awaitsHuman && viewer === match.seat;
    return {
      id: ++this.id,
      view: this.observer.view(viewer),
      viewer,
      seat: match.seat,
      mover: jumped ? NONE : this.lastMover,
      legal: isAsked ? match.legal().map((command) => match.write(command)) : [],
      events: journals.flatMap((journal) =>
        eventsFor(journal, this.eyes ?? (this.isHotSeat ? NONE : viewer)),
      ),
      jumped,
      info: jumped ? this.facts() : undefined,
      canUndo: this.canUndo,
      at,
      length: log.length,
      ending: match.over ? { winners: match.winners, hash: match.hash() } : undefined,
    };
  }
}
