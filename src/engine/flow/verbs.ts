import type { Field } from '../state/fields.ts';
import type { Next } from './steps.ts';

/** Why a command is refused. */
export interface Reason {
  readonly name: string;
  readonly message: string;
}

export const LEGAL = null;
export type Verdict = Reason | typeof LEGAL;

export function reasons<Name extends string>(messages: Record<Name, string>): Record<Name, Reason> {
  const named = Object.entries(messages).map(([name, message]) => [name, { name, message }]);
  return Object.fromEntries(named);
}

/** Receives the parameters of each command that might be legal. */
export interface Candidates {
  offer(first?: number, second?: number): void;
}

/** Something that a seat can do. `Stage` lists the stages to which it may send its step. */
export interface Verb<State, Stage extends string = never> {
  readonly name: string;
  /** At most two, each with values from 0 to 4095. */
  readonly params?: readonly Field[];
  /** Offers at least every legal command. Without it, every value of the parameters is tried. */
  candidates?(state: State, list: Candidates): void;
  /** The one judge of legality, for any parameters in range. Without it, all are legal. */
  check?(state: State, first: number, second: number): Verdict;
  /** Returns nothing to stay at the prompt. */
  // biome-ignore lint/suspicious/noConfusingVoidType: a verb with no return statement must fit.
  apply(state: State, first: number, second: number): Next<Stage> | void;
}

/** A verb's number and its two parameters in one integer. */
export type Command = number;

export const MAX_VERBS = 128;
export const MAX_PARAM = 4095;
/** The sign bit, which makes the second parameter negative. */
const OUT_OF_RANGE = 1 << 31;

/** A parameter that does not fit would spill into the other, so it makes a command that is never legal. */
export function packCommand(verb: number, first: number, second: number): Command {
  if (((first | second) & ~MAX_PARAM) !== 0) return verb | OUT_OF_RANGE;
  return verb | (first << 7) | (second << 19);
}

export function verbOf(command: Command): number {
  return command & (MAX_VERBS - 1);
}

export function firstOf(command: Command): number {
  return (command >> 7) & MAX_PARAM;
}

export function secondOf(command: Command): number {
  return command >> 19;
}

/** A reusable list of commands, so that listing them allocates nothing. */
export class CommandList implements Candidates {
  commands = new Int32Array(64);
  count = 0;
  /** The verb whose candidates are being offered. */
  verb = 0;

  offer(first = 0, second = 0): void {
    if (this.count === this.commands.length) this.grow();
    this.commands[this.count++] = packCommand(this.verb, first, second);
  }

  offerAll(commands: readonly Command[]): void {
    while (this.count + commands.length > this.commands.length) this.grow();
    for (const command of commands) this.commands[this.count++] = command;
  }

  /** The last command takes the place of the one removed. */
  remove(index: number): void {
    this.commands[index] = this.commands[--this.count];
  }

  private grow(): void {
    const longer = new Int32Array(this.commands.length * 2);
    longer.set(this.commands);
    this.commands = longer;
  }
}
