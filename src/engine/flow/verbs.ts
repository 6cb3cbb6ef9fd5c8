import { described, refuse } from '../checks/values.ts';
import type { Param } from './params.ts';
import type { Next } from './steps.ts';

/** Why a command is refused. */
export interface Reason {
  readonly name: string;
  readonly message: string;
}

/** The verdict on a command that may be played. */
export const LEGAL = null;
/** `LEGAL`, or why not. */
export type Verdict = Reason | typeof LEGAL;
/** What a verb's `check` returns: a verdict, a sentence that refuses, or nothing to allow. */
// biome-ignore lint/suspicious/noConfusingVoidType: a check that ends with no return statement must fit.
export type Objection = Verdict | string | void;

/** Refusals with names, by which tests and views can tell them apart. */
export function reasons<Name extends string>(messages: Record<Name, string>): Record<Name, Reason> {
  const named = Object.entries(messages).map(([name, message]) => [name, { name, message }]);
  return Object.fromEntries(named);
}

export const Refused = reasons({
  matchOver: 'The game is over.',
  notNow: 'That cannot be done now.',
  outOfRange: 'There is no such thing to choose.',
  nothingToChoose: 'There is nothing to choose for that.',
});

/** What a verb's `check` returned, as `LEGAL` or a `Reason`. */
export function verdictOf(objection: Objection): Verdict {
  if (!objection) return LEGAL;
  if (typeof objection !== 'string' && objection.message === undefined)
    refuse(
      `A verb's check returns ${described(objection)}; it must return a sentence to refuse the command, and nothing to allow it`,
    );
  return typeof objection === 'string' ? { name: objection, message: objection } : objection;
}

/** Receives the parameters of each command that might be legal. */
export interface Candidates {
  offer(first?: number, second?: number, third?: number, fourth?: number): void;
}

/** Something that a seat can do. `Stage` lists the stages to which it may send its step. */
export interface Verb<State, Stage extends string = never> {
  /** One word, with which its commands begin. */
  readonly name: string;
  /** At most four. Each reaches `check` and `apply` as a number: a tile, a seat, an entity or an index. */
  readonly params?: readonly Param<State>[];
  /**
   * What comes of it depends on something that stays hidden, as the answer to a guess does. It cannot
   * be undone, and its outcome is no leak.
   */
  readonly learnsSecrets?: boolean;
  /** Offers at least every legal command. Without it, every value of the parameters is tried. */
  candidates?(state: State, list: Candidates): void;
  /** The one judge of legality, for any values that the parameters allow. Without it, all are legal. */
  check?(state: State, first: number, second: number, ...more: number[]): Objection;
  /** Returns the stage to go to, or nothing to stay at the prompt. */
  // biome-ignore lint/suspicious/noConfusingVoidType: a verb with no return statement must fit.
  apply(state: State, first: number, second: number, ...more: number[]): Next<Stage> | void;
}
