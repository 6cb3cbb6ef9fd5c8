import { anything, described, mustBe, optional, refuse, shaped } from '../checks/values.ts';
import type { Match } from '../match.ts';
import type { BaseState, Declaration } from '../state/declaration.ts';
import type { Fields, Seat } from '../state/fields.ts';
import { isSeatIn } from '../state/seat-sets.ts';
import type { Command } from './commands.ts';
import type { Flow } from './flow.ts';
import type { Verb } from './verbs.ts';

export interface StepDeclaration<
  Stage extends string = string,
  Locals extends Fields = Fields,
  Result extends string = string,
> {
  /** It begins at the first. */
  readonly stages: readonly Stage[];
  readonly locals: Locals;
  readonly results: readonly Result[];
  /** How many times it may be on the stack at once. */
  readonly nesting: number;
}

const checkExtras = optional(
  shaped('like { nesting: 2 }', { results: anything, nesting: anything }),
);

/**
 * Declares a step: its stages, of which it begins at the first, and its locals. `results` lists
 * what it may `finish` with, and `nesting` how many times it may be on the stack at once.
 */
export function step<
  const Stage extends string,
  Locals extends Fields = Record<never, never>,
  const Result extends string = never,
>(
  stages: readonly Stage[],
  locals?: Locals,
  extras?: { results?: readonly Result[]; nesting?: number },
): StepDeclaration<Stage, NoInfer<Locals>, NoInfer<Result>> {
  checkExtras(extras, 'The third argument of step');
  return { stages, locals: (locals ?? {}) as Locals, results: [], nesting: 1, ...extras };
}

/** A step as rules see it in the state: its innermost run's locals, and a handle for the stack. */
export interface Step<Stage extends string = string, Locals = unknown, Result = unknown> {
  readonly $flow: Flow;
  readonly $index: number;
  /** Never present: it carries the types. */
  readonly $types?: { stage: Stage; locals: Locals; result: Result };
}

/** Leaves the stage as it is: after `finish` and its kin, or to run the same stage again. */
export const CONTINUE: unique symbol = Symbol('carry on');
/** What a stage or a verb returns: the name of the next stage, or `CONTINUE`. */
export type Next<Stage extends string = never> = Stage | typeof CONTINUE;

/** A stage that waits for a seat. Who is asked must depend on public facts only. */
export interface Prompt<State, Stage extends string = string> {
  seat(state: State): Seat;
  readonly verbs: readonly Verb<State, Stage>[];
  /** One of the verbs, which is played for a seat that can do nothing else. */
  readonly pass?: Verb<State, Stage>;
  /** @internal Takes each legal command in place of its verb, and may have the match `apply` it later. */
  intercept?(match: Match, command: Command): Next<Stage>;
  /** @internal What it needs and the declaration lacks. */
  findMistake?(declaration: Declaration): string | undefined;
}

/** A stage that runs by itself. Method syntax lets the engine hold any game's stages as one type. */
export type Automatic<State, Stage extends string = string> = {
  run(state: State): Next<Stage>;
}['run'];

export type StageOf<Handle> = Handle extends Step<infer Stage> ? Stage : never;

/** What each stage of the step `Name` does. */
export type Procedure<State, Name extends keyof State> = {
  readonly [Stage in StageOf<State[Name]>]:
    | Automatic<State, StageOf<State[Name]>>
    | Prompt<State, StageOf<State[Name]>>;
};

/** `Object.assign` takes a slow path for accessors. */
function setLocals(child: object, locals: object | undefined): void {
  for (const name in locals)
    (child as Record<string, unknown>)[name] = (locals as Record<string, unknown>)[name];
}

/** Starts a child step. The caller resumes afterwards, at the stage that it now returns. */
export function call<Locals>(child: Step<string, Locals>, locals?: Partial<NoInfer<Locals>>): void {
  child.$flow.push(child.$index);
  setLocals(child, locals);
}

/** Like `call`, but opens a reaction window: it gets an instance id, and undo stops here. */
export function interrupt<Locals>(
  child: Step<string, Locals>,
  locals?: Partial<NoInfer<Locals>>,
): void {
  child.$flow.pushInterrupt(child.$index);
  setLocals(child, locals);
}

/** Ends a step, so that its caller resumes. Return this from the stage or the verb. */
export function finish<Result>(
  running: Step<string, unknown, Result>,
  result?: NoInfer<Result>,
): typeof CONTINUE {
  running.$flow.finish(running.$index, result);
  return CONTINUE;
}

/** What a child finished with. Read it in the stage that resumes; it is gone by the next prompt. */
export function resultOf<Result>(child: Step<string, unknown, Result>): Result {
  return child.$flow.resultOf(child.$index) as Result;
}

/** Abandons every step above the innermost run of `ancestor`, which goes on at `stage`. */
export function unwind<Stage extends string>(
  ancestor: Step<Stage>,
  stage: NoInfer<Stage>,
): typeof CONTINUE {
  ancestor.$flow.unwind(ancestor.$index, stage);
  return CONTINUE;
}

/** Ends the match. No winners means a draw, or in a co-operative game a loss. */
export function endMatch(state: BaseState, winners: readonly Seat[]): typeof CONTINUE {
  if (!Array.isArray(winners))
    mustBe(
      'a list of seats, such as [seat], or [] for a draw',
      winners,
      "endMatch's second argument",
    );
  for (const winner of winners)
    if (!isSeatIn(state.shape, winner))
      refuse(
        `endMatch is given the winner ${described(winner)}, but the seats are 0 to ${state.shape.seats - 1}`,
      );
  state.flow.end(winners);
  return CONTINUE;
}
