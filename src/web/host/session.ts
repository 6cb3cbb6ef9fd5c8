import { transfer } from 'comlink';
import type { Driver } from '../../engine/driver.ts';
import { knownName, messageOf } from '../../engine/errors.ts';
import { eventsFor, type Journal } from '../../engine/events.ts';
import { type History, isRefusal } from '../../engine/history/history.ts';
import { saveText, writeSave } from '../../engine/history/save.ts';
import { Lookout } from '../../engine/lookout.ts';
import type { Preview, Snapshot } from '../../engine/snapshot.ts';
import { NONE, type Seat } from '../../engine/state/fields.ts';
import { HUMAN } from '../../kit/table.ts';

/** How many entries' events refill the log after a jump. */
const ENTRIES_RETOLD = 120;
const HINT_BOT = 'hard';

export interface Audience {
  show(snapshot: Snapshot): void;
  /** The match has changed and should be saved. */
  changed(): void;
  fail(message: string): void;
}

/** Lets the page's calls in between one bot command and the next. */
export function breathe(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

/** One open match: it plays the bots and tells the page only what the viewing seat may know. */
export class Session {
  private readonly lookout: Lookout;
  private viewer: Seat;
  private id = 0;
  private isOpen = true;
  private driver: Driver | undefined;

  constructor(
    private readonly history: History,
    private readonly players: readonly string[],
    /** The match is wound through its log, and never played on. */
    private readonly isReplay: boolean,
    private readonly audience: Audience,
  ) {
    this.lookout = new Lookout(history.match);
    this.viewer = players.indexOf(HUMAN);
  }

  /** The snapshot to open with. Bots hold off until the page calls `runBots`. */
  first(): Snapshot {
    if (this.isReplay) this.history.seek(0);
    return this.snapshotOf(this.history.recent(ENTRIES_RETOLD), true);
  }

  close(): void {
    this.isOpen = false;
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
      const outcome = history.submit(text);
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
    if (!this.isOpen || id !== this.id || !this.awaitsHuman) return '';
    if (order !== undefined) {
      const [name, ...words] = order.split(' ');
      const { drivers = {} } = history.game;
      this.driver = drivers[knownName('order', name, Object.keys(drivers))](history.match, words);
    }
    const next = this.driver?.() ?? '';
    if (typeof next === 'string') return next;
    this.played(history.play(next));
    this.runBots();
    return undefined;
  }

  preview(id: number, commands: readonly string[]): Preview | undefined {
    return id === this.id && this.awaitsHuman
      ? this.lookout.preview(this.viewer, commands)
      : undefined;
  }

  hint(id: number): string | undefined {
    const { match, game } = this.history;
    if (id !== this.id || !this.awaitsHuman) return undefined;
    return match.write(this.lookout.choose(game.bots[HINT_BOT]));
  }

  undo(id: number): void {
    if (id !== this.id || !this.canUndo) return;
    this.history.truncate(this.history.undoTarget(this.lastMover));
    this.seek(this.history.at);
    this.audience.changed();
  }

  /** One more command of a replay, or of a game between bots. */
  step(): void {
    const { history } = this;
    if (this.isReplay && history.at < history.log.length) this.publish([history.forward()], false);
    else if (!this.isReplay && !history.match.over && !this.awaitsHuman) this.playAutomatic();
  }

  seek(at: number): void {
    const { history } = this;
    if (this.isReplay) history.seek(Math.max(0, Math.min(history.log.length, at)));
    this.publish(history.recent(ENTRIES_RETOLD), true);
  }

  exportSave(): string {
    return saveText(writeSave(this.history, this.players));
  }

  private get awaitsHuman(): boolean {
    const { match } = this.history;
    if (this.isReplay || this.players[match.seat] !== HUMAN) return false;
    // On a shared screen, passing at once for whoever has no card would show who has one.
    return this.isHotSeat || match.forced() === NONE;
  }

  private get isHotSeat(): boolean {
    return this.players.indexOf(HUMAN) < this.players.lastIndexOf(HUMAN);
  }

  private get lastMover(): Seat {
    return this.history.marks[this.history.at - 1]?.seat ?? NONE;
  }

  private get canUndo(): boolean {
    const seat = this.lastMover;
    return (
      this.awaitsHuman && this.players[seat] === HUMAN && this.history.undoTarget(seat) !== NONE
    );
  }

  private playAutomatic(): void {
    const { match, game } = this.history;
    this.played(this.history.play(this.lookout.commandOf(game.bots[this.players[match.seat]])));
  }

  /** With a person at the table, bots play on at once; with none, the page asks for each step. */
  async runBots(): Promise<void> {
    if (this.isReplay || !this.players.includes(HUMAN)) return;
    const isDue = (): boolean => this.isOpen && !this.history.match.over && !this.awaitsHuman;
    try {
      while (isDue()) {
        await breathe();
        if (isDue()) this.playAutomatic();
      }
    } catch (error) {
      this.audience.fail(messageOf(error));
    }
  }

  private played(journal: Journal): void {
    this.publish([journal], false);
    this.audience.changed();
  }

  private publish(journals: readonly Journal[], jumped: boolean): void {
    const snapshot = this.snapshotOf(journals, jumped);
    const grids = Object.values(snapshot.view as object).filter(ArrayBuffer.isView);
    this.audience.show(
      transfer(
        snapshot,
        grids.map(({ buffer }) => buffer),
      ),
    );
  }

  private snapshotOf(journals: readonly Journal[], jumped: boolean): Snapshot {
    const { match, at, log } = this.history;
    const { awaitsHuman } = this;
    if (awaitsHuman) this.viewer = match.seat;
    return {
      id: ++this.id,
      view: this.lookout.view(this.viewer),
      viewer: this.viewer,
      seat: match.seat,
      mover: jumped ? NONE : this.lastMover,
      legal: awaitsHuman ? match.legal().map((command) => match.write(command)) : [],
      events: journals.flatMap((journal) =>
        eventsFor(journal, this.isHotSeat ? NONE : this.viewer),
      ),
      jumped,
      canUndo: this.canUndo,
      at,
      length: log.length,
      ending: match.over ? { winners: match.winners, hash: match.hash() } : undefined,
    };
  }
}
