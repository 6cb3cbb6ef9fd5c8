// Reads the flags that soak, compare and tune share.

import { InputError, knownName, quote, wholeNumber, withContext } from '../engine/errors.ts';
import { splitAssignment } from '../engine/options.ts';
import { groupBy } from '../engine/util/lists.ts';
import { DEFAULT_GAMES, MAX_GAMES } from '../lab/defaults.ts';
import type { Batch } from '../lab/run/batch-runner.ts';
import type { Job } from '../lab/run/job.ts';
import { readAmount } from '../lab/statistics/expectations.ts';
import { GAME_IDS } from '../project/rules.ts';
import { readSource } from './io.ts';

export interface RunFlags {
  games?: string;
  seed: string;
  bots?: string;
  option?: string[];
  set?: string[];
  content?: string[];
  from?: string;
  moves?: string;
  by?: string;
  workers?: string;
  patience: string;
  check?: boolean;
  out?: string;
  minutes?: string;
  shard?: string;
  expect?: string[];
  json?: boolean;
}

export function optionsIn(flag: string, assignments: readonly string[] = []): Job['options'] {
  const pairs = assignments.map(splitAssignment);
  for (const [name, given] of groupBy(pairs, ([typed]) => typed.toLowerCase())) {
    const values = [...new Set(given.map(([, value]) => value))].map(quote);
    if (values.length > 1)
      throw new InputError(
        `${flag} ${name} is given twice, as ${values[0]} and ${values[1]}, but takes one value`,
      );
  }
  return Object.fromEntries(pairs);
}

export function jobOf(game: string, flags: RunFlags): Job {
  return {
    game: knownName('game', game, GAME_IDS),
    seed: flags.seed,
    // A space is what PowerShell makes of a comma.
    bots: flags.bots?.trim().split(/\s*,\s*|\s+/) ?? [],
    options: optionsIn('--option', flags.option),
    files: (flags.content ?? []).map(readSource),
    sets: flags.set ?? [],
    from: flags.from === undefined ? undefined : readSource(flags.from),
    moves:
      flags.moves === undefined ? undefined : wholeNumber('--moves', flags.moves, 1, MAX_GAMES),
    by: flags.by,
    check: flags.check ?? false,
  };
}

export function gamesIn({ games, minutes }: RunFlags): number {
  return wholeNumber(
    '--games',
    games ?? (minutes === undefined ? DEFAULT_GAMES : MAX_GAMES),
    1,
    MAX_GAMES,
  );
}

export function secondsIn(minutes: string | undefined): number | undefined {
  const amount =
    minutes === undefined ? undefined : withContext('--minutes', () => readAmount(minutes, 'mean'));
  if (amount !== undefined && amount <= 0) throw new InputError('--minutes must be above 0');
  return amount && amount * 60;
}

/** Shard i of n plays games i - 1, i - 1 + n, and so on. A whole run is shard 1 of 1. */
export function shardIn(
  { shard = '1/1' }: RunFlags,
  games: number,
): { index: number; of: number; batch: Batch } {
  const parts = shard.split('/');
  if (parts.length !== 2) throw new InputError(`--shard must look like 2/5, not "${shard}"`);
  const of = wholeNumber('the number of shards', parts[1], 1, games);
  const index = wholeNumber('the shard', parts[0], 1, of);
  const count = Math.ceil((games - index + 1) / of);
  return { index, of, batch: { first: index - 1, stride: of, count } };
}
