import { type Command, type Match, maxBy } from 'turnwright';
import type { ByStage, State } from '../rules/state.ts';

/** Chooses a command for the prompted seat. */
export type Policy = (match: Match<State>) => Command;

/** Uses the policy for the prompt at hand, which is looked up by name only once for each stage. */
export function policyByStage(policies: ByStage<Policy>): Policy {
  const byStage = new WeakMap<object, Policy>();
  return (match) => {
    const { stage } = match.state.flow;
    let policy = byStage.get(stage);
    if (policy === undefined) {
      policy = policies[stage.name];
      if (policy === undefined) throw new Error(`The bot has no policy for ${stage.name}`);
      byStage.set(stage, policy);
    }
    return policy(match);
  };
}

export function legalNamed(match: Match<State>, name: string): Command[] {
  return match.legal().filter((command) => match.nameOf(command) === name);
}

/** The command of the highest value in tiles; the first among equals. */
export function bestCommand(
  match: Match<State>,
  commands: readonly Command[],
  valueOfCommand: (command: Command) => number,
): Command {
  const best = maxBy(commands, (command) => {
    const value = valueOfCommand(command);
    match.traceDecision?.('its worth in tiles', value, command);
    return value;
  });
  return best ?? commands[0];
}
