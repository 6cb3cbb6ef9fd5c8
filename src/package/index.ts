// A game

export { defineGame, type GameDefinition } from '../defaults/define-game.ts';
export type { GivenLook, Looks } from '../defaults/looks.ts';
export type { Game } from '../engine/game.ts';
export type { Migration } from '../engine/history/migrations.ts';
export type { Score } from '../engine/snapshot.ts';
export { type Config, defineConfig, type Manifest } from '../project/config.ts';

// State

export { Dice } from '../engine/dice.ts';
export {
  type BaseState,
  type Declaration,
  declare,
  type GameEvent,
  type Grid,
  grid,
  type PoolMembers,
  type Shape,
  type StageName,
  type StateOf,
  seatsIn,
} from '../engine/state/declaration.ts';
export type { Pages } from '../engine/state/pages.ts';
export type { Secret } from '../engine/state/secrets.ts';
export type { System } from '../engine/system.ts';

// Fields

export {
  capped,
  type Entity,
  entity,
  type Field,
  flag,
  int,
  intOrNone,
  MAX_INT,
  member,
  NOBODY,
  NONE,
  oneOf,
  open,
  perMember,
  type Seat,
  seat,
  seenBy,
  tile,
} from '../engine/state/fields.ts';
export { indexInPool, isInPool } from '../engine/state/pools.ts';
export { isInSeatSet, NO_SEAT, seatSet, withSeat } from '../engine/state/seat-sets.ts';

// Verbs

export type { Command } from '../engine/flow/commands.ts';
export { among, type Param, type ParamOptions } from '../engine/flow/params.ts';
export {
  type Candidates,
  LEGAL,
  type Objection,
  type Reason,
  reasons,
  type Verb,
  type Verdict,
  verdictOf,
} from '../engine/flow/verbs.ts';

// Steps

export {
  EFFECT_CURSOR,
  type EffectHandlers,
  MAX_EFFECTS,
  runEffects,
} from '../engine/flow/effects.ts';
export {
  CONTINUE,
  call,
  endMatch,
  finish,
  interrupt,
  type Next,
  type Procedure,
  type Prompt,
  resultOf,
  step,
  unwind,
} from '../engine/flow/steps.ts';

// Views and thinking ahead

export type { Driver, StartDriver } from '../engine/driver.ts';
export type { Bot, SeatContext } from '../engine/game.ts';
export { Match } from '../engine/match.ts';
export { type EventOf, type Tried, tryCommands } from '../engine/try-commands.ts';

// The default view

export type {
  DefaultView,
  Legend,
  Look,
  Piece,
  Stat,
  Tabletop,
  TabletopEvent,
  Zone,
} from '../defaults/tabletop.ts';

// Content schemas

export type { ContentOf } from '../engine/content/inferred.ts';
export type { Analysis, ContentRules } from '../engine/content/load.ts';
export {
  glyphSchema,
  iconSchema,
  intBetween,
  nameSchema,
  type Override,
  offByDefault,
} from '../engine/content/parts.ts';
export {
  groupReference,
  type Resolved,
  reference,
  resolverFor,
} from '../engine/content/references.ts';
export { tableOf } from '../engine/content/tables.ts';

// Content tables

export {
  byId,
  compileTable,
  type Entry,
  keyById,
  markUsed,
  memoizeByContent,
} from '../engine/content/tables.ts';

// Checking content and files

export type { Source } from '../engine/content/documents.ts';
export type { Layer } from '../engine/content/layers.ts';
export { parseCustomFile } from '../engine/content/load.ts';
export { checkEntries, idFrom, type Problem, problemUnless } from '../engine/content/tables.ts';
export { isTree, type Path, type Tree } from '../engine/content/tree.ts';
export { InputError, knownName, nearestName, unknownName } from '../engine/errors.ts';

// Set-up options

export {
  checkPickable,
  type OptionChoice,
  type OptionRules,
  type OptionSpec,
  type OptionSpecs,
  type Options,
  pickableForSeats,
  pickForSeats,
  picksIn,
  RANDOM,
  ruleSwitch,
} from '../engine/options.ts';

// Measures for the lab

export {
  type Measures,
  numberedRows,
  type RowSpec,
  type TableSpec,
  type Telemetry,
  usableAmong,
} from '../engine/measures.ts';

// The overlay

export {
  type Breakdown,
  breakdown,
  entityWith,
  type MapLayer,
  type Shortcut,
  shortcut,
  type TileMark,
  trailMarks,
  type Workshop,
} from '../engine/workshop.ts';

// Lists and words

export {
  allMaxBy,
  allMinBy,
  groupBy,
  maxBy,
  minBy,
  numbered,
  sumOf,
} from '../engine/util/lists.ts';
export { capitalize, listed, plural, sentences, signed } from '../engine/util/words.ts';
