import type { Command } from '../engine/flow/verbs.ts';
import type { Outlook } from '../engine/game.ts';
import type { Match } from '../engine/match.ts';
import type { BaseState } from '../engine/state/declaration.ts';

/** A command that is still behind the usual one with this many standard errors added is dropped. */
const BENEFIT_OF_DOUBT = 0.5;
const DEALS_BETWEEN_CULLS = 8;

export interface Sampling<State extends BaseState> {
  /** How many deals of the hidden cards and dice a command is tried in, at most. */
  readonly deals: number;
  /** By how many standard errors another command must beat the usual one to be played. */
  readonly doubt: number;
  /** Plays the world on as it likes, and says how good that has turned out for the searcher. */
  score(world: Match<State>): number;
}

/**
 * The best of the commands over imagined deals; the first is the usual one. Every command meets
 * the same deals, so luck largely cancels out of the differences between them.
 */
export function bestOverDeals<State extends BaseState>(
  outlook: Outlook<State>,
  commands: readonly Command[],
  sampling: Sampling<State>,
): Command {
  const { deals, doubt } = sampling;
  const [usual, ...others] = commands;
  let rivals = others.map((command) => ({ command, sum: 0, squares: 0 }));
  let dealt = 0;
  /** The rival's total gain over the usual command, moved by so many standard errors. */
  const bound = ({ sum, squares }: (typeof rivals)[number], errors: number): number =>
    sum + errors * Math.sqrt(Math.max(0, squares - (sum * sum) / dealt));
  while (dealt < deals && rivals.length > 0) {
    const world = outlook.imagine();
    world.keep(0);
    const scoreOf = (command: Command): number => {
      world.recall(0);
      world.play(command);
      return sampling.score(world);
    };
    const baseline = scoreOf(usual);
    for (const rival of rivals) {
      const gain = scoreOf(rival.command) - baseline;
      rival.sum += gain;
      rival.squares += gain * gain;
    }
    if (++dealt % DEALS_BETWEEN_CULLS === 0)
      rivals = rivals.filter((rival) => bound(rival, BENEFIT_OF_DOUBT) > 0);
  }
  const [best] = rivals.sort((a, b) => bound(b, -doubt) - bound(a, -doubt));
  return best !== undefined && bound(best, -doubt) > 0 ? best.command : usual;
}
