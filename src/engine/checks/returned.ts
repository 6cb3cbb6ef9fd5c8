// What a rule returns is judged once it has left the call stack, and so the author's line has too.
import { RulesError } from '../errors.ts';

/** A stage, or a verb's `apply`. */
export type Rule = (state: never, ...values: never[]) => unknown;

/** Refuses what a rule has returned, with the trace of the rule's first use of the state. */
export function refuseResult(rule: Rule | undefined, message: string): never {
  const mistake = new RulesError(message);
  const stop = (): never => {
    throw new RulesError(message);
  };
  try {
    rule?.(new Proxy({}, { get: stop, set: stop }) as never);
  } catch (error) {
    if (error instanceof RulesError) mistake.stack = error.stack;
  }
  throw mistake;
}
