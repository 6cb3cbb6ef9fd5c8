import { type Rule, refuseLoop, refuseReturned, refuseSeat, refuseStage } from '../checks/flow.ts';
import { refuse } from '../checks/values.ts';
import type { BaseState, MatchStatus } from '../state/declaration.ts';
import { NONE, type Seat } from '../state/fields.ts';
import type { RecordCells } from '../state/records.ts';
import { isSeatIn } from '../state/seat-sets.ts';
import type { Program, StageCode, StepCode } from './program.ts';
import { CONTINUE } from './steps.ts';

/** Far beyond any real chain of rules between two prompts; reaching it means a loop. */
const MAX_STAGES_IN_A_ROW = 1_000_000;

/**
 * The step stack. It lies wholly in the arena: a stage and an instance id for each running step,
 * and each step's locals. A step that runs inside itself moves its outer locals one cell along,
 * so the innermost are always at a fixed place.
 */
export class Flow {
  private finished = NONE;
  private result: unknown = undefined;
  private readonly locals: readonly Int32Array[];

  constructor(
    private readonly program: Program,
    private readonly status: MatchStatus,
    private readonly stack: Int32Array,
    private readonly instances: Int32Array,
    steps: readonly RecordCells[],
  ) {
    this.locals = steps.map((step) => step.$cells);
    for (const [index, step] of steps.entries())
      Object.assign(step, { $flow: this, $index: index });
  }

  /** The stage on top of the stack. Only a match that is not over has one. */
  get stage(): StageCode {
    return this.program.stages[this.stack[this.status.depth - 1]];
  }

  /** The id of the innermost open interrupt, or 0. */
  get instance(): number {
    return this.instances.findLast((instance) => instance !== 0) ?? 0;
  }

  /** Runs stages until one prompts a seat, and returns it; or until the match ends. */
  run(state: BaseState): StageCode | undefined {
    const { status } = this;
    for (let count = 0; status.depth > 0; count++) {
      const depth = status.depth - 1;
      const stage = this.program.stages[this.stack[depth]];
      if (stage.seat !== undefined) {
        const seat = stage.seat(state);
        if (!isSeatIn(state.shape, seat)) refuseSeat(stage, seat, state);
        status.seat = seat;
        this.finished = NONE;
        return stage;
      }
      if (count === MAX_STAGES_IN_A_ROW) refuseLoop(stage);
      const next = stage.run?.(state);
      state.epoch++;
      state.onChange?.();
      if (typeof next === 'string') this.goTo(depth, stage.step, next, stage.run);
      else if (next !== CONTINUE && status.depth > depth) refuseReturned(stage, next);
    }
    if (!status.over)
      refuse(
        'The first step has finished, but the match has not; call endMatch(state, winners) there',
      );
    return undefined;
  }

  /** `from` is the rule that returned the stage. */
  goTo(depth: number, step: StepCode, stage: string, from?: Rule): void {
    const { stages } = step;
    let place = 0;
    while (place < stages.length && stages[place] !== stage) place++;
    if (place === stages.length || this.stepAt(depth) !== step) refuseStage(step, stage, from);
    this.stack[depth] = step.firstStage + place;
  }

  push(index: number): void {
    const { status } = this;
    const step = this.program.steps[index];
    const { nesting, initials } = step;
    if (this.runsOf(step) === nesting) {
      refuse(
        `The step ${step.name} is nested more than the ${nesting} deep it declares; raise its nesting, or finish it first`,
      );
    }
    const cells = this.locals[index];
    for (let local = 0; local < initials.length; local++) {
      const at = local * nesting;
      for (let outer = at + nesting - 1; outer > at; outer--) cells[outer] = cells[outer - 1];
      cells[at] = initials[local];
    }
    this.stack[status.depth] = step.firstStage;
    status.depth++;
  }

  pushInterrupt(index: number): void {
    this.push(index);
    this.instances[this.status.depth - 1] = ++this.status.interrupts;
  }

  finish(index: number, result: unknown): void {
    const { name, step } = this.stage;
    if (step.index !== index) refuse(`${name} tried to finish another step`);
    this.pop();
    this.finished = index;
    this.result = result;
  }

  resultOf(index: number): unknown {
    if (this.finished === index) return this.result;
    return refuse(`${this.program.steps[index].name} is not the step that just finished`);
  }

  unwind(index: number, stage: string): void {
    const step = this.program.steps[index];
    if (this.runsOf(step) === 0) refuse(`Cannot unwind to ${step.name}: it is not running`);
    while (this.stage.step !== step) this.pop();
    this.goTo(this.status.depth - 1, step, stage);
  }

  end(winners: readonly Seat[]): void {
    const { status } = this;
    while (status.depth > 0) this.pop();
    status.over = true;
    status.seat = NONE;
    for (const seat of winners) status.winners |= 1 << seat;
  }

  /** What is wrong with a stack that came from a file or an edit, if anything. */
  findViolation(): string | undefined {
    const { depth, over } = this.status;
    const isWhole = this.stack.every((stage, at) => (stage !== NONE) === at < depth);
    if (depth > this.stack.length || !isWhole) return 'the step stack does not match its depth';
    if (over !== (depth === 0)) return 'a match is over exactly when its step stack is empty';
    const overNested = this.program.steps.find((step) => this.runsOf(step) > step.nesting);
    if (overNested) return `the step ${overNested.name} is nested too deeply`;
    return undefined;
  }

  private stepAt(depth: number): StepCode | undefined {
    return depth < this.status.depth ? this.program.stages[this.stack[depth]].step : undefined;
  }

  private runsOf(step: StepCode): number {
    const { stack } = this;
    const { firstStage, stages } = step;
    let runs = 0;
    for (let depth = this.status.depth - 1; depth >= 0; depth--) {
      if (stack[depth] >= firstStage && stack[depth] < firstStage + stages.length) runs++;
    }
    return runs;
  }

  /** Leaves no trace of the step, so that equal positions have equal bytes. */
  private pop(): void {
    const { index, nesting, initials } = this.stage.step;
    const cells = this.locals[index];
    for (let local = 0; local < initials.length; local++) {
      const last = local * nesting + nesting - 1;
      for (let at = local * nesting; at < last; at++) cells[at] = cells[at + 1];
      cells[last] = initials[local];
    }
    const depth = --this.status.depth;
    this.stack[depth] = NONE;
    this.instances[depth] = 0;
  }
}
