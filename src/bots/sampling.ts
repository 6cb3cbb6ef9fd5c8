import type { Command } from '../engine/flow/commands.ts';
import type { SeatContext } from '../engine/game.ts';
import type { Match } from '../engine/match.ts';
import type { BaseState } from '../engine/state/declaration.ts';

const DEFAULT_DROP_MARGIN = 0.5;
const SAMPLES_BETWEEN_PRUNINGS = 8;
/** The last candidate needs no more samples once it leads by this many standard errors. */
const DECISIVE_ERRORS = 4;

interface Candidate {
  readonly command: Command;
  samples: number;
  /** Of its gains over the baseline. */
  sum: number;
  squares: number;
}

/** The candidate's total gain over the baseline, moved by so many standard errors. */
function bound({ samples, sum, squares }: Candidate, errors: number): number {
  return sum + errors * Math.sqrt(Math.max(0, squares - (sum * sum) / samples));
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
  const tried = others.map((command): Candidate => ({ command, samples: 0, sum: 0, squares: 0 }));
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
    for (const candidate of candidates) {
      const gain = scoreOf(candidate.command) - baselineScore;
      candidate.samples++;
      candidate.sum += gain;
      candidate.squares += gain * gain;
    }
    if (++sampled % SAMPLES_BETWEEN_PRUNINGS !== 0) continue;
    candidates = candidates.filter((candidate) => bound(candidate, dropMargin) > 0);
    if (candidates.length === 1 && bound(candidates[0], -DECISIVE_ERRORS) > 0) break;
  }
  const { traceDecision } = context.liveMatch();
  if (traceDecision !== undefined && sampled > 0) {
    traceDecision(
      `the usual move's mean score in ${sampled} deals`,
      baselineSum / sampled,
      baseline,
    );
    for (const { command, samples, sum } of tried)
      traceDecision(
        `its mean gain over the usual move in ${samples} deals`,
        sum / samples,
        command,
      );
  }
  const [best] = candidates.sort((a, b) => bound(b, -playMargin) - bound(a, -playMargin));
  return best !== undefined && bound(best, -playMargin) > 0 ? best.command : baseline;
}
