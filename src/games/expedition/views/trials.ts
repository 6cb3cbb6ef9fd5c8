// Plays commands on a copy of the match, so that what a view promises comes from the rules.
import { eventsInFull, type Match, recordEvents, type SeatContext } from 'turnwright';
import type { ExpeditionEvent } from '../events.ts';
import type { State } from '../rules/state.ts';

/** What came of some commands. The copy's decks and dice are made up, so nothing may be read of those. */
export interface Outcome {
  readonly events: readonly ExpeditionEvent[];
  /** Why one was refused, which ends the trial. */
  readonly refusal?: string;
}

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

  /** `work` plays on the copy, and returns the refusal that stopped it. */
  run(work: (copy: Match<State>) => string | undefined): Outcome {
    const copy = this.reset();
    let refusal: string | undefined;
    const recorded = recordEvents(copy.state, () => {
      refusal = work(copy);
    });
    return { events: eventsInFull(recorded) as ExpeditionEvent[], refusal };
  }

  play(commands: readonly string[]): Outcome {
    return this.run((copy) => playAll(copy, commands));
  }
}

/** Returns the refusal of the first command that cannot be played. */
export function playAll(copy: Match<State>, commands: readonly string[]): string | undefined {
  for (const text of commands) {
    const command = copy.read(text);
    if (typeof command !== 'number') return command.message;
    copy.play(command);
  }
  return undefined;
}
