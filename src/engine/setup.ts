import { assignmentLayer, type Layer } from './content/layers.ts';
import { loadContent, type Revision } from './content/load.ts';
import type { Tree } from './content/tree.ts';
import { Dice } from './dice.ts';
import { InputError, wholeNumber } from './errors.ts';
import type { Game } from './game.ts';
import { Match } from './match.ts';
import {
  completeOptions,
  listOptions,
  type OptionSpecs,
  type Options,
  readOptions,
} from './options.ts';
import type { BaseState, Shape } from './state/declaration.ts';
import { entries } from './state/layout.ts';
import type { NamedState } from './state/named.ts';
import { plural } from './util/words.ts';

export const MAX_SEED_LENGTH = 200;

/** With the log, all that is needed to play a match again. */
export interface Setup {
  readonly seed: string;
  readonly seats: number;
  /** Settled: nothing in them is left to the seed. */
  readonly options: Options;
  readonly content: Revision;
  readonly position?: NamedState;
  /** Rolls forced from the very start. */
  readonly rolls?: readonly number[];
}

/** What a user asks for. */
export interface MatchRequest {
  readonly seats?: number;
  readonly options?: Options;
  readonly layers?: readonly Layer[];
  /** What the layers are laid over, in place of today's built-in data. */
  readonly builtIn?: Tree;
  /** Options that are not given take their soak values. */
  readonly forSoak?: boolean;
}

/** A checked request: any seed makes a set-up of it. */
export interface MatchConfig {
  readonly seats: number;
  readonly content: Revision;
  readonly specs: OptionSpecs;
  readonly options: Options;
}

export function checkSeats(game: Game, seats: number): number {
  const { min, max } = game.seats;
  if (min === max && seats !== min)
    throw new InputError(`${game.id} has ${plural(min, 'seat')}, not ${seats}`);
  return wholeNumber('the number of seats', seats, min, max);
}

export function configureMatch(game: Game, request: MatchRequest = {}): MatchConfig {
  const { layers = [], builtIn, forSoak } = request;
  const seats = checkSeats(game, request.seats ?? game.seats.default);
  const changed = loadContent(game.content, layers, builtIn, builtIn);
  const offered = listOptions(game.options, changed.compiled);
  const given = readOptions(offered, request.options ?? {});
  // A preset comes before the switches, so that a switch given with it has the last word.
  const switches = [
    ...(game.options?.presets?.[given.preset]?.sets ?? []),
    ...Object.entries(given).flatMap(([name, value]) =>
      offered[name].sets ? [`${offered[name].sets}=${value}`] : [],
    ),
  ].map(assignmentLayer);
  const content =
    switches.length > 0 ? loadContent(game.content, switches, changed.data, builtIn) : changed;
  const specs = listOptions(game.options, content.compiled);
  return { seats, content, specs, options: completeOptions(specs, given, { forSoak }) };
}

export function checkSeed(seed: string): string {
  if (seed.length <= MAX_SEED_LENGTH) return seed;
  throw new InputError(`a seed has at most ${MAX_SEED_LENGTH} characters`);
}

export function setupFor(
  game: Game,
  { seats, content, options }: Omit<MatchConfig, 'specs'>,
  seed: string,
): Setup {
  checkSeed(seed);
  const settled = game.options?.resolve?.(
    options,
    content.compiled,
    new Dice().seed(`${seed}/options`),
    seats,
  );
  return { seed, seats, content, options: settled ?? options };
}

export function shapeOf(game: Game, { seats, options, content }: Setup): Shape {
  const sized = entries(game.declaration.pools).flatMap(([name, { size }]) =>
    typeof size === 'function' ? [[name, size(content.compiled as never)]] : [],
  );
  return {
    ...Object.fromEntries(sized),
    ...game.options?.shape?.(options, content.compiled),
    seats,
  };
}

/** A match with room for the set-up, not yet started. */
export function blankMatch<State extends BaseState>(game: Game<State>, setup: Setup): Match<State> {
  return Match.create(game, shapeOf(game, setup), setup.content);
}

export function startMatch<State extends BaseState>(game: Game<State>, setup: Setup): Match<State> {
  return blankMatch(game, setup).start(setup);
}
