// The kinds of position by which checks are sampled: a prompt, a verb played at it, an effect resolved.

import { type Command, verbOf } from '../../engine/flow/commands.ts';
import { effectKindsOf } from '../../engine/flow/effects.ts';
import type { Program, StageCode } from '../../engine/flow/program.ts';
import type { Match } from '../../engine/match.ts';

/** For each kind of position, how often some games reached it, and how often it got every check. */
export type Coverage = Map<string, { reached: number; checked: number }>;

export function addCoverage(into: Coverage, part: Coverage): void {
  for (const [name, { reached, checked }] of part) {
    const sum = into.get(name);
    into.set(name, {
      reached: reached + (sum?.reached ?? 0),
      checked: checked + (sum?.checked ?? 0),
    });
  }
}

/** Numbers the kinds that a game has. Every layout of the game gives the same numbers. */
export class PositionKinds {
  /** Such as `stage duel.loot`, `verb duel.loot take` and `effect heal`. */
  readonly names: string[] = [];
  /** By a prompt's name: its own kind, and that of each verb by the verb's index. */
  private readonly prompts = new Map<string, { stage: number; verbs: number[] }>();
  private readonly effects = new Map<string, number>();

  constructor({ stages }: Program) {
    for (const { name, verbs } of stages.filter(({ seat }) => seat !== undefined)) {
      const prompt = { stage: this.add(`stage ${name}`), verbs: [] as number[] };
      for (const verb of verbs) prompt.verbs[verb.index] = this.add(`verb ${name} ${verb.name}`);
      this.prompts.set(name, prompt);
    }
    for (const kind of new Set(stages.flatMap(({ run }) => effectKindsOf(run))))
      this.effects.set(kind, this.add(`effect ${kind}`));
  }

  /** The kinds of a position at this prompt in which the command is played, but for its effects. */
  ofCommand({ name }: StageCode, command: Command): number[] {
    const prompt = this.prompts.get(name);
    return prompt ? [prompt.stage, prompt.verbs[verbOf(command)]] : [];
  }

  ofEffect(kind: string): number {
    return this.effects.get(kind) as number;
  }

  private add(name: string): number {
    return this.names.push(name) - 1;
  }
}

/** Plays a command, and returns the kinds that the position before it has turned out to be of. */
export function playAndClassify(match: Match, kinds: PositionKinds, command: Command): number[] {
  const { state } = match;
  const found = kinds.ofCommand(state.flow.stage, command);
  state.onEffect = (effect) => {
    const kind = kinds.ofEffect(effect);
    if (!found.includes(kind)) found.push(kind);
  };
  match.play(command);
  return found;
}
