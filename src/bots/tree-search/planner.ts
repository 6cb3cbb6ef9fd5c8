// A turn often takes several commands, of which only the last passes play on or shows the seat
// something. Those before it are quiet: they can be tried on one deal, like the moves of a puzzle.
import { type Command, verbOf } from '../../engine/flow/commands.ts';
import type { BaseState } from '../../engine/state/declaration.ts';
import type { Seat } from '../../engine/state/fields.ts';
import type { Plan } from '../beam.ts';
import type { Rewards } from './rewards.ts';
import { DEALT, type Scratch } from './scratch.ts';

const PARENT = DEALT + 1;
/** Of the steps that are left, how many one depth may take. */
const SHARE_PER_DEPTH = 0.4;

export interface Line {
  readonly plan: Plan;
  readonly estimate: number;
}

interface QuietLine extends Line {
  /** The fingerprint of each position on the way, the first and the last included. */
  readonly positions: readonly number[];
}

export function bestFirst<Each extends Line>(lines: readonly Each[]): Each[] {
  return lines.toSorted(
    (a, b) => Number(b.estimate > a.estimate) - Number(a.estimate > b.estimate),
  );
}

/** The best line for each last verb, then the next best for each, so that no verb crowds out another. */
export function bestOfEachVerbFirst<Each extends Line>(lines: readonly Each[]): Each[] {
  const counts: number[] = [];
  const ranks: Each[][] = [];
  for (const line of bestFirst(lines)) {
    const verb = verbOf(line.plan.at(-1) ?? 0);
    const rank = counts[verb] ?? 0;
    counts[verb] = rank + 1;
    ranks[rank] ??= [];
    ranks[rank].push(line);
  }
  return ranks.flat();
}

/** Finds the shortest way to each position that quiet commands reach, for as long as its steps last. */
export class Planner<State extends BaseState> {
  /** The lines that end with a command that is not quiet, the shortest first. */
  readonly finished: Line[] = [];
  /** The quiet lines, the shortest first. The first is the empty one. */
  readonly quiet: QuietLine[];
  /** The verbs of commands that were seen to undo each other. */
  readonly undoingVerbs = new Set<number>();
  /** Whether its steps lasted for every line. */
  isComplete = true;
  private readonly seat: Seat;
  private readonly seen: Set<number>;
  private readonly endings = new Set<number>();

  constructor(
    private readonly scratch: Scratch<State>,
    readonly rewards: Rewards<State>,
    private readonly steps: number,
  ) {
    const { seat } = scratch.world;
    const positions = [scratch.fingerprint()];
    this.seat = seat;
    this.seen = new Set(positions);
    this.quiet = [{ plan: [], estimate: rewards.estimate(seat), positions }];
    for (let done = 0; done < this.quiet.length; ) {
      const lines = this.quiet.slice(done);
      const limit = scratch.steps + (steps - scratch.steps) * SHARE_PER_DEPTH;
      done = this.quiet.length;
      for (const line of bestOfEachVerbFirst(lines)) {
        if (scratch.steps < limit) this.extend(line);
        else this.isComplete = false;
      }
    }
  }

  /** A number that is the same from every position of a cycle. */
  get landmark(): number {
    return this.isComplete ? [...this.seen].reduce((sum, position) => sum ^ position) : 0;
  }

  private extend(line: QuietLine): void {
    const { scratch, rewards, seat } = this;
    const { world } = scratch;
    scratch.restore(DEALT);
    for (const command of line.plan) world.play(command);
    world.saveSlot(PARENT);
    let hasLearnt: (() => boolean) | undefined;
    for (const command of world.legal()) {
      if (scratch.steps > this.steps) {
        this.isComplete = false;
        return;
      }
      scratch.restore(PARENT);
      hasLearnt ??= world.visibility.watchForReveal(seat, scratch.hidden);
      world.play(command);
      const plan = [...line.plan, command];
      const position = scratch.fingerprint();
      const isLuck = (world.over || world.seat === seat) && hasLearnt();
      // A watch that has gone off stays so.
      if (isLuck) hasLearnt = undefined;
      if (world.seat === seat && !isLuck) this.addQuiet(plan, position, line.positions);
      else if (this.isNewEnding(command, position)) {
        const estimate = world.over && isLuck ? line.estimate : rewards.estimate(seat);
        this.finished.push({ plan, estimate });
      }
    }
  }

  /** Two commands that end alike in this deal, such as two wrong guesses, may differ in the next. */
  private isNewEnding(command: Command, position: number): boolean {
    const { endings } = this;
    return endings.size < endings.add(position + command).size;
  }

  private addQuiet(plan: Plan, position: number, earlier: readonly number[]): void {
    const returnsTo = earlier.indexOf(position);
    if (returnsTo >= 0)
      for (const command of plan.slice(returnsTo)) this.undoingVerbs.add(verbOf(command));
    if (this.seen.has(position)) return;
    this.seen.add(position);
    const estimate = this.rewards.estimate(this.seat);
    this.quiet.push({ plan, estimate, positions: [...earlier, position] });
  }
}
