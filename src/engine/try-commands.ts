import { eventsFor, eventsInFull, recordEvents } from './events.ts';
import type { Command } from './flow/commands.ts';
import type { Match } from './match.ts';
import type { BaseState } from './state/declaration.ts';
import type { Seat } from './state/fields.ts';

/** The events that a game with this state reports. */
export type EventOf<State extends BaseState> = Parameters<NonNullable<State['report']>>[0];

/** What came of `tryCommands`. */
export interface Tried<State extends BaseState> {
  readonly events: EventOf<State>[];
  /** Why a command was refused. Those after it were not played. */
  readonly refusal?: string;
}

/**
 * Plays commands on a copy, such as `sampleWorld()` gives, so that what a view promises comes from the
 * rules. The events are those that `viewer` would be told, or else all in full. A generator may look at
 * the copy to choose each next command.
 */
export function tryCommands<State extends BaseState>(
  copy: Match<State>,
  commands: Iterable<Command | string>,
  viewer?: Seat,
): Tried<State> {
  let refusal: string | undefined;
  const recorded = recordEvents(copy.state, () => {
    for (const given of commands) {
      const command = typeof given === 'string' ? copy.read(given) : given;
      refusal = (typeof command === 'number' ? copy.submit(command) : command)?.message;
      if (refusal !== undefined) return;
    }
  });
  const events = viewer === undefined ? eventsInFull(recorded) : eventsFor(recorded, viewer);
  return { events, refusal };
}
