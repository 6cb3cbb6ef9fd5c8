import { recordEvents } from '../events.ts';
import { type Command, verbOf } from '../flow/commands.ts';
import type { Match } from '../match.ts';
import { seatsIn } from '../state/declaration.ts';

/**
 * How an entry bears on undo. One that is `final` cannot be taken back; one that is `forced` goes
 * back with the choice before it.
 */
export type EntryKind = 'choice' | 'forced' | 'final';

/**
 * Plays the command to see what kind it is. It is final if it rolls, opens an interrupt, or lets
 * any seat learn something: the one that gave it, or another.
 */
export function playForKind(match: Match, command: Command): EntryKind {
  const { seat, state, visibility, program } = match;
  if (program.verbs[verbOf(command)].verb.learnsSecrets) return 'final';
  const isForced = match.forced() === command;
  const { interrupts } = state.match;
  const others = seatsIn(state.shape).filter((other) => other !== seat);
  const watches = [visibility.watchForReveal(seat), visibility.watchForShowing(others)];
  // They are asked at each event too, since a card may be shown and then put away again.
  const hasAnyLearnt = (): boolean => watches.some((hasLearnt) => hasLearnt());
  const { reports } = recordEvents(state, () => match.play(command), hasAnyLearnt);
  const isOtherTold = reports.some(({ privateEvent, onlyTo = [] }) =>
    [privateEvent?.seat ?? seat, ...onlyTo].some((told) => told !== seat),
  );
  if (hasAnyLearnt() || isOtherTold || state.match.interrupts > interrupts) return 'final';
  return isForced ? 'forced' : 'choice';
}
