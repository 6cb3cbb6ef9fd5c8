import type { Command } from '../engine/flow/commands.ts';
import type { SeatContext } from '../engine/game.ts';
import type { Match } from '../engine/match.ts';
import type { BaseState } from '../engine/state/declaration.ts';
import { Lead } from './lead.ts';

const DEFAULT_DROP_MARGIN = 0.5;
const SAMPLES_BETWEEN_PRUNINGS = 8;
/** The last candidate needs no more samples once it leads by this many standard errors. */
const DECISIVE_ERRORS = 4;

interface Candidate {
  readonly command: Command;
  /** Over the baseline. */
  readonly lead: Lead;
}

/** How `bestOverSamples` goes about it. */
export interface Sampling<State extends BaseState> {
  /** How many samples of the hidden cards and dice a command is tried in, at most. */
  readonly samples: number;
  /** By how many standard errors another command must beat the baseline to be played. */
  readonly playMargin: number;
  /** A command that is still behind the baseline with this many standard errors added is dropped. */
  readonly dropMargin?: number;
  /** Plays the world on as it likes, and says how good that has turned out for the searcher. */
  score(world: Match<State>): number;
}

/**
 * The best of the commands over sampled worlds; the first is the baseline. Every command meets
 * the same worlds, so luck largely cancels out of the differences between them.
 */
export function bestOverSamples<State extends BaseState>(
  context: SeatContext<State>,
  commands: readonly Command[],
  sampling: Sampling<State>,
): Command {
  const { samples, playMargin, dropMargin = DEFAULT_DROP_MARGIN } = sampling;
  const [baseline, ...others] = commands;
  const tried = others.map((command): Candidate => ({ command, lead: new Lead() }));
  let candidates = [...tried];
  let sampled = 0;
  let baselineSum = 0;
  while (sampled < samples && candidates.length > 0) {
    const world = context.sampleWorld();
    world.saveSlot(0);
    const scoreOf = (command: Command): number => {
      world.restoreSlot(0);
      world.play(command);
      return sampling.score(world);
    };
    const baselineScore = scoreOf(baseline);
    baselineSum += baselineScore;
    for (const { command, lead } of candidates) lead.add(scoreOf(command) - baselineScore);
    if (++sampled % SAMPLES_BETWEEN_PRUNINGS !== 0) continue;
    candidates = candidates.filter((candidate) => candidate.lead.bound(dropMargin) > 0);
    if (candidates.length === 1 && candidates[0].lead.bound(-DECISIVE_ERRORS) > 0) break;
  }
  const { traceDecision } = context.liveMatch();
  if (traceDecision !== undefined && sampled > 0) {
    traceDecision(
      `the usual move's mean score in ${sampled} deals`,
      baselineSum / sampled,
      baseline,
    );
    for (const { command, lead } of tried)
      traceDecision(
        `its mean gain over the usual move in ${lead.samples} deals`,
        lead.sum / lead.samples,
        command,
      );
  }
  const [best] = candidates.sort((a, b) => b.lead.bound(-playMargin) - a.lead.bound(-playMargin));
  return best !== undefined && best.lead.bound(-playMargin) > 0 ? best.command : baseline;
}
