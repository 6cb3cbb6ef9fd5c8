import type { Candidates } from './verbs.ts';

/** A verb's number and its parameters in one whole number. `match.paramsOf` takes it apart. */
export type Command = number;

export const MAX_VERBS = 128;
/** The highest parameter of a short command: one with at most two, which fits in 31 bits. */
export const MAX_SHORT_PARAM = 4095;
/** The sign bit: a negative command is never legal. */
const OUT_OF_RANGE = 1 << 31;

export function verbOf(command: Command): number {
  return command & (MAX_VERBS - 1);
}

/** What a verb makes of a parameter that does not fit, which would otherwise spill into the next. */
export function outOfRange(verb: number): Command {
  return verb | OUT_OF_RANGE;
}

export function packShort(verb: number, first: number, second: number): Command {
  if (((first | second) & ~MAX_SHORT_PARAM) !== 0) return outOfRange(verb);
  return verb | (first << 7) | (second << 19);
}

export function firstOf(short: Command): number {
  return (short >> 7) & MAX_SHORT_PARAM;
}

export function secondOf(short: Command): number {
  return short >> 19;
}

/** Makes the commands of one verb. */
export interface Packer {
  pack(first?: number, second?: number, third?: number, fourth?: number): Command;
}

/** A reusable list of commands, so that listing them allocates nothing. */
export class CommandList implements Candidates {
  /** Only the first `count` are in the list. */
  readonly commands: Command[] = [];
  count = 0;
  /** That of the verb whose candidates are being offered. */
  packer: Packer | undefined = undefined;

  offer(first?: number, second?: number, third?: number, fourth?: number): void {
    this.commands[this.count++] = (this.packer as Packer).pack(first, second, third, fourth);
  }

  offerAll(commands: readonly Command[]): void {
    for (const command of commands) this.commands[this.count++] = command;
  }

  /** The last command takes the place of the one removed. */
  remove(index: number): void {
    this.commands[index] = this.commands[--this.count];
  }
}
