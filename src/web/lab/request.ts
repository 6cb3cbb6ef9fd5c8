// What the Lab's form asks for, as jobs and as a command line.
import { differences } from '../../engine/content/differences.ts';
import { InputError, wholeNumber } from '../../engine/errors.ts';
import type { OptionSpecs } from '../../engine/options.ts';
import { MAX_GAMES } from '../../lab/defaults.ts';
import { assignmentsOf, commandFor } from '../../lab/report/command-line.ts';
import type { Result } from '../../lab/report/result.ts';
import type { Job } from '../../lab/run/job.ts';
import type { TuningRequest } from '../../lab/studies/tuning.ts';
import type { Address } from '../../session/address.ts';
import type { Settings } from './settings.ts';
import { baseNamed, type Variant, variantNamed, variantsFor } from './variants.ts';

export interface LabRequest {
  readonly settings: Settings;
  readonly games: number;
  readonly jobs: readonly Job[];
  readonly variants: readonly Variant[];
}

/** It refuses what the command line would. */
export function requestOf(address: Address, settings: Settings, specs: OptionSpecs): LabRequest {
  const { game, seed, players, options } = address;
  const { mode, from, check } = settings;
  const known = variantsFor(address, specs);
  const chosen = variantNamed(known, settings.variant);
  const variants = mode === 'compare' ? [baseNamed(known, settings.base), chosen] : [chosen];
  const moves =
    settings.moves.trim() === ''
      ? undefined
      : wholeNumber('The number of commands', settings.moves, 1, MAX_GAMES);
  const by = mode === 'soak' && from === undefined && settings.by !== '' ? settings.by : undefined;
  // `--try` can change an option but not take it away, so against a preset the usual one is named.
  const usual = variants.some((each) => each.options) && { preset: specs.preset.default };
  const jobs = variants.map(
    ({ sets, options: own }): Job => ({
      game,
      seed,
      bots: players,
      options: from ? {} : { ...usual, ...options, ...own },
      files: [],
      sets,
      from,
      moves,
      by,
      check,
    }),
  );
  if (mode === 'compare' && differences(jobs[0], jobs[1]).length === 0)
    throw new InputError(
      'Both sides are the same. Under Content, type a change or choose another.',
    );
  if (mode === 'tune' && [settings.path, settings.range].some((typed) => typed.trim() === ''))
    throw new InputError('Name the number to tune, and its range.');
  return {
    settings,
    games: wholeNumber('The number of games', settings.games, 1, MAX_GAMES),
    jobs,
    variants,
  };
}

export function tuningFlagsOf({
  path,
  range,
  figure,
  goal,
}: Settings): Omit<TuningRequest, 'job' | 'games'> {
  return {
    sweep: `${path.trim()}=${range.trim()}`,
    figure: figure.trim() || undefined,
    goal: goal.trim() || undefined,
  };
}

/** The command line that gives the result. A run's games are its first ones, however early it stopped. */
export function commandOf({ settings, games, jobs }: LabRequest, result: Result): string {
  const [first, second] = jobs;
  if (result.format === 'turnwright-tuning')
    return commandFor('tune', first, { games, ...tuningFlagsOf(settings) });
  if (second === undefined) return commandFor('soak', first, { games: result.games });
  const tried = Object.entries(second.options).filter(([name, to]) => first.options[name] !== to);
  return commandFor(
    'compare',
    { ...second, options: first.options },
    { games: result.games, 'base-set': first.sets, try: assignmentsOf(Object.fromEntries(tried)) },
  );
}
