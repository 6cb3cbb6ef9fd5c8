export { defineGame, type GameDefinition } from '../defaults/define-game.ts';
export type { GivenLook, Looks } from '../defaults/looks.ts';
export type {
  DefaultView,
  Legend,
  Piece,
  Stat,
  Tabletop,
  TabletopEvent,
  Zone,
} from '../defaults/tabletop.ts';
export type { Source } from '../engine/content/documents.ts';
export type { Layer } from '../engine/content/layers.ts';
export { type Analysis, type ContentRules, parseContentFile } from '../engine/content/load.ts';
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
export {
  byId,
  checkEntries,
  compileTable,
  type Entry,
  idFrom,
  keyById,
  markUsed,
  memoizeByContent,
  type Problem,
  problemUnless,
  tableOf,
} from '../engine/content/tables.ts';
export { isTree, type Path, type Tree } from '../engine/content/tree.ts';
export { Dice } from '../engine/dice.ts';
export type { Driver, StartDriver } from '../engine/driver.ts';
export { InputError, knownName, nearestName, unknownName } from '../engine/errors.ts';
export { type Command, firstOf, secondOf } from '../engine/flow/commands.ts';
export {
  EFFECT_CURSOR,
  type EffectHandlers,
  MAX_EFFECTS,
  runEffects,
} from '../engine/flow/effects.ts';
export { among, type Param, type ParamOptions } from '../engine/flow/params.ts';
export {
  CONTINUE,
  call,
  endMatch,
  finish,
  interrupt,
  type Next,
  type Procedure,
  resultOf,
  step,
  unwind,
} from '../engine/flow/steps.ts';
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
export type { Bot, Game, SeatContext } from '../engine/game.ts';
export type { Migration } from '../engine/history/migrations.ts';
export { Match } from '../engine/match.ts';
export {
  type Measures,
  numberedRows,
  type RowSpec,
  type TableSpec,
  type Telemetry,
  usableAmong,
} from '../engine/measures.ts';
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
export {
  declare,
  type Grid,
  grid,
  type PoolMembers,
  type Shape,
  type StageName,
  type StateOf,
  seatsIn,
} from '../engine/state/declaration.ts';
export {
  capped,
  type Entity,
  entity,
  type Field,
  flag,
  int,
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
export { isInSeatSet, NO_SEAT, withSeat } from '../engine/state/seat-sets.ts';
export type { Secret } from '../engine/state/secrets.ts';
export { type EventOf, type Tried, tryCommands } from '../engine/try-commands.ts';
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
export { type Config, defineConfig, type Manifest } from '../project/config.ts';
