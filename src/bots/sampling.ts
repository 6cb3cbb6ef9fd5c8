import type { Command } from '../engine/flow/verbs.ts';
import type { SeatContext } from '../engine/game.ts';
import type { Match } from '../engine/match.ts';
import type { BaseState } from '../engine/state/declaration.ts';

const DEFAULT_PATIENCE = 0.5;
const SAMPLES_BETWEEN_PRUNINGS = 8;
/** The last candidate needs no more deals once it leads by this many standard errors. */
const DECISIVE_ERRORS = 4;

interface Candidate {
  readonly command: Command;
  deals: number;
  /** Of its gains over the baseline. */
  sum: number;
  squares: number;
}

/** The candidate's total gain over the baseline, moved by so many standard errors. */
function bound({ deals, sum, squares }: Candidate, errors: number): number {
  return sum + errors * Math.sqrt(Math.max(0, squares - (sum * sum) / deals));
}

export interface Sampling<State extends BaseState> {
  /** How many deals of the hidden cards and dice a command is tried in, at most. */
  readonly deals: number;
  /** By how many standard errors another command must beat the baseline to be played. */
  readonly doubt: number;
  /** A command that is still behind the baseline with this many standard errors added is dropped. */
  readonly patience?: number;
  /** Plays the world on as it likes, and says how good that has turned out for the searcher. */
  score(world: Match<State>): number;
}

/**
 * The best of the commands over sampled deals; the first is the baseline. Every command meets
 * the same deals, so luck largely cancels out of the differences between them.
 */
export function bestOverDeals<State extends BaseState>(
  context: SeatContext<State>,
  commands: readonly Command[],
  sampling: Sampling<State>,
): Command {
  const { deals, doubt, patience = DEFAULT_PATIENCE } = sampling;
  const [baseline, ...others] = commands;
  const tried = others.map((command): Candidate => ({ command, deals: 0, sum: 0, squares: 0 }));
  let candidates = [...tried];
  let dealt = 0;
  let baselineSum = 0;
  while (dealt < deals && candidates.length > 0) {
    const world = context.sampleWorld();
    world.saveSlot(0);
    const scoreOf = (command: Command): number => {
      world.restoreSlot(0);
      world.play(command);
      return sampling.score(world);
    };
    const baselineScore = scoreOf(baseline);
    baselineSum += baselineScore;
    for (const candidate of candidates) {
      const gain = scoreOf(candidate.command) - baselineScore;
      candidate.deals++;
      candidate.sum += gain;
      candidate.squares += gain * gain;
    }
    if (++dealt % SAMPLES_BETWEEN_PRUNINGS !== 0) continue;
    candidates = candidates.filter((candidate) => bound(candidate, patience) > 0);
    if (candidates.length === 1 && bound(candidates[0], -DECISIVE_ERRORS) > 0) break;
  }
  const { traceDecision } = context.liveMatch();
  if (traceDecision !== undefined && dealt > 0) {
    traceDecision(`the usual move's mean score in ${dealt} deals`, baselineSum / dealt, baseline);
    for (const { command, deals, sum } of tried)
      traceDecision(`its mean gain over the usual move in ${deals} deals`, sum / deals, command);
  }
  const [best] = candidates.sort((a, b) => bound(b, -doubt) - bound(a, -doubt));
  return best !== undefined && bound(best, -doubt) > 0 ? best.command : baseline;
}
