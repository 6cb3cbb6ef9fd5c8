import { assignmentOf, differences } from '../../engine/content/differences.ts';
import type { Source } from '../../engine/content/documents.ts';
import { changesIn, loadContent, readLayers } from '../../engine/content/load.ts';
import { InputError, knownName, withContext } from '../../engine/errors.ts';
import type { Bot, Game } from '../../engine/game.ts';
import { canApplyContent } from '../../engine/history/edits.ts';
import { readMatchFile } from '../../engine/history/files.ts';
import { setupFrom } from '../../engine/history/save.ts';
import type { TableSpec } from '../../engine/measures.ts';
import { listOptions, type Options, RANDOM } from '../../engine/options.ts';
import {
  checkSeats,
  checkSeed,
  configureMatch,
  type MatchConfig,
  type Setup,
  setupFor,
} from '../../engine/setup.ts';
import type { Difference, OptionSpec } from '../../engine/snapshot.ts';
import { codeOf, hex } from '../../engine/state/mix.ts';
import { DEFAULT_BOT } from '../defaults.ts';
import { primaryFigures } from '../studies/primary.ts';
import { rotationOf } from './rotation.ts';
import { figureIds, tablesFor } from './tables.ts';

/** A soak run as plain data, so that it can be sent to workers. */
export interface Job {
  readonly game: string;
  readonly seed: string;
  /** One a seat. None means the usual bot in the usual number of seats. */
  readonly bots: readonly string[];
  readonly options: Options;
  /** Content files, and then `--set` changes. */
  readonly files: readonly Source[];
  readonly sets: readonly string[];
  /** A save or scenario whose position every game starts from. */
  readonly from?: Source;
  /** A game is stopped after this many commands, as it stands. */
  readonly moves?: number;
  /** The option by which results are split. */
  readonly by?: string;
  readonly check: boolean;
  /** Games that hang or kill a worker, and so cannot help to aim the checks of later ones. */
  readonly unsurveyed?: readonly number[];
}

/** All that a report needs to know of a job's game, as plain data. */
export interface JobSummary {
  readonly names: readonly string[];
  readonly tables: readonly TableSpec[];
  /** The path of each content entry, and whether the set-up lets it be used. */
  readonly usable: Readonly<Record<string, boolean>>;
  /** As `primaryFigures` gives them. */
  readonly primary: Readonly<Record<string, string>>;
  readonly changes: readonly Difference[];
  /** The same for jobs that play the same games, however their files are named or their flags spelt. */
  readonly fingerprint: string;
}

/** A job that has been checked against its game. */
export interface Prepared extends JobSummary {
  readonly bots: readonly Bot[];
  setupFor(index: number): Setup;
  /** For each seat, the place of its bot in the job's list. */
  seatingOf(index: number): number[];
  /** The parts of the split that a game counts in. */
  groupsOf(index: number, setup: Setup): string[];
}

/** Game `index` of a run depends on nothing else, whichever worker or shard plays it. */
export function seedOf(job: Job, index: number): string {
  return `${job.seed}-${index}`;
}

/** The set-up of a saved position, without its dice, so that each game rolls its own. */
function startingPoint(game: Game, job: Job, source: Source): Setup {
  if (Object.keys(job.options).length > 0 || job.by !== undefined) {
    throw new InputError(
      `${source.name} has its own options, so --option, --try and --by cannot go with --from`,
    );
  }
  const { history } = readMatchFile(source).open(game);
  if (history.match.over) throw new InputError(`${source.name}: that game is already over`);
  const { data } = history.match.content;
  const changed = loadContent(game.content, readLayers(game, job.files, job.sets), data);
  if (!canApplyContent(history.match, history.setup, changed))
    throw new InputError(
      `entries cannot be added to or removed from the game in ${source.name}, nor its sizes changed`,
    );
  history.edit({ content: differences(data, changed.data).map(assignmentOf) });
  const setup = setupFrom(history.match, history.setup);
  const fields = Object.entries(setup.position ?? {}).filter(([path]) => !path.startsWith('dice.'));
  return { ...setup, position: Object.fromEntries(fields) };
}

/** An option that would be the same in every game is made to take each of its values in turn. */
function valuesToCycle(spec: OptionSpec, name: string, job: Job, plan: MatchConfig): string[] {
  const isGiven = Object.keys(job.options).some(
    (each) => each.toLowerCase() === name.toLowerCase(),
  );
  if (spec.kind !== 'choice' || isGiven || plan.options[name] === RANDOM) return [];
  return spec.choices.map(({ id }) => id).filter((id) => id !== RANDOM);
}

type Draw = Pick<Prepared, 'setupFor' | 'groupsOf'> & {
  readonly plans: readonly Omit<MatchConfig, 'specs'>[];
  /** A game's place in the rotation of seatings, and of any values that are taken in turn. */
  turnOf(index: number): number;
};

function drawFor(game: Game, job: Job, seats: number): Draw {
  const layers = readLayers(game, job.files, job.sets);
  const planWith = (options: Options): MatchConfig =>
    configureMatch(game, { seats, options: { ...job.options, ...options }, layers, forSoak: true });
  const plan = planWith({});
  const specs = listOptions(game.options, plan.content.compiled);
  const by = job.by === undefined ? '' : knownName('option', job.by, Object.keys(specs));
  const cycle = by === '' ? [] : valuesToCycle(specs[by], by, job, plan);
  const plans = cycle.length > 0 ? cycle.map((value) => planWith({ [by]: value })) : [plan];
  // Each value meets each seating, so that the two do not go hand in hand.
  const turnOf = rotationOf(job.seed, seats * plans.length);
  const planOf = (index: number): number => Math.floor(turnOf(index) / seats);
  // Options that do not go together are found here, and not as a failure in every game.
  for (const each of plans) setupFor(game, each, seedOf(job, 0));
  return {
    plans,
    turnOf,
    setupFor: (index) => setupFor(game, plans[planOf(index)], seedOf(job, index)),
    groupsOf(index, { options }) {
      if (by === '') return [];
      const value = cycle[planOf(index)] ?? options[by] ?? specs[by].default;
      return specs[by].kind === 'picks'
        ? [...new Set(value.split(','))].map((pick) => `with ${pick}`)
        : [value];
    },
  };
}

/** Seats rotate from game to game, so that no bot keeps a favoured one. */
function seatingAt(turn: number, names: readonly string[]): number[] {
  return names.map((_, seat) => (seat + turn) % names.length);
}

/** A position treats its seats differently, so where the bots differ too, results are split by seating. */
function drawFrom(from: Setup, job: Job, names: readonly string[]): Draw {
  const turnOf = rotationOf(job.seed, names.length);
  const isMixed = new Set(names).size > 1;
  return {
    plans: [from],
    turnOf,
    setupFor: (index) => ({ ...from, seed: checkSeed(seedOf(job, index)) }),
    groupsOf: (index) =>
      isMixed
        ? [
            seatingAt(turnOf(index), names)
              .map((place) => names[place])
              .join(),
          ]
        : [],
  };
}

export function prepare(game: Game, job: Job): Prepared {
  const from = job.from && startingPoint(game, job, job.from);
  const seats = job.bots.length || (from?.seats ?? game.seats.default);
  if (from && from.seats !== seats) throw new InputError(`that game needs ${from.seats} bots`);
  withContext('--bots names one for each seat', () => checkSeats(game, seats));
  const typed = job.bots.length > 0 ? job.bots : Array<string>(seats).fill(DEFAULT_BOT);
  const names = typed.map((name) => knownName('bot', name, Object.keys(game.bots)));
  const { plans, turnOf, ...draw } = from ? drawFrom(from, job, names) : drawFor(game, job, seats);
  const [{ content }] = plans;
  const usable: Record<string, boolean> = {};
  for (const plan of plans) {
    const allowed = game.measures.usable?.(plan.content.compiled, plan.options, seats) ?? {};
    for (const [path, isAllowed] of Object.entries(allowed)) usable[path] ||= isAllowed;
  }
  const [tables, ...others] = plans.map((plan) =>
    tablesFor(game, plan.content.compiled, names, Object.keys(usable), job.moves !== undefined),
  );
  if (others.some((each) => figureIds(each).join() !== figureIds(tables).join()))
    throw new InputError(`the values of ${job.by} have different figures, so run each by itself`);
  const essence = JSON.stringify([
    game.id,
    job.seed,
    names,
    job.check,
    job.moves,
    job.by?.toLowerCase(),
    from?.position,
    plans.map((plan) => [plan.options, plan.content.data]),
  ]);
  return {
    ...draw,
    names,
    bots: names.map((name) => game.bots[name]),
    tables,
    usable,
    primary: primaryFigures(game, content.compiled, names, Object.keys(usable)),
    changes: changesIn(content),
    fingerprint: hex(codeOf(essence), essence.length),
    seatingOf: (index) => seatingAt(turnOf(index), names),
  };
}
