import type { World } from 'bitecs';
import type { Dice, DiceControl } from '../dice.ts';
import type { Flow } from '../flow/flow.ts';
import type { StageOf, Step, StepDeclaration } from '../flow/steps.ts';
import type { Telemetry } from '../measures.ts';
import type { System } from '../system.ts';
import { withSystems } from './enrolment.ts';
import type { Entity, Field, Fields, Seat } from './fields.ts';
import type { Pages } from './pages.ts';

/** The sizes that a set-up fixes, by name. Matches of one shape can share an arena. */
export type Shape = Readonly<Record<string, number>> & { readonly seats: number };

export function seatsIn({ seats }: Shape): Seat[] {
  return Array.from({ length: seats }, (_, seat) => seat);
}

/** The table of the places on the board. Their order is fixed by geometry, and no version changes it. */
export const TILES = 'tiles';

export interface Pool {
  /** A number, or the name of a size in the shape. */
  readonly size: number | string;
  /** The game's own. */
  readonly components?: readonly string[];
  /** Each brings its components, invariants, repair after an edit and part of the overlay. */
  readonly systems?: readonly System[];
}

/** The entities of each pool, by its name. */
export type PoolMembers = Readonly<Record<string, readonly Entity[]>>;

export interface Grid {
  /** A number of cells, or the table that names them. */
  readonly over: number | string;
  readonly cell: Field;
}

/** Everything that a game remembers. The arena, hash, saves and types all follow from it. */
export interface Declaration {
  readonly steps: Readonly<Record<string, StepDeclaration>>;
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

export function declare<const Declared extends Declaration>(declaration: Declared): Declared {
  return withSystems(declaration) as Declared;
}

export function grid(over: number | string, cell: Field, viewers = cell.seenBy): Grid {
  return { over, cell: { ...cell, seenBy: viewers } };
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
  /** For a game's own bitecs queries, whose answers never change in the course of a match. */
  readonly ecs: World;
  readonly flow: Flow;
  readonly diceControl: DiceControl;
  readonly pages: Pages;
  content: Content;
  /** Changes with every command and restore, so that a cache can tell that it is stale. */
  epoch: number;
  /** Absent when nobody listens, so `state.report?.(…)` does not even build the event. */
  report?(event: Event, privateEvent?: PrivateEvent<Event>): void;
  /** Present only in a soak run. */
  telemetry: Telemetry | undefined;
  /** Present only in a checked run, which samples its checks by the kinds of effect that resolve. */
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

type SystemIn<Pools> = {
  [Name in keyof Pools]: Pools[Name] extends { systems: readonly (infer Each)[] } ? Each : never;
}[keyof Pools];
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

export type StateOf<
  Declared extends Declaration,
  Content = unknown,
  Event extends GameEvent = GameEvent,
> = BaseState<Content, Event> &
  Steps<Declared['steps']> &
  Records<Part<Declared, 'records'>> &
  Components<Part<Declared, 'components'>> &
  Each<Part<Declared, 'pools'>, readonly Entity[]> &
  SystemParts<SystemIn<Part<Declared, 'pools'>>> &
  Each<Part<Declared, 'grids'>, Int16Array> &
  (Declared extends { caches(shape: Shape, pools: PoolMembers): infer Caches }
    ? Caches
    : object) & {
    readonly flow: CurrentStage<Steps<Declared['steps']>>;
    /** For each of the game's components, the entities that have it. Systems add their queries. */
    readonly enrolled: Each<Part<Declared, 'components'>, readonly Entity[]>;
    readonly dice: Record<Listed<Declared, 'dice'>, Dice> &
      Record<Listed<Declared, 'seatDice'>, readonly Dice[]>;
  };
