import { InputError } from '../errors.ts';
import { type RecordedEvents, recordEvents } from '../events.ts';
import type { Command } from '../flow/commands.ts';
import type { Reason } from '../flow/verbs.ts';
import type { Game } from '../game.ts';
import type { Match } from '../match.ts';
import { blankMatch, type Setup } from '../setup.ts';
import type { Tampering } from '../snapshot.ts';
import type { BaseState } from '../state/declaration.ts';
import { NONE, type Seat } from '../state/fields.ts';
import { checkPlayable, type Edit, edited, forLog } from './edits.ts';
import { type EntryKind, playForKind } from './undo.ts';

/** An accepted command as text, or a designer's edit. */
export type LogEntry = string | Edit;

interface Checkpoint {
  readonly at: number;
  readonly bytes: Uint8Array;
  readonly hash: string;
}

/** What is known of an entry. */
export interface EntryInfo {
  /** `NONE` for an edit. */
  readonly seat: Seat;
  /** It is worked out only when somebody asks whether the entry can be undone. */
  kind: EntryKind | undefined;
}

const MAX_CHECKPOINTS = 64;
/** A very large state keeps fewer. */
const MAX_CHECKPOINT_BYTES = 128_000_000;
const FIRST_SPACING = 16;

export function isRefusal(outcome: RecordedEvents | Reason): outcome is Reason {
  return 'message' in outcome;
}

/** A match with its log: it can be played on, edited, undone and rewound to any point. */
export class History<State extends BaseState = BaseState> {
  readonly match: Match<State>;
  readonly log: LogEntry[] = [];
  readonly entryInfo: EntryInfo[] = [];
  /** What the set-up reported, up to the first prompt. */
  readonly opening: RecordedEvents;
  /** How many entries of the log lie behind the match. */
  at = 0;
  /** Logs from saves that the present rules no longer replay. They are kept, never read. */
  earlier: unknown[] = [];
  readonly tampering = new Set<Tampering>();
  /** Whether the match is over at the end of the log, wherever it is rewound to. */
  isFinished: boolean;
  /** Rises whenever entries are dropped, so that what was worked out from the log can be too. */
  truncations = 0;
  /** Is told of each command before it is played, and may throw to keep it from that. */
  beforePlay: ((match: Match, command: Command) => void) | undefined;
  private checkpoints: Checkpoint[] = [];
  private spacing: number;
  private scratch: Match<State> | undefined;

  constructor(
    readonly game: Game<State>,
    readonly setup: Setup,
  ) {
    // Stored pages make each checkpoint that much dearer.
    this.spacing = FIRST_SPACING * (1 + (game.declaration.pages?.count ?? 0));
    this.match = blankMatch(game, setup);
    this.opening = recordEvents(this.match.state, () => this.match.start(setup));
    this.isFinished = this.match.over;
    this.keepCheckpoint();
  }

  get isRewound(): boolean {
    return this.at < this.log.length;
  }

  /** The seat whose command led to this point; `NONE` at the start and after an edit. */
  get lastMover(): Seat {
    return this.entryInfo[this.at - 1]?.seat ?? NONE;
  }

  /** The hash at a few places in the log, by the number of entries behind each. */
  get hashes(): Record<number, string> {
    return Object.fromEntries(this.checkpoints.map(({ at, hash }) => [at, hash]));
  }

  /** Plays a command given as text. If the match was rewound, the old future is dropped. */
  submit(text: string): RecordedEvents | Reason {
    const command = this.match.read(text);
    return typeof command === 'number' ? this.play(command) : command;
  }

  play(command: Command): RecordedEvents {
    const { match } = this;
    const { seat, state } = match;
    const text = match.write(command);
    this.beforePlay?.(match, command);
    let recorded: RecordedEvents;
    try {
      recorded = recordEvents(state, () => match.play(command));
    } catch (error) {
      // The rules stopped halfway, so go back to the last good state.
      this.seek(this.at);
      throw error;
    }
    this.append(text, { seat, kind: undefined });
    return recorded;
  }

  edit(typed: Edit): void {
    this.applyEdit(forLog(this.match, this.setup, typed));
  }

  private applyEdit(edit: Edit): void {
    const trial = edited(this.match, this.setup, edit);
    checkPlayable(trial);
    this.match.copy(trial);
    this.tampering.add('edited');
    this.append(edit, { seat: NONE, kind: 'final' });
  }

  /** Plays an entry from a file, refusing it as bad input if it is not legal. */
  enter(entry: LogEntry): RecordedEvents {
    if (typeof entry !== 'string')
      return recordEvents(this.match.state, () => this.applyEdit(entry));
    const command = this.match.read(entry);
    if (typeof command === 'number') return this.play(command);
    throw new InputError(`"${entry}" is refused: ${command.message}`);
  }

  /**
   * The length to `truncate` to in order to take back the seat's last choice; or `NONE` if anything
   * has been rolled, shown to any seat, reacted to or done by another seat since.
   */
  undoTarget(seat: Seat): number {
    if (this.game.hasNoUndo) return NONE;
    for (let index = this.at - 1; this.entryInfo[index]?.seat === seat; index--) {
      const kind = this.kindOf(index);
      if (kind !== 'forced') return kind === 'choice' ? index : NONE;
    }
    return NONE;
  }

  /** Rewinds the match and forgets the later entries. */
  truncate(length: number): void {
    this.seek(length);
    this.dropFuture();
  }

  /** Moves the match to just after entry `target`, keeping the log. */
  seek(target: number): void {
    this.seekOn(this.match, target);
    this.at = target;
  }

  /** Puts the match, or a fork of it, just after entry `target`. It stands at `from`, if that is known. */
  seekOn(match: Match<State>, target: number, from = NONE): void {
    const checkpoint = this.checkpoints.findLast(({ at }) => at <= target) as Checkpoint;
    const isOnTheWay = from >= checkpoint.at && from <= target;
    if (!isOnTheWay) {
      match.revisions = this.match.revisions;
      match.restore(checkpoint.bytes);
    }
    for (let at = isOnTheWay ? from : checkpoint.at; at < target; at++) this.redo(match, at);
  }

  /** Plays entry `index`, counted from 0, on a match that stands just before it. */
  replayEntry(match: Match<State>, index: number): RecordedEvents {
    return recordEvents(match.state, () => this.redo(match, index));
  }

  /** A history of its own that ends where this one stands. */
  branch(): History<State> {
    const branch = new History(this.game, this.setup);
    branch.match.copy(this.match);
    for (const [index, entry] of this.log.slice(0, this.at).entries()) {
      branch.log.push(entry);
      branch.entryInfo.push(this.entryInfo[index]);
    }
    for (const kind of this.tampering) branch.tampering.add(kind);
    if (this.isRewound) branch.tampering.add('rewound');
    const { at, earlier, spacing, match } = this;
    const checkpoints = this.checkpoints.filter((kept) => kept.at <= at);
    return Object.assign(branch, { at, earlier, spacing, checkpoints, isFinished: match.over });
  }

  /** Plays the next entry of a log that was rewound. */
  forward(): RecordedEvents {
    return this.replayEntry(this.match, this.at++);
  }

  /** What the last `count` entries reported, oldest first. */
  recent(count: number): RecordedEvents[] {
    const end = this.at;
    this.seek(Math.max(0, end - count));
    const recordings = this.at === 0 ? [this.opening] : [];
    while (this.at < end) recordings.push(this.forward());
    return recordings;
  }

  private kindOf(index: number): EntryKind {
    const info = this.entryInfo[index];
    if (info.kind === undefined) {
      this.scratch ??= this.match.fork();
      this.seekOn(this.scratch, index);
      info.kind = playForKind(
        this.scratch,
        this.scratch.read(this.log[index] as string) as Command,
      );
    }
    return info.kind;
  }

  private redo(match: Match<State>, index: number): void {
    const entry = this.log[index];
    if (typeof entry === 'string') match.play(match.read(entry) as Command);
    else match.copy(edited(match, this.setup, entry));
  }

  private dropFuture(): void {
    this.isFinished = this.match.over;
    if (!this.isRewound) return;
    this.truncations++;
    this.log.length = this.at;
    this.entryInfo.length = this.at;
    this.checkpoints = this.checkpoints.filter(({ at }) => at <= this.at);
  }

  private append(entry: LogEntry, info: EntryInfo): void {
    this.dropFuture();
    this.log.push(entry);
    this.entryInfo.push(info);
    if (++this.at % this.spacing === 0) this.keepCheckpoint();
  }

  /** Checkpoints thin out as the log grows, so their memory is bounded. */
  private keepCheckpoint(): void {
    const { match, at } = this;
    this.checkpoints.push({ at, bytes: match.arena.bytes.slice(), hash: match.hash() });
    const most = Math.min(MAX_CHECKPOINTS, MAX_CHECKPOINT_BYTES / match.arena.bytes.length);
    if (this.checkpoints.length <= most) return;
    this.spacing *= 2;
    this.checkpoints = this.checkpoints.filter((kept) => kept.at % this.spacing === 0);
  }
}
