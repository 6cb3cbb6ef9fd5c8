import type { Command } from '../engine/flow/verbs.ts';
import type { Outlook } from '../engine/game.ts';
import type { Match } from '../engine/match.ts';
import type { BaseState } from '../engine/state/declaration.ts';

export interface Sampling<State extends BaseState> {
  /** How many deals of the hidden cards and dice each command is tried in. */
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
  const gains = commands.map(() => ({ sum: 0, squares: 0 }));
  for (let deal = 0; deal < deals; deal++) {
    const world = outlook.imagine();
    world.keep(0);
    let usual = 0;
    for (const [place, command] of commands.entries()) {
      world.recall(0);
      world.play(command);
      const score = sampling.score(world);
      if (place === 0) usual = score;
      gains[place].sum += score - usual;
      gains[place].squares += (score - usual) * (score - usual);
    }
  }
  const sure = gains.map(
    ({ sum, squares }) => sum - doubt * Math.sqrt(Math.max(0, squares - (sum * sum) / deals)),
  );
  return commands[sure.indexOf(Math.max(...sure))];
}
