import type { Roll } from '../../engine/dice.ts';
import { eventsFor, eventsInFull, type RecordedEvents } from '../../engine/events.ts';
import type { History, LogEntry } from '../../engine/history/history.ts';
import type { Match } from '../../engine/match.ts';
import type { GameEvent } from '../../engine/state/declaration.ts';
import { NONE, type Seat } from '../../engine/state/fields.ts';
import { capitalize } from '../../engine/util/words.ts';

/** What an entry can have in it, besides the game's own events. */
const ROLL = 'dice roll';
const EDIT = 'edit';
const ENTRIES_SHOWN = 60;

export interface EventType {
  readonly type: string;
  /** As a player would call it. */
  readonly name: string;
  /** How many entries of the log have it. */
  readonly count: number;
}

function inWords(type: string): string {
  return capitalize(type.replace(/(?<=[a-z])(?=[A-Z])|[-_]/g, ' ').toLowerCase());
}

/** What another seat named in a command may be its secret. */
function textOf(entry: LogEntry, isWhole: boolean): string {
  if (typeof entry !== 'string') return `${EDIT}: ${entry.note ?? JSON.stringify(entry)}`;
  return isWhole ? entry : entry.replace(/ .*/, ' …');
}

/** One entry of the log, with all that came of it. */
export interface EntryDetails {
  /** How many entries lie behind the match just after it; 0 is the set-up. */
  readonly at: number;
  readonly seat: Seat;
  readonly text: string;
  readonly events: readonly GameEvent[];
  readonly rolls: readonly Roll[];
}

/**
 * Finds events anywhere in a match. It keeps only the places at which each type occurs, a few
 * numbers an entry, and plays an entry again on a copy to tell what it held.
 */
export class EventIndex {
  private readonly places = new Map<string, number[]>();
  private readonly copy: Match;
  private copyAt = NONE;
  private indexed = 0;
  private truncations = NONE;

  constructor(private readonly history: History) {
    this.copy = history.match.fork();
  }

  types(names: Readonly<Record<string, string>> = {}): EventType[] {
    this.catchUp();
    return [...this.places]
      .map(([type, { length }]) => ({ type, name: names[type] ?? inWords(type), count: length }))
      .sort((a, b) => a.name.localeCompare(b.name));
  }

  /** The nearest entry with the type, before or after the present one. */
  find(type: string, direction: 1 | -1): number | undefined {
    this.catchUp();
    const { at } = this.history;
    const places = this.places.get(type) ?? [];
    return direction > 0
      ? places.find((place) => place > at)
      : places.findLast((place) => place < at);
  }

  /** The last entries up to the present one, newest first; with a type, those that have it. */
  entries(type: string | undefined, seat: Seat | undefined): EntryDetails[] {
    const { at, log, entryInfo: marks, opening } = this.history;
    if (type !== undefined) this.catchUp();
    const all = Array.from(
      { length: Math.min(at + 1, ENTRIES_SHOWN) },
      (_, back) => at - back,
    ).reverse();
    const places =
      type === undefined ? all : (this.places.get(type) ?? []).filter((place) => place <= at);
    const entries = places.slice(-ENTRIES_SHOWN).map((place): EntryDetails => {
      const recorded = place === 0 ? opening : this.replayEntry(place);
      const mover = marks[place - 1]?.seat ?? NONE;
      const events = seat === undefined ? eventsInFull(recorded) : eventsFor(recorded, seat);
      return {
        at: place,
        seat: mover,
        text: textOf(log[place - 1] ?? 'set-up', (seat ?? mover) === mover),
        events: events.filter((event) => type === undefined || event.type === type),
        // A seat knows of a roll only what the game's events tell it.
        rolls: seat === undefined && (type ?? ROLL) === ROLL ? recorded.rolls : [],
      };
    });
    return entries.reverse();
  }

  /** The copy, moved to just before the present entry. */
  before(): Match {
    return this.seekCopy(Math.max(0, this.history.at - 1));
  }

  private seekCopy(target: number): Match {
    const { history } = this;
    if (this.truncations !== history.truncations) {
      this.truncations = history.truncations;
      this.copyAt = NONE;
      this.indexed = 0;
      this.places.clear();
      this.index(0, history.opening);
    }
    history.seekOn(this.copy, target, this.copyAt);
    this.copyAt = target;
    return this.copy;
  }

  private replayEntry(place: number): RecordedEvents {
    return this.history.replayEntry(this.seekCopy(place - 1), this.copyAt++);
  }

  private catchUp(): void {
    if (this.truncations !== this.history.truncations) this.seekCopy(0);
    while (this.indexed < this.history.log.length)
      this.index(++this.indexed, this.replayEntry(this.indexed));
  }

  private index(place: number, { reports, rolls }: RecordedEvents): void {
    const types = reports.map(({ event }) => event.type);
    if (rolls.length > 0) types.push(ROLL);
    if (typeof this.history.log[place - 1] === 'object') types.push(EDIT);
    for (const type of types) {
      const places = this.places.get(type) ?? [];
      if (places.at(-1) !== place) places.push(place);
      this.places.set(type, places);
    }
  }
}
