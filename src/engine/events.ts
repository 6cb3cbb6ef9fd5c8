import type { Roll } from './dice.ts';
import type { Command } from './flow/commands.ts';
import type { BaseState, GameEvent, PrivateEvent } from './state/declaration.ts';
import type { Seat } from './state/fields.ts';

/** An event, and the form of it that one seat gets instead. */
export interface Report {
  readonly event: GameEvent;
  readonly privateEvent?: PrivateEvent<GameEvent>;
  /** The only seats that get it at all. */
  readonly onlyTo?: readonly Seat[];
}

/** Everything that rules reported while they ran. It holds secrets until `eventsFor` sifts it. */
export interface RecordedEvents {
  readonly reports: Report[];
  readonly rolls: Roll[];
  changes?: TrackedChanges;
}

/** A seat, a spectator, or undefined for one who sees all. */
export type Viewer = Seat | undefined;

/** What changed in the course of one recording. */
export interface TrackedChanges {
  /** Notes the state as it stands, and any command that is about to be applied. */
  note(command?: Command): void;
  /** The changes as events, with the reports in their places. */
  eventsFor(viewer: Viewer): GameEvent[];
}

/** Starts to follow the changes to one match. */
export type ChangeTracker = (recorded: RecordedEvents) => TrackedChanges;

/** Runs `work` with somebody listening. `onReport` is called whenever there is something to show. */
export function recordEvents(
  state: BaseState,
  work: () => void,
  onReport?: () => unknown,
): RecordedEvents {
  const recorded: RecordedEvents = { reports: [], rolls: [] };
  const changes = state.changeTracker?.(recorded);
  const onChange = (): void => {
    changes?.note();
    onReport?.();
  };
  const add = (report: Report): void => {
    onChange();
    recorded.reports.push(report);
  };
  state.report = (event, privateEvent) => add({ event, privateEvent });
  state.say = (text, onlyTo) => add({ event: { type: 'said', text } as GameEvent, onlyTo });
  state.diceControl.audit = recorded.rolls;
  if (changes !== undefined) {
    recorded.changes = changes;
    state.onChange = onChange;
    state.onCommand = (command) => changes.note(command);
  }
  try {
    work();
    changes?.note();
  } finally {
    state.report = state.say = state.onChange = state.onCommand = undefined;
    state.diceControl.audit = undefined;
  }
  return recorded;
}

/** What reaches the viewer of these reports. */
export function reportedTo(reports: readonly Report[], viewer: Viewer): GameEvent[] {
  const isTold = (seat: Seat): boolean => viewer === undefined || viewer === seat;
  return reports
    .filter(({ onlyTo }) => onlyTo === undefined || onlyTo.some(isTold))
    .map(({ event, privateEvent }) =>
      privateEvent && isTold(privateEvent.seat) ? privateEvent.event : event,
    );
}

export function eventsFor({ reports, changes }: RecordedEvents, viewer: Viewer): GameEvent[] {
  return changes?.eventsFor(viewer) ?? reportedTo(reports, viewer);
}

/** Each event in its fullest form, for one who sees all. */
export function eventsInFull(recorded: RecordedEvents): GameEvent[] {
  return eventsFor(recorded, undefined);
}
