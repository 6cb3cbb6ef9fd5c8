// The rules repair a position and play on from it. Neither may quietly undo what a designer gave.
import { InputError } from '../errors.ts';
import { recordEvents } from '../events.ts';
import type { Match } from '../match.ts';
import { type NamedState, valuesNotHeld } from '../state/named.ts';

/** Fingerprints of a position: once it is repaired, and at the next prompt with the kinds of event on the way. */
interface Outcome {
  readonly laid: string;
  readonly played: string;
}

function applyAndPlay(trial: Match, fields: NamedState, onRepaired?: () => void): Outcome {
  let laid = '';
  const recorded = recordEvents(trial.state, () =>
    trial.applyFields(fields, () => {
      laid = trial.hash();
      onRepaired?.();
    }),
  );
  return {
    laid,
    played: [trial.hash(), ...recorded.reports.map(({ event }) => event.type)].join(),
  };
}

/**
 * Refuses the first field that would not hold if the fields were laid over the match. Play may use
 * a value up, as a meter charges, but not wipe it unread. A whole state lists even the columns that
 * only mirror others, and those may follow a change to what they mirror.
 */
export function checkValuesHold(match: Match, fields: NamedState, { isWhole = false } = {}): void {
  const trial = match.fork();
  const outcomeWithout = (key: string): Outcome | undefined => {
    const { [key]: _, ...others } = fields;
    try {
      return applyAndPlay(trial.copy(match), others);
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  };
  let repaired = new Map<string, string>();
  const { laid, played } = applyAndPlay(trial, fields, () => {
    repaired = valuesNotHeld(trial.arena, fields);
  });
  const changedByPlay = isWhole ? [] : valuesNotHeld(trial.arena, fields);
  for (const [key, fault] of repaired) {
    const isMirror = isWhole && !key.includes('[') && outcomeWithout(key)?.played === played;
    if (!isMirror) throw new InputError(`the position is not possible: ${fault}`);
  }
  for (const [key, fault] of changedByPlay) {
    const without = outcomeWithout(key);
    if (without?.played === played && without.laid !== laid)
      throw new InputError(
        `${fault} before any command; change what it follows from, or give it in a later edit`,
      );
  }
}
