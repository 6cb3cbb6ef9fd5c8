import type { Command } from '../../engine/flow/commands.ts';
import type { SeatContext } from '../../engine/game.ts';
import type { BaseState } from '../../engine/state/declaration.ts';
import type { Plan } from '../beam.ts';
import { Lead } from '../lead.ts';
import { Planner } from './planner.ts';
import { Rewards, type SeatScore, Tally } from './rewards.ts';
import { Scratch } from './scratch.ts';
import { allPlans, canFinish, finishedPlans, waysOut } from './shortlist.ts';
import { Node, Tree } from './tree.ts';

const PLANNING_SHARE = 0.4;
/** Steady dice change after this many commands all the same, so that no loop can last. */
const STEADY_COMMANDS = 32;
/** By how many standard errors a plan must beat finishing at once, to be worth commands that could be undone. */
const DETOUR_MARGIN = 2;

export interface Settings<State extends BaseState> {
  readonly iterations: number;
  readonly steps: number;
  readonly horizon: number;
  readonly longPlans: number;
  readonly score: SeatScore<State> | undefined;
}

interface Candidate {
  readonly plan: Plan;
  readonly node: Node;
  /** Its reward in each deal, where the dice are steady. */
  readonly samples: Tally[];
}

/**
 * One choice of a command. Every plan meets the same deals and dice, so luck largely cancels out.
 *
 * A bot has no memory, so among commands that undo each other it must come to the same view from
 * each position on the way. There its dice are steady: they do not follow the command number.
 */
export class Decision<State extends BaseState> {
  private readonly scratch: Scratch<State>;
  private readonly rewards: Rewards<State>;
  private readonly tree: Tree<State>;
  private readonly candidates: readonly Candidate[];
  private readonly isSteady: boolean;
  private readonly planningSteps: number;
  private iterations = 0;

  constructor(
    private readonly context: SeatContext<State>,
    private readonly settings: Settings<State>,
  ) {
    const { dice, seat } = context;
    const { steps, horizon, longPlans, score } = settings;
    const { seedCode, state } = context.liveMatch();
    const fresh = dice.int32();
    dice.key(seedCode, seat, ~Math.floor(state.match.commands / STEADY_COMMANDS));
    this.scratch = new Scratch(context);
    this.rewards = new Rewards(this.scratch, score);
    const planner = new Planner(this.scratch, this.rewards, steps * PLANNING_SHARE);
    const hasCycles = planner.undoingVerbs.size > 0;
    this.planningSteps = this.scratch.steps;
    this.isSteady = hasCycles && canFinish(planner);
    dice.branch(dice, this.isSteady ? planner.landmark : fresh, 0);
    let plans: Plan[];
    if (this.isSteady) plans = finishedPlans(planner, longPlans);
    else if (hasCycles) plans = waysOut(planner, dice);
    else plans = allPlans(planner, longPlans, dice);
    if (plans.length === 0) plans = [[context.randomLegal()]];
    this.candidates = plans.map((plan) => ({
      plan,
      node: new Node(seat, plan.at(-1) as Command),
      samples: [],
    }));
    this.tree = new Tree(this.scratch, this.rewards, horizon, hasCycles);
  }

  choose(): Command {
    const best = this.isSteady ? this.tryAlike() : this.tryByHalving();
    const { traceDecision } = this.context.liveMatch();
    for (const { plan, node } of traceDecision ? this.ranked(this.candidates) : []) {
      if (node.visits === 0) continue;
      const why = `its mean reward in ${node.visits} deals, from 0 for a loss to 1 for a win`;
      traceDecision?.(why, this.meanOf(node), ...plan);
    }
    return best.plan[0];
  }

  /** Sequential halving: the worse half is dropped after each equal part of the budget. */
  private tryByHalving(): Candidate {
    let left = this.candidates;
    const halvings = 32 - Math.clz32(left.length - 1);
    for (let halved = 1; left.some(({ plan }) => plan[0] !== left[0].plan[0]); halved++) {
      while (this.progress * halvings < halved) this.tryInNewDeal(left);
      left = this.ranked(left).slice(0, Math.ceil(left.length / 2));
    }
    return left[0];
  }

  /** None is dropped, and the deals double, so that a plan is worth the same from the next position. */
  private tryAlike(): Candidate {
    const { candidates } = this;
    for (let deals = 0; candidates.length > 1 && this.progress <= 1 / 2; )
      for (const end = Math.max(1, 2 * deals); deals < end; deals++) this.tryInNewDeal(candidates);
    const ranked = this.ranked(candidates);
    const single = ranked.find(({ plan }) => plan.length === 1);
    return ranked.find(
      (each) => !single || each === single || this.beats(each, single),
    ) as Candidate;
  }

  private beats({ samples }: Candidate, other: Candidate): boolean {
    const lead = new Lead();
    for (const [deal, sample] of samples.entries())
      lead.add(this.meanOf(sample) - this.meanOf(other.samples[deal]));
    return lead.bound(-DETOUR_MARGIN) > 0;
  }

  private tryInNewDeal(candidates: readonly Candidate[]): void {
    const { scratch } = this;
    const { dice } = this.context;
    scratch.deal();
    dice.int32();
    for (const { plan, node, samples } of candidates) {
      if (node.visits === 0 && scratch.steps > this.settings.steps) return;
      this.tree.iterate(plan, node, dice);
      this.iterations++;
      if (this.isSteady) this.rewards.credit(samples[samples.push(new Tally()) - 1], node.seat);
    }
  }

  /** How much of the budget is spent, from 0 to 1. */
  private get progress(): number {
    const { iterations, steps } = this.settings;
    const spent = this.scratch.steps - this.planningSteps;
    return Math.max(this.iterations / iterations, spent / Math.max(1, steps - this.planningSteps));
  }

  /** Ties go to the shorter plan. */
  private ranked(candidates: readonly Candidate[]): Candidate[] {
    return candidates.toSorted(
      (a, b) => this.meanOf(b.node) - this.meanOf(a.node) || a.plan.length - b.plan.length,
    );
  }

  private meanOf(tally: Tally): number {
    return tally.visits === 0 ? 0 : this.rewards.total(tally, this.context.seat) / tally.visits;
  }
}
