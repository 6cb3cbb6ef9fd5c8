// What the step loop refuses. The messages stand apart, so that the loop is small enough to be inlined.
import { RulesError, unknownName } from '../errors.ts';
import type { StageCode, StepCode } from '../flow/program.ts';
import type { BaseState } from '../state/declaration.ts';
import { described, refuse } from './values.ts';

/** A stage, or a verb's `apply`. */
export type Rule = (state: never, ...values: never[]) => unknown;

/** The rule has left the call stack by now, so the trace is that of its first use of the state. */
function refuseResult(rule: Rule | undefined, message: string): never {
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

export function refuseSeat({ name }: StageCode, seat: unknown, { shape }: BaseState): never {
  refuse(
    `${name} prompts no seat: it asks for ${described(seat)}, but the seats are 0 to ${shape.seats - 1}`,
  );
}

export function refuseLoop({ name }: StageCode): never {
  refuse(
    `${name} never reaches a prompt; the stages go round for ever, so look at what each returns`,
  );
}

export function refuseReturned({ name, step, run }: StageCode, next: unknown): never {
  refuseResult(
    run,
    `${name} returns ${next === undefined ? 'nothing' : described(next)}; return the name of the next stage (${step.stages.join(', ')}), or what finish or endMatch returns`,
  );
}

/** The step has no such stage, or is no longer running. */
export function refuseStage({ name, stages }: StepCode, stage: string, from?: Rule): never {
  refuseResult(
    from,
    stages.includes(stage)
      ? `${name} went on after it had finished; return what finish or endMatch returns, not a stage`
      : `The step ${name} is sent to an ${unknownName('stage', stage, stages)}`,
  );
}
