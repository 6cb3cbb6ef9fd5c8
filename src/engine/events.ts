import type { Roll } from './dice.ts';
import type { BaseState, GameEvent, PrivateEvent } from './state/declaration.ts';
import type { Seat } from './state/fields.ts';

/** Everything that rules reported while they ran. It holds secrets until `eventsFor` sifts it. */
export interface Journal {
  readonly reports: { event: GameEvent; privateEvent: PrivateEvent<GameEvent> | undefined }[];
  readonly rolls: Roll[];
}

/** Runs `work` with somebody listening. */
export function recordEvents(
  state: BaseState,
  work: () => void,
  onReport?: () => unknown,
): Journal {
  const journal: Journal = { reports: [], rolls: [] };
  state.report = (event, privateEvent) => {
    journal.reports.push({ event, privateEvent });
    onReport?.();
  };
  state.diceControl.audit = journal.rolls;
  try {
    work();
  } finally {
    state.report = undefined;
    state.diceControl.audit = undefined;
  }
  return journal;
}

/** Each event in its fullest form, for one who sees all. */
export function eventsInFull({ reports }: Journal): GameEvent[] {
  return reports.map(({ event, privateEvent }) => privateEvent?.event ?? event);
}

export function eventsFor(journal: Journal, seat: Seat): GameEvent[] {
  return journal.reports.map(({ event, privateEvent }) =>
    privateEvent?.seat === seat ? privateEvent.event : event,
  );
}
