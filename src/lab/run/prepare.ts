// Checks a job against its game, and works out the set-up of each of its games.
import { assignmentOf, differences } from '../../engine/content/differences.ts';
import type { Source } from '../../engine/content/documents.ts';
import type { Layer } from '../../engine/content/layers.ts';
import { changesIn, loadContent, readLayers } from '../../engine/content/load.ts';
import { InputError, knownName, withContext } from '../../engine/errors.ts';
import type { Bot, Game } from '../../engine/game.ts';
import { canApplyContent } from '../../engine/history/edits.ts';
import { readMatchFile } from '../../engine/history/files.ts';
import type { History } from '../../engine/history/history.ts';
import { setupFrom } from '../../engine/history/save.ts';
import { listOptions, type OptionSpec, type Options, RANDOM } from '../../engine/options.ts';
import {
  checkSeats,
  checkSeed,
  configureMatch,
  type MatchConfig,
  type Setup,
  setupFor,
} from '../../engine/setup.ts';
import { codeOf, hex } from '../../engine/state/mix.ts';
import { DEFAULT_BOT } from '../defaults.ts';
import { primaryFigures } from '../statistics/primary-figures.ts';
import { type ChoiceCounter, choicesOf } from './choices.ts';
import { type Job, type JobSummary, seedOf } from './job.ts';
import { hasMixedBots, rotationOf, seatingAt } from './rotation.ts';
import { figureIds, tableSpecsFor } from './table-specs.ts';

/** A job that has been checked against its game. */
export interface PreparedJob extends JobSummary {
  readonly bots: readonly Bot[];
  readonly countChoice: ChoiceCounter | undefined;
  setupFor(index: number): Setup;
  /** For each seat, the index of its bot in the job's list. */
  seatingOf(index: number): number[];
  /** The parts of the split that a game counts in. */
  groupsOf(index: number, setup: Setup): string[];
}

/** The match in a save or scenario, with content changes made in it. */
export function openPosition(game: Game, source: Source, layers: readonly Layer[]): History {
  const { history } = readMatchFile(source).open(game);
  if (history.match.over) throw new InputError(`${source.name}: that game is already over`);
  const { data } = history.match.content;
  const changed = loadContent(game.content, layers, data);
  if (!canApplyContent(history.match, history.setup, changed))
    throw new InputError(
      `entries cannot be added to or removed from the game in ${source.name}, nor its sizes changed`,
    );
  const content = differences(data, changed.data).map(assignmentOf);
  if (content.length > 0) history.edit({ content });
  return history;
}

/** The set-up of a saved position, without its dice, so that each game rolls its own. */
function startingPoint(game: Game, job: Job, source: Source): Setup {
  if (Object.keys(job.options).length > 0 || job.by !== undefined) {
    throw new InputError(
      `${source.name} has its own options, so --option, --try and --by cannot go with --from`,
    );
  }
  const history = openPosition(game, source, readLayers(game, job.files, job.sets));
  const setup = setupFrom(history.match, history.setup);
  const fields = Object.entries(setup.position ?? {}).filter(([path]) => !path.startsWith('dice.'));
  return { ...setup, position: Object.fromEntries(fields) };
}

/** An option that would be the same in every game is made to take each of its values in turn. */
function valuesToCycle(spec: OptionSpec, name: string, job: Job, config: MatchConfig): string[] {
  const isGiven = Object.keys(job.options).some(
    (each) => each.toLowerCase() === name.toLowerCase(),
  );
  if (spec.kind !== 'choice' || isGiven || config.options[name] === RANDOM) return [];
  return spec.choices.map(({ id }) => id).filter((id) => id !== RANDOM);
}

type SetupSource = Pick<PreparedJob, 'setupFor' | 'groupsOf'> & {
  readonly configs: readonly Omit<MatchConfig, 'specs'>[];
  /** Which seating a game has, and which of any values that are taken in turn. */
  arrangementOf(index: number): number;
};

function setupsFromOptions(game: Game, job: Job, seats: number): SetupSource {
  const layers = readLayers(game, job.files, job.sets);
  const configWith = (options: Options): MatchConfig =>
    configureMatch(game, { seats, options: { ...job.options, ...options }, layers, forSoak: true });
  const config = configWith({});
  const specs = listOptions(game.options, config.content.compiled);
  const by = job.by === undefined ? '' : knownName('option', job.by, Object.keys(specs));
  const cycle = by === '' ? [] : valuesToCycle(specs[by], by, job, config);
  const configs = cycle.length > 0 ? cycle.map((value) => configWith({ [by]: value })) : [config];
  // Each value meets each seating, so that the two are not confounded.
  const arrangementOf = rotationOf(job.seed, seats * configs.length);
  const configIndexOf = (index: number): number => Math.floor(arrangementOf(index) / seats);
  // Options that do not go together are found here, and not as a failure in every game.
  for (const each of configs) setupFor(game, each, seedOf(job, 0));
  return {
    configs,
    arrangementOf,
    setupFor: (index) => setupFor(game, configs[configIndexOf(index)], seedOf(job, index)),
    groupsOf(index, { options }) {
      if (by === '') return [];
      const value = cycle[configIndexOf(index)] ?? options[by] ?? specs[by].default;
      return specs[by].kind === 'picks'
        ? [...new Set(value.split(','))].map((pick) => `with ${pick}`)
        : [value];
    },
  };
}

/** A position treats its seats differently, so where the bots differ too, results are split by seating. */
function setupsFromPosition(from: Setup, job: Job, names: readonly string[]): SetupSource {
  const arrangementOf = rotationOf(job.seed, names.length);
  const isMixed = hasMixedBots(names);
  return {
    configs: [from],
    arrangementOf,
    setupFor: (index) => ({ ...from, seed: checkSeed(seedOf(job, index)) }),
    groupsOf: (index) =>
      isMixed
        ? [
            seatingAt(arrangementOf(index), names)
              .map((botIndex) => names[botIndex])
              .join(),
          ]
        : [],
  };
}

export function prepareJob(game: Game, job: Job): PreparedJob {
  const from = job.from && startingPoint(game, job, job.from);
  const seats = job.bots.length || (from?.seats ?? game.seats.default);
  if (from && from.seats !== seats) throw new InputError(`that game needs ${from.seats} bots`);
  withContext('--bots names one for each seat', () => checkSeats(game, seats));
  const typed = job.bots.length > 0 ? job.bots : Array<string>(seats).fill(DEFAULT_BOT);
  const names = typed.map((name) => knownName('bot', name, Object.keys(game.bots)));
  const { configs, arrangementOf, ...setups } = from
    ? setupsFromPosition(from, job, names)
    : setupsFromOptions(game, job, seats);
  const [{ content }] = configs;
  const { measures, countChoice } = choicesOf(game);
  const measured = { ...game, measures };
  const usable: Record<string, boolean> = {};
  for (const config of configs) {
    const allowed = measures.usable?.(config.content.compiled, config.options, seats) ?? {};
    for (const [path, isAllowed] of Object.entries(allowed)) usable[path] ||= isAllowed;
  }
  const paths = Object.keys(usable);
  const [tables, ...others] = configs.map((config) =>
    tableSpecsFor(measured, config.content.compiled, {
      names,
      paths,
      hasMoveLimit: job.moves !== undefined,
      hasChoices: countChoice !== undefined,
    }),
  );
  if (others.some((each) => figureIds(each).join() !== figureIds(tables).join()))
    throw new InputError(`the values of ${job.by} have different figures, so run each by itself`);
  const identity = JSON.stringify([
    game.id,
    job.seed,
    names,
    job.check,
    job.moves,
    job.by?.toLowerCase(),
    from?.position,
    configs.map((config) => [config.options, config.content.data]),
  ]);
  return {
    ...setups,
    names,
    bots: names.map((name) => game.bots[name]),
    countChoice,
    tables,
    usable,
    primary: primaryFigures(measured, content.compiled, names, paths),
    changes: changesIn(content),
    fingerprint: hex(codeOf(identity), identity.length),
    seatingOf: (index) => seatingAt(arrangementOf(index), names),
  };
}
