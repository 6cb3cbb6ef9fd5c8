import type { Command } from '../engine/flow/verbs.ts';
import type { SeatContext } from '../engine/game.ts';
import type { Match } from '../engine/match.ts';
import type { BaseState } from '../engine/state/declaration.ts';

const DEFAULT_PATIENCE = 0.5;
const DEALS_BETWEEN_CULLS = 8;
/** The last rival needs no more deals once it leads by this many standard errors. */
const BEYOND_DOUBT = 4;

interface Rival {
  readonly command: Command;
  deals: number;
  /** Of its gains over the usual command. */
  sum: number;
  squares: number;
}

/** The rival's total gain over the usual command, moved by so many standard errors. */
function bound({ deals, sum, squares }: Rival, errors: number): number {
  return sum + errors * Math.sqrt(Math.max(0, squares - (sum * sum) / deals));
}

export interface Sampling<State extends BaseState> {
  /** How many deals of the hidden cards and dice a command is tried in, at most. */
  readonly deals: number;
  /** By how many standard errors another command must beat the usual one to be played. */
  readonly doubt: number;
  /** A command that is still behind the usual one with this many standard errors added is dropped. */
  readonly patience?: number;
  /** Plays the world on as it likes, and says how good that has turned out for the searcher. */
  score(world: Match<State>): number;
}

/**
 * The best of the commands over sampled deals; the first is the usual one. Every command meets
 * the same deals, so luck largely cancels out of the differences between them.
 */
export function bestOverDeals<State extends BaseState>(
  context: SeatContext<State>,
  commands: readonly Command[],
  sampling: Sampling<State>,
): Command {
  const { deals, doubt, patience = DEFAULT_PATIENCE } = sampling;
  const [usual, ...others] = commands;
  const tried = others.map((command): Rival => ({ command, deals: 0, sum: 0, squares: 0 }));
  let rivals = [...tried];
  let dealt = 0;
  let usualSum = 0;
  while (dealt < deals && rivals.length > 0) {
    const world = context.sampleWorld();
    world.saveSlot(0);
    const scoreOf = (command: Command): number => {
      world.restoreSlot(0);
      world.play(command);
      return sampling.score(world);
    };
    const baseline = scoreOf(usual);
    usualSum += baseline;
    for (const rival of rivals) {
      const gain = scoreOf(rival.command) - baseline;
      rival.deals++;
      rival.sum += gain;
      rival.squares += gain * gain;
    }
    if (++dealt % DEALS_BETWEEN_CULLS !== 0) continue;
    rivals = rivals.filter((rival) => bound(rival, patience) > 0);
    if (rivals.length === 1 && bound(rivals[0], -BEYOND_DOUBT) > 0) break;
  }
  const { traceDecision } = context.liveMatch();
  if (traceDecision !== undefined && dealt > 0) {
    traceDecision(`the usual move's mean score in ${dealt} deals`, usualSum / dealt, usual);
    for (const { command, deals, sum } of tried)
      traceDecision(`its mean gain over the usual move in ${deals} deals`, sum / deals, command);
  }
  const [best] = rivals.sort((a, b) => bound(b, -doubt) - bound(a, -doubt));
  return best !== undefined && bound(best, -doubt) > 0 ? best.command : usual;
}
