// Plays commands on a copy of the match, so that what a view promises comes from the rules.
import { type Match, type SeatContext, type Tried, tryCommands } from 'turnwright';
import type { ExpeditionEvent } from '../events.ts';
import type { State } from '../rules/state.ts';

/** What came of some commands. The copy's decks and dice are made up, so nothing may be read of those. */
export type Outcome = Tried<State>;

export function eventsOf<Type extends ExpeditionEvent['type']>(
  { events }: Outcome,
  type: Type,
): Extract<ExpeditionEvent, { type: Type }>[] {
  return events.filter(
    (event): event is Extract<ExpeditionEvent, { type: Type }> => event.type === type,
  );
}

/** One view's trials. They share a copy, which is made when the first needs it. */
export class Trials {
  readonly match: Match<State>;
  private sample: Match<State> | undefined;

  constructor(private readonly context: SeatContext<State>) {
    this.match = context.liveMatch();
  }

  /** As the last trial left it. */
  get copy(): Match<State> {
    if (this.sample === undefined) {
      this.sample = this.context.sampleWorld();
      this.sample.saveSlot(0);
    }
    return this.sample;
  }

  /** The copy, put back to the position of the view. */
  reset(): Match<State> {
    this.copy.restoreSlot(0);
    return this.copy;
  }

  play(commands: readonly string[]): Outcome {
    return tryCommands(this.reset(), commands);
  }
}
