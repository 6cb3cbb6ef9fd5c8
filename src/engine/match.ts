import { findHiddenCause, withAdvice } from './checks/play.ts';
import { refuse } from './checks/values.ts';
import { compile } from './compile.ts';
import type { Revision } from './content/load.ts';
import type { Dice } from './dice.ts';
import { InputError, messageOf } from './errors.ts';
import {
  type Command,
  CommandList,
  firstOf,
  packShort,
  secondOf,
  verbOf,
} from './flow/commands.ts';
import { writeCommand } from './flow/notation.ts';
import type { Program, StageCode } from './flow/program.ts';
import { readCommand } from './flow/reading.ts';
import type { VerbCode } from './flow/verb-code.ts';
import {
  LEGAL,
  type Objection,
  type Reason,
  Refused,
  type Verb,
  type Verdict,
  verdictOf,
} from './flow/verbs.ts';
import type { Game } from './game.ts';
import { findBrokenInvariant, findViolation, repair } from './invariants.ts';
import type { Setup } from './setup.ts';
import { Arena } from './state/arena.ts';
import { bindState } from './state/bind.ts';
import { type BaseState, type MatchStatus, type Shape, seatsIn } from './state/declaration.ts';
import { NONE, type Seat } from './state/fields.ts';
import { codeOf } from './state/mix.ts';
import { type NamedState, readState, splitZones } from './state/named.ts';
import { Visibility } from './state/secrets.ts';

/** A position that has a step stack is complete; any other is laid over the game's own set-up. */
export function isCompleteState(position: NamedState): boolean {
  return 'stack.stage' in position || position['match.over'] === true;
}

/** One game in progress: an arena, and the commands that change it. It keeps no history. */
export class Match<State extends BaseState = BaseState> {
  readonly state: State;
  /** @internal */
  readonly visibility: Visibility;
  /** It decides every shuffle, so it is as secret as they are. */
  seed = '';
  /** @internal What bots' and previews' dice follow from. */
  seedCode = 0;
  /** @internal The content as set up, then after each edit. The arena says which one is in force. */
  revisions: Revision[];
  /** Present only while a designer asks what a bot has considered, so `match.traceDecision?.(…)` otherwise costs nothing. */
  traceDecision: ((why: string, score: number | undefined, ...plan: Command[]) => void) | undefined;
  /** @internal How many candidates it has listed, by which a search tells how hard it has worked. */
  listed = 0;
  private readonly status: MatchStatus;
  private readonly streams: readonly Dice[];
  /** The stage that is waiting for a command; undefined once the match is over. */
  private prompt: StageCode | undefined = undefined;
  private readonly list = new CommandList();

  private constructor(
    readonly game: Game<State>,
    /** @internal */
    readonly arena: Arena,
    /** @internal */
    readonly program: Program,
    content: Revision,
  ) {
    const { state, streams } = bindState(this.arena, program, content.compiled);
    this.state = state as State;
    this.streams = streams;
    this.status = state.match;
    this.revisions = [content];
    const secrets = [...arena.layout.systems, game].map((each) => each.secrets);
    this.visibility = new Visibility(this.arena, state, Object.assign({}, ...secrets));
    state.changeTracker = game.trackChanges?.(this);
  }

  /** @internal A blank match, which can `start` any set-up of this shape and content. */
  static create<State extends BaseState>(
    game: Game<State>,
    shape: Shape,
    content: Revision,
  ): Match<State> {
    const { layout, program } = compile(game, shape, content);
    return new Match(game, new Arena(layout, 0), program, content);
  }

  /** An independent copy, with `slots` places in which `saveSlot` keeps further copies. */
  fork(slots = 0): Match<State> {
    return this.forkInto(new Arena(this.arena.layout, slots));
  }

  /** @internal An independent copy in an arena of the same layout. */
  forkInto(arena: Arena): Match<State> {
    return new Match(this.game, arena, this.program, this.revisions[0]).copy(this);
  }

  /** @internal */
  start(setup: Setup): this {
    this.initialize(setup);
    if (setup.position === undefined) this.runToPrompt();
    else this.applyFields(setup.position);
    return this;
  }

  /** @internal The first half of `start`: what the set-up's position is then laid over. */
  initialize({ seed, options, content, position, rolls }: Setup): this {
    const { state, game } = this;
    this.seed = seed;
    this.seedCode = codeOf(seed);
    this.revisions = [content];
    this.arena.clear();
    this.refresh();
    for (const stream of this.streams) stream.seed(`${seed}/${stream.name}`);
    if (rolls !== undefined) state.diceControl.force(rolls);
    if (position !== undefined && isCompleteState(position)) return this;
    for (const system of this.arena.layout.systems) system.setUp?.(state);
    state.onCommand?.(NONE);
    game.setUp(state, options);
    return this;
  }

  /**
   * @internal Writes fields by name and runs on to a prompt. If it refuses, the match must be
   * discarded.
   */
  applyFields(fields: NamedState, onRepaired?: () => void): void {
    const { state } = this;
    const reject = (violation: string | undefined): void => {
      if (violation !== undefined)
        throw new InputError(`the position is not possible: ${violation}`);
    };
    const { cells, zones } = splitZones(this.arena, fields);
    readState(this.arena, cells);
    reject(
      this.revisions[this.status.revision] ? state.flow.findViolation() : 'its content is missing',
    );
    this.refresh();
    try {
      repair(this);
      reject(findBrokenInvariant(this));
      onRepaired?.();
      this.runToPrompt();
      if (Object.keys(zones).length > 0) this.fillZones(zones);
      reject(this.findViolation());
    } catch (error) {
      // Rules assume a sound state, so an unsound one may trip them before an invariant names it.
      if (error instanceof InputError) throw error;
      reject(`the rules fail on it (${messageOf(error)})`);
    }
  }

  /** It comes after the first stages, which would shuffle and deal over it. */
  private fillZones(contents: NamedState): void {
    const { state } = this;
    for (const { zones } of this.arena.layout.systems) zones?.fill(state, contents);
    state.epoch++;
    state.onChange?.();
    // Who is asked may depend on who holds what.
    this.runToPrompt();
  }

  get over(): boolean {
    return this.status.over;
  }

  /** The seat being prompted, or `NONE` once the match is over. */
  get seat(): Seat {
    return this.status.seat;
  }

  get winners(): Seat[] {
    return seatsIn(this.state.shape).filter((seat) => this.hasWon(seat));
  }

  hasWon(seat: Seat): boolean {
    return (this.status.winners & (1 << seat)) !== 0;
  }

  /** @internal */
  get content(): Revision {
    return this.revisions[this.status.revision];
  }

  /** A fingerprint of the whole state. */
  hash(): string {
    return this.arena.hash();
  }

  /** Becomes a copy of another match of the same set-up. */
  copy(other: Match<State>): this {
    this.seed = other.seed;
    this.seedCode = other.seedCode;
    this.revisions = other.revisions;
    this.restore(other.arena.bytes);
    return this;
  }

  /** Keeps the position for `restoreSlot`. A match from `sampleWorld` has 16 slots. */
  saveSlot(slot: number): void {
    this.arena.slot(slot).set(this.arena.bytes);
  }

  restoreSlot(slot: number): void {
    this.restore(this.arena.slot(slot));
  }

  /** @internal */
  restore(bytes: Uint8Array): void {
    this.arena.bytes.set(bytes);
    this.refresh();
  }

  /** Gives every stream a new future, drawn from `dice`. */
  reroll(dice: Dice): void {
    for (const stream of this.streams) stream.branch(dice, dice.int32(), dice.int32());
  }

  /** Call after writing to the arena from outside the rules: it drops every cache. */
  refresh(): void {
    this.state.epoch++;
    this.state.content = this.content.compiled;
    this.prompt = this.status.depth > 0 ? this.state.flow.stage : undefined;
  }

  /** Every command that might be legal, in a list that the next call reuses. */
  candidates(): CommandList {
    const { list, prompt } = this;
    list.count = 0;
    if (prompt === undefined) return list;
    for (const verb of prompt.verbs) this.offer(verb);
    this.listed += list.count;
    return list;
  }

  /** The prompted seat's legal commands. */
  legal(): Command[] {
    const { commands, count } = this.candidates();
    const legal: Command[] = [];
    for (let index = 0; index < count; index++) {
      if (!this.judge(commands[index], 'listed')) legal.push(commands[index]);
    }
    return legal;
  }

  /** One of the legal commands, each as likely as the next. */
  randomLegal(dice: Dice): Command {
    // Drawing until one passes is as fair as listing them all, and checks far fewer.
    const fixed = this.prompt?.fixed;
    if (fixed !== undefined) {
      const drawn = fixed[dice.below(fixed.length)];
      if (!this.judge(drawn, 'listed')) return drawn;
    }
    return this.drawFromCandidates(dice);
  }

  private drawFromCandidates(dice: Dice): Command {
    const list = this.candidates();
    while (list.count > 0) {
      const index = dice.below(list.count);
      if (!this.judge(list.commands[index], 'listed')) return list.commands[index];
      list.remove(index);
    }
    return refuse(withAdvice(this.findViolation() ?? `seat ${this.seat} has no legal command`));
  }

  /** The pass that is played for a seat with no choice, or `NONE`. */
  forced(): Command {
    const { prompt } = this;
    if (prompt === undefined || prompt.pass === NONE) return NONE;
    for (const verb of prompt.verbs) if (verb.index !== prompt.pass && this.can(verb)) return NONE;
    return packShort(prompt.pass, 0, 0);
  }

  private can(verb: VerbCode): boolean {
    const { list } = this;
    list.count = 0;
    this.offer(verb);
    for (let index = 0; index < list.count; index++)
      if (!this.judge(list.commands[index], 'listed')) return true;
    return false;
  }

  private offer(verb: VerbCode): void {
    const { list } = this;
    list.packer = verb;
    if (verb.candidates === undefined) list.offerAll(verb.fixed);
    else verb.candidates(this.state, list);
  }

  /** `LEGAL`, or why the command is refused. */
  check(command: Command): Verdict {
    return verdictOf(this.judge(command, 'given'));
  }

  private judge(command: Command, source: 'listed' | 'given'): Objection {
    const { prompt } = this;
    if (prompt === undefined) return Refused.matchOver;
    if (prompt.allows[verbOf(command)] === 0) return Refused.notNow;
    const code = this.program.verbs[verbOf(command)];
    if (!code.isShort) return code.judgeLong(this.state, command, source === 'listed');
    const first = firstOf(command);
    const second = secondOf(command);
    if (first < code.firstMin || first > code.firstMax) return Refused.outOfRange;
    if (second < code.secondMin || second > code.secondMax) return Refused.outOfRange;
    return code.check === undefined ? LEGAL : code.check(this.state, first, second);
  }

  /** Plays a legal command and runs on to the next prompt. A refused one changes nothing. */
  submit(command: Command): Verdict {
    const verdict = this.check(command);
    if (verdict === LEGAL) this.accept(command);
    return verdict;
  }

  /** @internal Plays a command that has just been listed as legal, without checking it again. */
  accept(command: Command): void {
    const { state, status } = this;
    const { step, intercept } = this.prompt as StageCode;
    const depth = status.depth - 1;
    status.commands++;
    if (intercept !== undefined) state.onCommand?.(NONE);
    const next = intercept === undefined ? this.apply(command) : intercept(this, command);
    if (typeof next === 'string')
      state.flow.goTo(depth, step, next, this.program.verbs[verbOf(command)].apply);
    this.runToPrompt();
  }

  /** @internal Has the command's verb do its work, and no more. It is for a prompt's `intercept`. */
  apply(command: Command): ReturnType<VerbCode['applyTo']> {
    const { state } = this;
    state.onCommand?.(command);
    const next = this.program.verbs[verbOf(command)].applyTo(state, command);
    state.epoch++;
    state.onChange?.();
    return next;
  }

  private runToPrompt(): void {
    this.prompt = this.state.flow.run(this.state);
  }

  /** Like `submit`, for a caller whose command can only be refused through a fault of its own. */
  play(command: Command): void {
    const verdict = this.submit(command);
    if (verdict !== LEGAL) this.refuseCommand(command, verdict);
  }

  private refuseCommand(command: Command, { message }: Reason): never {
    refuse(findHiddenCause(this, this.fork()) ?? `"${this.write(command)}" is refused: ${message}`);
  }

  /** The command of a verb with these parameters, legal or not. */
  command(
    verb: Verb<State, string>,
    first?: number,
    second?: number,
    third?: number,
    fourth?: number,
  ): Command {
    const { verbs } = this.program;
    let index = 0;
    while (verbs[index].verb !== verb) index++;
    return verbs[index].pack(first, second, third, fourth);
  }

  /** The command of the prompt's verb with this name. */
  commandNamed(
    name: string,
    first?: number,
    second?: number,
    third?: number,
    fourth?: number,
  ): Command {
    for (const verb of this.state.flow.stage.verbs) {
      if (verb.name === name) return verb.pack(first, second, third, fourth);
    }
    throw new Error(`${this.state.flow.stage.name} has no verb ${name}`);
  }

  /** One number for each of its verb's parameters. */
  paramsOf(command: Command): number[] {
    return this.program.verbs[verbOf(command)].unpack(command);
  }

  /** The name of the command's verb. */
  nameOf(command: Command): string {
    return this.program.verbs[verbOf(command)].name;
  }

  /** The command as text, such as `move 4,7`. */
  write(command: Command): string {
    return writeCommand(this.program, this.state.flow, command);
  }

  /** The legal command that the text spells, or why it is refused. */
  read(text: string): Command | Reason {
    return readCommand(this, text);
  }

  /** The first thing wrong with the state: a field out of range, an invariant, or a dead end. */
  findViolation(): string | undefined {
    return findViolation(this);
  }
}
