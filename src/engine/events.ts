import type { Roll } from './dice.ts';
import type { Aside, BaseState, GameEvent } from './state/declaration.ts';
import type { Seat } from './state/fields.ts';

/** Everything that rules reported while they ran. It holds secrets until `eventsFor` sifts it. */
export interface Journal {
  readonly reports: { event: GameEvent; aside: Aside<GameEvent> | undefined }[];
  readonly rolls: Roll[];
}

/** Runs `work` with somebody listening. */
export function listen(state: BaseState, work: () => void, onReport?: () => unknown): Journal {
  const journal: Journal = { reports: [], rolls: [] };
  state.report = (event, aside) => {
    journal.reports.push({ event, aside });
    onReport?.();
  };
  state.tray.audit = journal.rolls;
  try {
    work();
  } finally {
    state.report = undefined;
    state.tray.audit = undefined;
  }
  return journal;
}

/** Each event in its fullest form, for one who sees all. */
export function eventsInFull({ reports }: Journal): GameEvent[] {
  return reports.map(({ event, aside }) => aside?.event ?? event);
}

export function eventsFor(journal: Journal, seat: Seat): GameEvent[] {
  return journal.reports.map(({ event, aside }) => (aside?.seat === seat ? aside.event : event));
}
