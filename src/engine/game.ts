import type { ContentRules } from './content/load.ts';
import type { Dice } from './dice.ts';
import type { StartDriver } from './driver.ts';
import type { ChangeTracker } from './events.ts';
import type { Command } from './flow/commands.ts';
import type { Procedures } from './flow/program.ts';
import type { Migration } from './history/migrations.ts';
import type { Match } from './match.ts';
import type { Measures } from './measures.ts';
import type { OptionRules, Options } from './options.ts';
import type { Score } from './snapshot.ts';
import type { BaseState, Declaration } from './state/declaration.ts';
import type { Seat } from './state/fields.ts';
import type { Secret } from './state/secrets.ts';
import type { Workshop } from './workshop.ts';

/** All that a bot, a view or a preview gets in order to think ahead for one seat. */
export interface SeatContext<State extends BaseState = BaseState> {
  readonly seat: Seat;
  /** They follow from the seed, the seat and the command number, and from no secret. */
  readonly dice: Dice;
  /** One of the seat's legal commands, each as likely as the next. */
  randomLegal(): Command;
  /** A scratch copy of the match, in which whatever the seat cannot see is dealt afresh. */
  sampleWorld(): Match<State>;
  /**
   * The match itself, for a bot that cannot afford a copy at each command. It must only read, and
   * only what the seat can see: `soak --check` catches one that does more.
   */
  liveMatch(): Match<State>;
}

/** A player that the program plays. `choose` must give a legal command, from its context alone. */
export interface Bot<State extends BaseState = BaseState> {
  choose(context: SeatContext<State>): Command;
}

/** A game in full. `defineGame` makes one from its rules, with defaults for the rest. */
export interface Game<State extends BaseState = BaseState, View = unknown> {
  readonly id: string;
  readonly seats: { readonly min: number; readonly max: number; readonly default: number };
  readonly declaration: Declaration;
  readonly content?: ContentRules<State['content']>;
  readonly options?: OptionRules<State['content'], State>;
  /** The rules for who sees what, by the names that fields give to `seenBy`. */
  readonly secrets?: Readonly<Record<string, Secret<State>>>;
  readonly steps: Procedures<State>;
  /** By name: at least `random`, `easy`, `normal` and `hard`. */
  readonly bots: Readonly<Record<string, Bot<State>>>;
  /** Long orders, such as a journey, that a screen gives with `client.drive`. */
  readonly drivers?: Readonly<Record<string, StartDriver<State>>>;
  /** No command can be taken back, whatever it revealed. */
  readonly hasNoUndo?: boolean;
  readonly measures: Measures<State>;
  /** Migration n brings a file from state version n to n + 1. What is new and has a default needs none. */
  readonly migrations?: readonly Migration[];
  /** Lays out a blank state and calls the first step. */
  setUp(state: State, options: Options): void;
  /**
   * Fills in a sampled match, for a game whose secrets make no sense dealt one by one, such as a
   * map. Whatever the seat cannot see comes blank.
   */
  fillHidden?(state: State, dice: Dice): void;
  /** Lists what the seat may know, as plain data. The seat `NONE` is a spectator. */
  view(state: State, seat: Seat, context: SeatContext<State>): View;
  /**
   * @internal Makes events of whatever changes, beside those that the rules report. `defineGame`
   * gives it.
   */
  trackChanges?(match: Match<State>): ChangeTracker;
  /** The first of the game's own invariants that the state breaks. Those of its systems hold. */
  findViolation?(state: State): string | undefined;
  /** Brings the game's own fields that mirror others back in line after an edit. */
  afterEdit?(state: State): void;
  /** What a finished match is worth, in a game that lists scores. It is stored with the match. */
  finalScore?(state: State): Score;
  /** The position as lines of text, for a terminal. */
  renderText?(state: State): string[];
  /** Its map layers and shortcuts, fetched when the designer's overlay opens. */
  workshop?(): Promise<Workshop<State>>;
}

/** Whether `defineGame` made it, so that it has the default view and events. */
export function isDefinedGame({ trackChanges }: Game): boolean {
  return trackChanges !== undefined;
}
