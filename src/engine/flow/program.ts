import { checkSteps } from '../checks/steps.ts';
import { refuse } from '../checks/values.ts';
import type { BaseState } from '../state/declaration.ts';
import { NONE } from '../state/fields.ts';
import { entries, type Layout } from '../state/layout.ts';
import { type Command, MAX_VERBS } from './commands.ts';
import type { Automatic, Prompt } from './steps.ts';
import { VerbCode } from './verb-code.ts';
import type { Verb } from './verbs.ts';

export type Procedures<State> = Readonly<
  Record<string, Readonly<Record<string, Automatic<State> | Prompt<State>>>>
>;

export interface StepCode {
  readonly name: string;
  readonly index: number;
  readonly nesting: number;
  /** The initial value of each local. */
  readonly initials: readonly number[];
  readonly firstStage: number;
  readonly stages: readonly string[];
}

export interface StageCode {
  readonly name: string;
  readonly step: StepCode;
  readonly run: Automatic<BaseState> | undefined;
  /** Who is asked, for a stage that prompts. */
  readonly seat: Prompt<BaseState>['seat'] | undefined;
  readonly intercept: Prompt<BaseState>['intercept'] | undefined;
  readonly verbs: readonly VerbCode[];
  /** The candidates, if they are the same in every position. */
  readonly fixed: readonly Command[] | undefined;
  /** 1 for the index of each of `verbs`. */
  readonly allows: Uint8Array;
  /** The index of the verb that passes, or `NONE`. */
  readonly pass: number;
}

/** A game's steps, stages and verbs, numbered for one layout. */
export class Program {
  readonly steps: StepCode[] = [];
  readonly stages: StageCode[] = [];
  readonly verbs: VerbCode[] = [];

  constructor(
    private readonly layout: Layout,
    procedures: Procedures<BaseState>,
  ) {
    checkSteps(layout.declaration, procedures);
    for (const [name, { stages, locals, nesting }] of entries(layout.declaration.steps)) {
      const firstStage = this.stages.length;
      const step: StepCode = {
        name,
        index: this.steps.length,
        nesting,
        initials: Object.values(locals).map((field) => field.initial),
        firstStage,
        stages,
      };
      this.steps.push(step);
      for (const stage of stages) this.addStage(step, stage, procedures[name][stage]);
    }
  }

  private addStage(
    step: StepCode,
    stage: string,
    body: Automatic<BaseState> | Prompt<BaseState>,
  ): void {
    const name = `${step.name}.${stage}`;
    const prompt = typeof body === 'function' ? undefined : body;
    const verbs = prompt?.verbs.map((verb) => this.codeOf(verb)) ?? [];
    const allows = new Uint8Array(MAX_VERBS);
    for (const { index } of verbs) allows[index] = 1;
    const run = typeof body === 'function' ? body : undefined;
    const pass = prompt?.pass ? this.codeOf(prompt.pass).index : NONE;
    const isFixed = verbs.every(({ candidates }) => candidates === undefined);
    const fixed = isFixed ? verbs.flatMap((verb) => verb.fixed) : undefined;
    const { seat, intercept } = prompt ?? {};
    this.stages.push({ name, step, run, seat, intercept, verbs, fixed, allows, pass });
  }

  private codeOf(verb: Verb<BaseState, string>): VerbCode {
    const known = this.verbs.find((code) => code.verb === verb);
    if (known !== undefined) return known;
    if (this.verbs.length === MAX_VERBS)
      refuse(`A game may have ${MAX_VERBS} verbs; give one a parameter in place of several`);
    const code = new VerbCode(this.verbs.length, verb, this.layout);
    this.verbs.push(code);
    return code;
  }
}
