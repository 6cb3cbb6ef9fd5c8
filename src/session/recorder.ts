import type { History } from '../engine/history/history.ts';
import { saveText, writeSave } from '../engine/history/save.ts';
import type { MatchChange, MatchStore, MatchSummary } from './store.ts';
import { withTimeout } from './timeout.ts';

/** Commands on their own depend on the rules, which an update may change; a whole save does not. */
export const MAX_COMMANDS_BETWEEN_SAVES = 500;
export const IDLE_MS_BEFORE_SAVE = 5000;

export interface RecordedMatch {
  readonly id: string;
  readonly history: History;
  /** Seats can change hands in the course of a match. */
  players(): readonly string[];
  summary(): MatchSummary;
}

export interface RecorderListener {
  /** The store has failed or does not answer, so what is shown from now on is not in it. */
  storeFailed(cause: unknown): void;
  /** The store holds the whole match again. */
  storeRecovered(): void;
  /** Another writer has changed the match. Nothing more will be stored. */
  collided(loss: { readonly isAnyShownUnstored: boolean }): void;
}

/** How far a history had come. While `lineage` stays the same, its log has only grown. */
interface Progress {
  readonly length: number;
  readonly lineage: string;
}

/** Keeps one match in a store: commands as they come, and a whole save for any other change. */
export class Recorder {
  private stored: Progress | undefined;
  private commandsSinceSave = 0;
  private writes = Promise.resolve();
  private waits = Promise.resolve();
  private isFailing = false;
  private hasCollided = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly store: MatchStore,
    private readonly match: RecordedMatch,
    /** The number of the last change that was read from the store, or 0. */
    private sequence: number,
    private readonly listener: RecorderListener,
  ) {}

  /** The match as it stands needs no writing: it came from the store, or nothing has been played. */
  skip(): void {
    this.stored = this.progress();
  }

  /**
   * Resolves, in the order of the calls, once the match as it now stands may be shown: it is in the
   * store, or the listener knows why not. What is played during one write shares the next.
   */
  record(): Promise<void> {
    const written = this.enqueue(() => this.write());
    this.waits = this.waits.then(() =>
      this.isFailing ? undefined : withTimeout(written).catch((cause) => this.fail(cause)),
    );
    return this.waits;
  }

  /** Play goes on without waiting for the store, until a write gets through. */
  fail(cause: unknown): void {
    this.isFailing = true;
    this.listener.storeFailed(cause);
  }

  private enqueue(work: () => Promise<void>): Promise<void> {
    this.writes = this.writes.then(work).catch((cause) => this.fail(cause));
    return this.writes;
  }

  private progress(): Progress {
    const { log, truncations: cuts, tampering } = this.match.history;
    return {
      length: log.length,
      lineage: JSON.stringify([cuts, this.match.players(), [...tampering]]),
    };
  }

  private get isBehind(): boolean {
    const { length, lineage } = this.progress();
    return length !== this.stored?.length || lineage !== this.stored.lineage;
  }

  /** The commands since the last write, if they are all that has changed. */
  private newCommands(): string[] | undefined {
    const { stored, sequence } = this;
    const { log, isFinished } = this.match.history;
    if (sequence === 0 || isFinished || stored?.lineage !== this.progress().lineage)
      return undefined;
    const entries = log.slice(stored.length);
    return entries.every((entry) => typeof entry === 'string') ? entries : undefined;
  }

  private save(): string {
    return saveText(writeSave(this.match.history, this.match.players()));
  }

  private async write(): Promise<void> {
    if (this.hasCollided || !this.isBehind) return;
    const commands = this.newCommands();
    // Commands are also refused for a match that has been deleted, which a save brings back.
    const isStored =
      (commands && (await this.append({ commands }))) || (await this.append({ save: this.save() }));
    if (!isStored) {
      this.hasCollided = true;
      this.listener.collided({ isAnyShownUnstored: this.isFailing });
    } else if (this.isFailing && !this.isBehind) {
      this.isFailing = false;
      this.listener.storeRecovered();
    }
  }

  private async append(change: MatchChange): Promise<boolean> {
    const { store, match } = this;
    const progress = this.progress();
    if (!(await store.append(match.id, this.sequence + 1, change, match.summary()))) return false;
    this.sequence++;
    this.stored = progress;
    this.commandsSinceSave = 'save' in change ? 0 : this.commandsSinceSave + change.commands.length;
    this.planCompaction();
    return true;
  }

  private planCompaction(): void {
    clearTimeout(this.timer);
    if (this.commandsSinceSave === 0) return;
    const delay = this.commandsSinceSave < MAX_COMMANDS_BETWEEN_SAVES ? IDLE_MS_BEFORE_SAVE : 0;
    this.timer = setTimeout(() => this.enqueue(() => this.compact()), delay);
  }

  private async compact(): Promise<void> {
    if (this.isBehind) return;
    this.commandsSinceSave = 0;
    // If there is no room for it, the commands are still there and nothing is lost.
    await this.store.compact(this.match.id, this.sequence, this.save()).catch(() => undefined);
  }
}
