import type { Roll } from './dice.ts';
import type { BaseState, GameEvent, PrivateEvent } from './state/declaration.ts';
import type { Seat } from './state/fields.ts';

/** Everything that rules reported while they ran. It holds secrets until `eventsFor` sifts it. */
export interface RecordedEvents {
  readonly reports: { event: GameEvent; privateEvent: PrivateEvent<GameEvent> | undefined }[];
  readonly rolls: Roll[];
}

/** Runs `work` with somebody listening. */
export function recordEvents(
  state: BaseState,
  work: () => void,
  onReport?: () => unknown,
): RecordedEvents {
  const recorded: RecordedEvents = { reports: [], rolls: [] };
  state.report = (event, privateEvent) => {
    recorded.reports.push({ event, privateEvent });
    onReport?.();
  };
  state.diceControl.audit = recorded.rolls;
  try {
    work();
  } finally {
    state.report = undefined;
    state.diceControl.audit = undefined;
  }
  return recorded;
}

/** Each event in its fullest form, for one who sees all. */
export function eventsInFull({ reports }: RecordedEvents): GameEvent[] {
  return reports.map(({ event, privateEvent }) => privateEvent?.event ?? event);
}

export function eventsFor(recorded: RecordedEvents, seat: Seat): GameEvent[] {
  return recorded.reports.map(({ event, privateEvent }) =>
    privateEvent?.seat === seat ? privateEvent.event : event,
  );
}
