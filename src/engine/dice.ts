import tychei from 'seedrandom/lib/tychei.js';
import { InputError } from './errors.ts';
import { mix } from './state/mix.ts';

export const STREAM_WORDS = 4;
export const MAX_SCRIPTED_ROLLS = 32;
export const MAX_SCRIPTED_VALUE = 32767;
const WORD_VALUES = 0x100000000;
const BRANCH_ROUNDS = 4;
const KEYED_SECONDS = 32;
/** An odd multiplier that spreads neighbouring numbers far apart. */
const GOLDEN = 0x9e3779b9 | 0;

/** One line of the audit trail. */
export interface Roll {
  stream: string;
  purpose: string;
  sides: number;
  value: number;
  scripted: boolean;
}

/** What the streams of one match share: the rolls waiting to be forced, and the audit trail. */
export class DiceControl {
  audit: Roll[] | undefined = undefined;

  /** `script` lies in the arena, next roll first; 0 marks its end. */
  constructor(readonly script: Int16Array) {}

  /** Makes the next rolls of the match come up as given, whichever stream makes them. */
  force(rolls: readonly number[]): void {
    const waiting = this.waiting().length;
    if (waiting + rolls.length > this.script.length) {
      throw new InputError(`at most ${this.script.length} scripted rolls can wait at once`);
    }
    this.script.set(rolls, waiting);
  }

  waiting(): number[] {
    return [...this.script].filter((roll) => roll !== 0);
  }

  takeScripted(sides: number, purpose: string): number {
    const value = this.script[0];
    if (value > sides) {
      throw new InputError(`the scripted roll ${value} does not fit the d${sides} for ${purpose}`);
    }
    this.script.copyWithin(0, 1).fill(0, -1);
    return value;
  }
}

/**
 * A stream of random numbers, whose place is copied, saved and hashed with the rest of the state.
 * Rules take theirs from `state.dice`. The generator is seedrandom's tychei.
 */
export class Dice {
  constructor(
    readonly name: string = 'loose',
    private readonly words: Int32Array = new Int32Array(STREAM_WORDS),
    private readonly diceControl: DiceControl | undefined = undefined,
  ) {}

  /** Starts the stream that the text names. */
  seed(seed: string): this {
    const { a, b, c, d } = tychei(seed, { state: true }).state();
    const words = this.words;
    words[0] = a;
    words[1] = b;
    words[2] = c;
    words[3] = d;
    return this;
  }

  /** Becomes the stream that two numbers pick out of `parent`, far faster than seeding by text. */
  branch(parent: Dice, first: number, second: number): this {
    const words = this.words;
    words[0] = parent.words[0] ^ first;
    words[1] = parent.words[1] ^ second;
    words[2] = parent.words[2];
    words[3] = parent.words[3];
    for (let round = 0; round < BRANCH_ROUNDS; round++) this.int32();
    return this;
  }

  /** Becomes the stream that three numbers name, the second a small one. It is the quickest way to a new one. */
  key(first: number, second: number, third: number): this {
    const words = this.words;
    const mixed = mix(first + Math.imul(Math.imul(third, KEYED_SECONDS) + second, GOLDEN));
    words[0] = mixed;
    words[1] = Math.imul(mixed ^ first, GOLDEN);
    words[2] = first;
    words[3] = ~mixed;
    return this;
  }

  /** Any signed 32-bit number. */
  int32(): number {
    const words = this.words;
    let a = words[0];
    let b = words[1];
    let c = words[2];
    let d = words[3];
    b = (b << 25) ^ (b >>> 7) ^ c;
    c = (c - d) | 0;
    d = (d << 24) ^ (d >>> 8) ^ a;
    a = (a - b) | 0;
    b = (b << 20) ^ (b >>> 12) ^ c;
    c = (c - d) | 0;
    words[3] = (d << 16) ^ (c >>> 16) ^ a;
    words[2] = c;
    words[1] = b;
    a = (a - b) | 0;
    words[0] = a;
    return a;
  }

  /** From 0 to `count` - 1, off the record: for shuffles, generators and bots. */
  below(count: number): number {
    return Math.floor(((this.int32() >>> 0) / WORD_VALUES) * count);
  }

  /** From 1 to `sides`. It is audited, and a script can force it. */
  roll(sides: number, purpose: string): number {
    // The stream moves on even under a script, so that forcing one roll shifts no later one.
    const thrown = this.below(sides) + 1;
    const diceControl = this.diceControl;
    if (diceControl === undefined) return thrown;
    const scripted = diceControl.script[0] !== 0;
    const value = scripted ? diceControl.takeScripted(sides, purpose) : thrown;
    diceControl.audit?.push({ stream: this.name, purpose, sides, value, scripted });
    return value;
  }

  /** One of the items, each as likely as the next. */
  pick<Item>(items: ArrayLike<Item>): Item {
    return items[this.below(items.length)];
  }

  /** Shuffles in place. */
  shuffle<Items extends { length: number; [index: number]: unknown }>(items: Items): Items {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const held = items[last];
      items[last] = items[other];
      items[other] = held;
    }
    return items;
  }
}
