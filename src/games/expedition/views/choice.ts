import type { Command } from '../../../engine/flow/verbs.ts';
import type { Match } from '../../../engine/match.ts';
import type { State } from '../rules/state.ts';
import type { Choice } from '../view.ts';

export function choiceOf(
  match: Match<State>,
  label: string,
  command: Command,
  more?: Partial<Choice>,
): Choice {
  return {
    label,
    commands: [match.write(command)],
    refusal: match.check(command)?.message,
    ...more,
  };
}

export function isLegal({ refusal }: Choice): boolean {
  return refusal === undefined;
}
