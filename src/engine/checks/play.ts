// The mistakes that show only once the rules run.

import { Dice } from '../dice.ts';
import type { Command } from '../flow/commands.ts';
import type { Program } from '../flow/program.ts';
import type { History } from '../history/history.ts';
import type { Match } from '../match.ts';
import { firstDifference } from '../state/compare.ts';
import { pathOfDifference } from '../util/plain-data.ts';
import { deterministically } from './globals.ts';
import { StrictCopy } from './strict-copy.ts';
import { refuse, within } from './values.ts';

export const KEEP_IT_IN_STATE =
  'the rules must keep all that changes in the declared state, not in a variable of their own, and take chance only from state.dice';

export const MAKE_IT_OPEN = "declare it in open({ … }), or give its grid 'everyone'";

/** A violation from `findViolation`, with what to do about it. */
export function withAdvice(violation: string): string {
  if (violation.includes('no legal command'))
    return `${violation}; call endMatch before it comes to this, or give the seat a verb that passes`;
  if (violation.includes(', outside '))
    return `${violation}; hold the value to its range, or declare a wider one`;
  return violation;
}

function legalOrFailure(match: Match): Command[] | undefined {
  try {
    return match.legal();
  } catch {
    return undefined;
  }
}

/** Bots think in a copy where what nobody sees is dealt afresh, so legality cannot rest on it. */
export function findHiddenCause(match: Match, scratch: Match): string | undefined {
  if (match.over || match.game.fillHidden) return undefined;
  const hidden = [...match.arena.layout.columns.entries()].filter(
    ([, { field, path }]) => field.seenBy === 'nobody' && !/^(dice|pages)\./.test(path),
  );
  if (hidden.length === 0) return undefined;
  const expected = legalOrFailure(match);
  const dice = new Dice().seed('hidden');
  const matters = (columns: typeof hidden): boolean => {
    scratch.copy(match);
    for (const [place, { domain }] of columns) {
      const cells = scratch.arena.cells[place];
      const count = domain.max - domain.min + 1;
      // Every cell gets another value.
      for (let at = 0; at < cells.length; at++)
        cells[at] = domain.min + ((cells[at] - domain.min + 1 + dice.below(count - 1)) % count);
    }
    return pathOfDifference(legalOrFailure(scratch), expected) !== undefined;
  };
  const cause = matters(hidden) ? hidden.find((column) => matters([column])) : undefined;
  return (
    cause &&
    `What is legal at ${match.state.flow.stage.name} depends on ${cause[1].path}, which nobody may see; ${MAKE_IT_OPEN}`
  );
}

/** Refuses a position that the rules should not have reached. */
export function checkPosition(match: Match, scratch: Match): void {
  const violation = match.findViolation();
  if (violation !== undefined) {
    // A check that answers true or false is the likelier cause, and asking it says so.
    const { commands, count } = match.candidates();
    if (count > 0) match.check(commands[0]);
    refuse(withAdvice(violation));
  }
  const cause = findHiddenCause(match, scratch);
  if (cause !== undefined) refuse(cause);
}

const copies = new WeakMap<Program, StrictCopy>();
const plainCopies = new WeakMap<Program, Match>();

/** Runs rules on a strict copy of the match, which it returns. The next call reuses that. */
export function playStrictly(match: Match, runRules: (copy: Match) => unknown): Match {
  const strict = copies.get(match.program) ?? new StrictCopy(match);
  copies.set(match.program, strict);
  deterministically(() => strict.run((copy) => runRules(copy.copy(match))));
  return strict.match;
}

/** Tries a legal command on copies, and refuses whatever its rules get wrong. The match stays as it is. */
export function rehearse(match: Match, command: Command): void {
  const first = playStrictly(match, (copy) => copy.play(command));
  const second = (plainCopies.get(match.program) ?? match.fork()).copy(match);
  plainCopies.set(match.program, second);
  second.play(command);
  within(`After "${match.write(command)}":`, () => {
    const difference = firstDifference(first.arena, second.arena);
    if (difference !== undefined)
      refuse(`${difference} when it is played again; ${KEEP_IT_IN_STATE}`);
    checkPosition(second, first);
  });
}

/** Checks a match's set-up now, and each command from here on, so that a slip is named where it is made. */
export function checkPlay(history: History): void {
  playStrictly(history.match, (copy) => copy.start(history.setup));
  history.beforePlay = rehearse;
}
