import type { World } from 'bitecs';
import { checkDeclaration, checkParts } from '../checks/declaration.ts';
import { field } from '../checks/fields.ts';
import { described } from '../checks/values.ts';
import type { ContentOf } from '../content/inferred.ts';
import type { Tree } from '../content/tree.ts';
import type { Dice, DiceControl } from '../dice.ts';
import type { ChangeTracker } from '../events.ts';
import type { Command } from '../flow/commands.ts';
import type { Flow } from '../flow/flow.ts';
import type { StageOf, Step, StepDeclaration } from '../flow/steps.ts';
import type { Telemetry } from '../measures.ts';
import type { System } from '../system.ts';
import { withSystems } from './enrolment.ts';
import type { Entity, Field, Fields, Seat } from './fields.ts';
import type { Pages } from './pages.ts';

/** The sizes that a set-up fixes, by name. Matches of one shape can share an arena. */
export type Shape = Readonly<Record<string, number>> & { readonly seats: number };

/** Every seat of a match, in order: `seatsIn(state.shape)`. */
export function seatsIn({ seats }: Shape): Seat[] {
  // Rules call this at every turn, and `Array.from` would take a fifth of a small game's time.
  const all: Seat[] = [];
  for (let seat = 0; seat < seats; seat++) all.push(seat);
  return all;
}

export interface Pool {
  /** A number, the name of a size in the shape such as `seats`, or what the content makes it. */
  readonly size: number | string | ((content: never) => number);
  /** For a pool of one: the state has the entity itself, in place of a list. */
  readonly isSingle?: boolean;
  /** The game's own. */
  readonly components?: readonly string[];
  /** Each brings its components, invariants, repair after an edit and part of the overlay. */
  readonly systems?: readonly System[];
}

/** The entities of each pool, by its name. */
export type PoolMembers = Readonly<Record<string, readonly Entity[]>>;

/** One value for each tile, or for each member of another table. */
export interface Grid {
  /** A number of cells, or the table that names them. */
  readonly over: number | string;
  readonly cell: Field;
}

/** What the engine needs of a `Topology`. */
export interface Board {
  /** Each tile as commands and files spell it. */
  readonly names: readonly string[];
}

/** Everything that a game remembers. The arena, hash, saves and types all follow from it. */
export interface Declaration {
  /** The first is where the game begins, unless `setUp` calls another. */
  readonly steps?: Readonly<Record<string, StepDeclaration>>;
  /** Those that serve the whole game, such as turns, scores and decks. */
  readonly systems?: readonly System[];
  /** It is `state.board`, and its tiles are the table `tiles`. */
  readonly board?: Board | ((shape: Shape) => Board);
  /** The numbers and tables that a designer may change, as plain data. They are `state.content`. */
  readonly content?: Tree;
  /** In place of Blue, Red, Green and so on. */
  readonly seatNames?: readonly string[];
  /** Groups of single values, such as the clock. */
  readonly records?: Readonly<Record<string, Fields>>;
  readonly components?: Readonly<Record<string, Fields>>;
  readonly pools?: Readonly<Record<string, Pool>>;
  readonly grids?: Readonly<Record<string, Grid>>;
  /** Stored copies of some pools and grids, such as the levels that the hero is not on. */
  readonly pages?: { readonly count: number; readonly of: readonly string[] };
  readonly dice?: readonly string[];
  /** Streams of which every seat has its own. */
  readonly seatDice?: readonly string[];
  /** Tables that follow from the shape and not from the content, such as the squares. */
  readonly tables?: Readonly<Record<string, (shape: Shape) => readonly string[]>>;
  /** Topologies and scratch space. Whatever is remembered here must be tagged with the epoch. */
  caches?(shape: Shape, pools: PoolMembers): object;
}

/** @internal Marks what `declare` has made. */
export const IS_DECLARED: unique symbol = Symbol('declared');

/** Declares all of a game's state. Its memory, types, hash, saves and secrets follow from this. */
export function declare<const Declared extends Declaration>(declaration: Declared): Declared {
  checkDeclaration(declaration);
  const declared = withSystems(declaration);
  checkParts(declared);
  return { ...(declared as Declared), [IS_DECLARED]: true };
}

/**
 * Declares a cell for each member of a table, or a number of cells. In the state it is an
 * `Int16Array`, or an `Int32Array` if its values need that.
 */
export function grid(over: number | string, cell: Field, viewers?: string): Grid {
  field(cell, `In grid(${described(over)}, …), the cell`);
  return { over, cell: { ...cell, seenBy: viewers ?? cell.seenBy } };
}

export type Values<Group> = {
  -readonly [Name in keyof Group]: Group[Name] extends Field<infer Value> ? Value : never;
};

/** A bitecs component: one typed array a field, indexed by entity. */
export type Component<Group> = {
  readonly [Name in keyof Group]: Group[Name] extends { per: string } ? Int32Array[] : Int32Array;
};

/** The engine's own record. */
export interface MatchStatus {
  /** Commands accepted so far, forced passes included. */
  commands: number;
  revision: number;
  interrupts: number;
  depth: number;
  /** The seat being prompted. */
  seat: Seat;
  over: boolean;
  /** One bit a seat. */
  winners: number;
}

/** Something that happened, as plain data. Rules report it, and screens narrate and animate it. */
export interface GameEvent {
  readonly type: string;
}

/** The form of an event that one seat gets in place of the public one. */
export interface PrivateEvent<Event> {
  readonly seat: Seat;
  readonly event: Event;
}

/** What the state of every game has. */
export interface BaseState<Content = unknown, Event extends GameEvent = GameEvent> {
  readonly match: MatchStatus;
  readonly shape: Shape;
  /** What each seat is called, for the log. */
  readonly seatNames: readonly string[];
  /** For a game's own bitecs queries, whose answers never change in the course of a match. */
  readonly ecs: World;
  /** The stack of steps. `flow.stage.name`, such as `turn.act`, says where the rules stand. */
  readonly flow: Flow;
  /** @internal */
  readonly diceControl: DiceControl;
  readonly pages: Pages;
  content: Content;
  /** Changes with every command and restore, so that a cache can tell that it is stale. */
  epoch: number;
  /** Absent when nobody listens, so `state.report?.(…)` does not even build the event. */
  report?(event: Event, privateEvent?: PrivateEvent<Event>): void;
  /** Adds a line to the log, for everybody or only for some seats. Like `report`, call it as `state.say?.(…)`. */
  say?(text: string, onlyTo?: readonly Seat[]): void;
  /**
   * @internal Has what has changed so far shown as one move, before whatever changes next. The
   * systems call it.
   */
  onChange: (() => void) | undefined;
  /** @internal Is told of each command before it is applied, and of `NONE` before the set-up and an `intercept`. */
  onCommand: ((command: Command) => void) | undefined;
  /** @internal */
  changeTracker: ChangeTracker | undefined;
  /** Present only in a soak run. */
  telemetry: Telemetry | undefined;
  /**
   * @internal Present only in a checked run, which samples its checks by the kinds of effect that
   * resolve.
   */
  onEffect: ((kind: string) => void) | undefined;
}

type Part<Declared, Key extends string> =
  Declared extends Record<Key, infer Found> ? Found : object;
type Listed<Declared, Key extends string> =
  Declared extends Record<Key, readonly (infer Name extends string)[]> ? Name : never;
type Each<Group, Value> = { readonly [Name in keyof Group]: Value };
type Records<Group> = { readonly [Name in keyof Group]: Values<Group[Name]> };
type Components<Group> = { readonly [Name in keyof Group]: Component<Group[Name]> };
type Steps<Group> = {
  readonly [Name in keyof Group]: Group[Name] extends StepDeclaration<
    infer Stage,
    infer Locals,
    infer Result
  >
    ? Step<Stage, Values<Locals>, Result> & Values<Locals>
    : never;
};

type SystemIn<Group> = {
  [Name in keyof Group]: Group[Name] extends { systems: readonly (infer Each)[] } ? Each : never;
}[keyof Group];
/** What all of these systems add to the state. */
type SystemParts<Systems> = (
  Systems extends System<infer Parts>
    ? (parts: Parts) => void
    : never
) extends (parts: infer All) => void
  ? All
  : never;

/** The name of a step of this state. */
export type StepName<State> = {
  [Name in keyof State & string]: State[Name] extends Step ? Name : never;
}[keyof State & string];

/** The full name of a stage of this state, such as `turn.act`. */
export type StageName<State> = {
  [Name in StepName<State>]: `${Name}.${StageOf<State[Name]>}`;
}[StepName<State>];

/** Narrows the names of the current stage, so that matching one that is not declared does not compile. */
interface CurrentStage<DeclaredSteps> {
  readonly stage: {
    readonly name: StageName<DeclaredSteps>;
    readonly step: { readonly name: StepName<DeclaredSteps> };
  };
}

/** The content that a declaration's own data compiles to. */
export type ContentIn<Declared> = Declared extends { content: infer Data }
  ? ContentOf<Data>
  : unknown;

type Pools<Group> = {
  readonly [Name in keyof Group]: Group[Name] extends { isSingle: true }
    ? Entity
    : readonly Entity[];
};
type WithBoard<Declared> = Declared extends { board: infer Given }
  ? { readonly board: Given extends (shape: Shape) => infer Made ? Made : Given }
  : object;

/** The type of `state`: every declared name, and what the systems and the engine add. */
export type StateOf<
  Declared extends Declaration,
  Content = ContentIn<Declared>,
  Event extends GameEvent = GameEvent,
> = BaseState<Content, Event> &
  Steps<Part<Declared, 'steps'>> &
  WithBoard<Declared> &
  SystemParts<SystemIn<{ all: Declared }>> &
  Records<Part<Declared, 'records'>> &
  Components<Part<Declared, 'components'>> &
  Pools<Part<Declared, 'pools'>> &
  SystemParts<SystemIn<Part<Declared, 'pools'>>> &
  Each<Part<Declared, 'grids'>, Int16Array> &
  (Declared extends { caches(shape: Shape, pools: PoolMembers): infer Caches }
    ? Caches
    : object) & {
    readonly flow: CurrentStage<Steps<Part<Declared, 'steps'>>>;
    /** For each of the game's components, the entities that have it. Systems add their queries. */
    readonly enrolled: Each<Part<Declared, 'components'>, readonly Entity[]>;
    readonly dice: Record<Listed<Declared, 'dice'>, Dice> &
      Record<Listed<Declared, 'seatDice'>, readonly Dice[]>;
  };
