import type { Command } from '../engine/flow/commands.ts';
import type { Match } from '../engine/match.ts';
import { SEARCH_SLOTS } from '../engine/observer.ts';
import type { BaseState } from '../engine/state/declaration.ts';

/** A few commands that belong together, such as a walk and the blow that it sets up. */
export type Plan = readonly Command[];

/** How a `beamSearch` goes about it. */
export interface Beam<State extends BaseState> {
  /** How many of the best lines are extended at each depth. */
  readonly width: number;
  readonly depth: number;
  /** What to try next, the likeliest first: ties go to it. None if the line is complete. */
  plans(world: Match<State>, depth: number): readonly Plan[];
  /** How good the position is for the searcher. It may play the world on as it likes. */
  score(world: Match<State>): number;
}

interface Line {
  readonly commands: Plan;
  readonly score: number;
}

const ROOT = 0;
const PARENT = SEARCH_SLOTS - 1;

/** The best line of plans found from the world's position. Effort is fixed by width and depth. */
export function beamSearch<State extends BaseState>(world: Match<State>, beam: Beam<State>): Plan {
  const play = (commands: Plan): void => {
    for (const command of commands) if (!world.over) world.play(command);
  };
  world.saveSlot(ROOT);
  let best: Line = { commands: [], score: Number.NEGATIVE_INFINITY };
  let lines = [best];
  const tried: Line[] = [];
  for (let depth = 0; depth < beam.depth; depth++) {
    const longer: Line[] = [];
    for (const line of lines) {
      world.restoreSlot(ROOT);
      play(line.commands);
      world.saveSlot(PARENT);
      for (const plan of beam.plans(world, depth)) {
        world.restoreSlot(PARENT);
        play(plan);
        longer.push({ commands: [...line.commands, ...plan], score: beam.score(world) });
      }
    }
    if (world.traceDecision) tried.push(...longer);
    lines = longer.sort((a, b) => b.score - a.score).slice(0, beam.width);
    if (lines.length > 0 && lines[0].score > best.score) best = lines[0];
  }
  world.restoreSlot(ROOT);
  for (const { commands, score } of tried)
    world.traceDecision?.('a line, judged by playing on from it', score, ...commands);
  return best.commands;
}
