import { changesIn } from '../engine/content/load.ts';
import type { Driver } from '../engine/driver.ts';
import { knownName, messageOf } from '../engine/errors.ts';
import { eventsFor, type RecordedEvents } from '../engine/events.ts';
import { type History, isRefusal } from '../engine/history/history.ts';
import { MatchObserver } from '../engine/observer.ts';
import {
  HUMAN,
  type MatchInfo,
  type Preview,
  peopleIn,
  type Snapshot,
} from '../engine/snapshot.ts';
import { NONE, type Seat } from '../engine/state/fields.ts';
import { Stopwatch } from '../engine/util/stopwatch.ts';
import { Connection } from './connection.ts';
import { Recorder, type RecorderListener } from './recorder.ts';
import type { MatchStore, MatchSummary } from './store.ts';
import { summaryOf } from './summary.ts';

/** How many entries' events refill a screen's log after a jump. */
const ENTRIES_AFTER_JUMP = 120;
const HINT_BOT = 'hard';

export interface RoomConfig {
  /** The match's id in the store. */
  readonly id: string;
  readonly history: History;
  /** For each seat, `HUMAN` or a bot's name. */
  readonly players: readonly string[];
  readonly store: MatchStore;
  /** The number of the last change that was read from the store, or 0. */
  readonly sequence: number;
  /** The history is not what the store would give, so it is written before anything is shown. */
  readonly needsSave?: boolean;
  /** The log is only watched, from its start, and never played on. */
  readonly isReplay?: boolean;
  /** It earns no score, however it is played. */
  readonly isUnranked?: boolean;
}

/** What whoever runs a room is told. A seat hears only through its connection. */
export interface RoomListener extends RecorderListener {
  /** A bot or the rules threw. The match stands at its last good position. */
  stopped(message: string): void;
}

export type SnapshotListener = (snapshot: Snapshot) => void;

/** What led to a snapshot: one command, to be animated, or a jump. */
interface Change {
  readonly recordings: readonly RecordedEvents[];
  readonly jumped: boolean;
}

/** Lets the connections' calls in between one bot command and the next. */
function yieldToEventLoop(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

/**
 * The one authority over a match: its history, its bots and its store. Whoever holds it can see and
 * do everything, so a player is given a `Connection` instead.
 */
export class Room {
  readonly history: History;
  readonly observer: MatchObserver;
  readonly recorder: Recorder;
  readonly stopwatches = {
    command: new Stopwatch(performance),
    bot: new Stopwatch(performance),
    snapshot: new Stopwatch(performance),
  };
  players: readonly string[];
  isOpen = true;
  /** While it is paused, a bot plays only when it is told to. */
  isPaused = false;
  /** Rises with every change, so that a call that was made for an older position can be dropped. */
  private snapshotId = 1;
  private readonly connections = new Map<Connection, SnapshotListener>();

  constructor(
    private readonly config: RoomConfig,
    private readonly listener: RoomListener,
  ) {
    const { id, history, players, store, sequence, needsSave, isReplay } = config;
    this.history = history;
    this.players = players;
    this.observer = new MatchObserver(history.match);
    history.seek(isReplay ? 0 : history.log.length);
    const match = { id, history, players: () => this.players, summary: () => this.summary() };
    this.recorder = new Recorder(store, match, sequence, listener);
    if (!needsSave) this.recorder.skip();
  }

  /** The seat `NONE` is a spectator. The listener's first snapshot is of the match as it stands. */
  connect(seat: Seat, listener: SnapshotListener): Connection {
    if (!Number.isInteger(seat) || seat < NONE || seat >= this.players.length)
      throw new Error(`This match has no seat ${seat}`);
    const connection = new Connection(this, seat);
    this.send([connection], this.lastEntries());
    this.connections.set(connection, listener);
    return connection;
  }

  disconnect(connection: Connection): void {
    this.connections.delete(connection);
  }

  /** From here on nothing is played or shown. Resolves once what was played is in the store. */
  close(): Promise<void> {
    this.isOpen = false;
    return this.recorder.record();
  }

  /** Whether a call from this connection was made for the present position. */
  isCurrent(connection: Connection, snapshotId: number): boolean {
    return this.isOpen && snapshotId === this.snapshotId && this.connections.has(connection);
  }

  /** Returns why a command was refused. */
  submit(seat: Seat, commands: readonly string[]): string | undefined {
    if (!this.isWaitingFor(seat)) return 'It is not your turn.';
    let refusal: string | undefined;
    for (const text of commands) {
      // An earlier command may have ended the turn; the rest must not fall on somebody else's.
      if (this.history.match.seat !== seat) break;
      const outcome = this.stopwatches.command.time(() => this.history.submit(text));
      if (isRefusal(outcome)) {
        refusal = outcome.message;
        break;
      }
      this.publishCommand(outcome);
    }
    this.runBots();
    return refusal;
  }

  /** A driver for an order such as `travel 4,7`. */
  startDriver(seat: Seat, order: string): Driver | undefined {
    if (!this.isWaitingFor(seat)) return undefined;
    const { game, match } = this.history;
    const { drivers = {} } = game;
    const [name, ...words] = order.split(' ');
    return drivers[knownName('order', name, Object.keys(drivers))](match, words);
  }

  /** Plays the driver's next command, or returns why it has stopped. */
  drive(seat: Seat, driver: Driver): string | undefined {
    const next = this.isWaitingFor(seat) ? driver() : '';
    return typeof next === 'string' ? next : this.submit(seat, [this.history.match.write(next)]);
  }

  preview(seat: Seat, commands: readonly string[], samples?: number): Preview | undefined {
    return this.isWaitingFor(seat) ? this.observer.preview(seat, commands, samples) : undefined;
  }

  hint(seat: Seat): string | undefined {
    const { match, game } = this.history;
    if (!this.isWaitingFor(seat)) return undefined;
    return match.write(this.observer.choose(game.bots[HINT_BOT]));
  }

  undo(seat: Seat): void {
    if (!this.canUndo(seat)) return;
    this.history.truncate(this.history.undoTarget(seat));
    this.publishJump();
  }

  /** Whether the match is being watched or is rewound, so that a change would lose its future. */
  get isPast(): boolean {
    return this.config.isReplay === true || this.history.isRewound;
  }

  /** Plays one command that no person has to choose, if one is due. */
  stepBot(): void {
    if (!this.isBotDue) return;
    const { history, stopwatches, observer } = this;
    const bot = history.game.bots[this.players[history.match.seat]];
    const command = stopwatches.bot.time(() => observer.commandOf(bot));
    this.publishCommand(stopwatches.command.time(() => history.play(command)));
  }

  /** Plays on until a person must choose. With no person in the match, each step must be asked for. */
  async runBots(): Promise<void> {
    const isDue = (): boolean => this.isBotDue && !this.isPaused && this.players.includes(HUMAN);
    try {
      while (isDue()) {
        // A bot that began to think now would keep the last command from being stored and shown.
        await this.recorder.record();
        await yieldToEventLoop();
        if (isDue()) this.stepBot();
      }
    } catch (error) {
      this.listener.stopped(messageOf(error));
    }
  }

  /** Call after one command has been played on the history. */
  publishCommand(recorded: RecordedEvents): void {
    this.snapshotId++;
    this.send([...this.connections.keys()], { recordings: [recorded], jumped: false });
  }

  /** Call after any other change to the history or the players. */
  publishJump(): void {
    this.snapshotId++;
    this.send([...this.connections.keys()], this.lastEntries());
  }

  private lastEntries(): Change {
    return { recordings: this.history.recent(ENTRIES_AFTER_JUMP), jumped: true };
  }

  /** Nothing is shown until it is stored. */
  private send(connections: readonly Connection[], change: Change): void {
    // First, so that a view that throws cannot lose the command.
    const stored = this.recorder.record();
    const snapshots = this.stopwatches.snapshot.time(() =>
      connections.map(({ seat }) => this.snapshotFor(seat, change)),
    );
    stored
      .then(() => {
        for (const [index, connection] of connections.entries())
          if (this.isOpen) this.connections.get(connection)?.(snapshots[index]);
      })
      .catch((error) => this.listener.stopped(messageOf(error)));
  }

  /** The one place where anything about the position leaves for a seat, besides previews and hints. */
  private snapshotFor(viewer: Seat, { recordings, jumped }: Change): Snapshot {
    const { match, at, log } = this.history;
    const isAsked = this.isWaitingFor(viewer);
    return {
      id: this.snapshotId,
      view: this.observer.view(viewer),
      viewer,
      currentSeat: match.seat,
      mover: jumped ? NONE : this.history.lastMover,
      legal: isAsked ? match.legal().map((command) => match.write(command)) : [],
      hasSecrets: isAsked && this.hasSeveralPeople && match.visibility.hasSecrets(viewer),
      events: recordings.flatMap((recorded) => eventsFor(recorded, viewer)),
      jumped,
      info: jumped ? this.info() : undefined,
      canUndo: this.canUndo(viewer),
      at,
      length: log.length,
      ending: match.over ? { winners: match.winners, hash: match.hash() } : undefined,
    };
  }

  private info(): MatchInfo {
    const { match, tampering } = this.history;
    return {
      players: this.players,
      seatNames: match.state.seatNames,
      isCooperative: match.game.measures.isCooperative === true,
      changes: changesIn(match.content),
      revision: match.state.match.revision,
      tampering: [...tampering],
    };
  }

  private summary(): MatchSummary {
    return summaryOf(this.history, this.players, this.config);
  }

  private get isLive(): boolean {
    return this.isOpen && !this.isPast && !this.history.match.over;
  }

  private get hasSeveralPeople(): boolean {
    return peopleIn(this.players).length > 1;
  }

  private get isBotDue(): boolean {
    return this.isLive && !this.isWaitingFor(this.history.match.seat);
  }

  /** Whether a person in this seat has to choose now. */
  private isWaitingFor(seat: Seat): boolean {
    const { players } = this;
    const { match } = this.history;
    if (!this.isLive || match.seat !== seat || players[seat] !== HUMAN) return false;
    // Among several people, passing at once for whoever has no card would show who has one.
    return this.hasSeveralPeople || match.forced() === NONE;
  }

  private canUndo(seat: Seat): boolean {
    return (
      this.players[seat] === HUMAN &&
      this.isWaitingFor(this.history.match.seat) &&
      this.history.undoTarget(seat) !== NONE
    );
  }
}
