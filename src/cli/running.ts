// What soak, compare and tune have in common: the job, the pool, the progress bar and Ctrl-C.
import { Presets, SingleBar } from 'cli-progress';
import manifest from '../../package.json' with { type: 'json' };
import { InputError, knownName, quote, wholeNumber, withContext } from '../engine/errors.ts';
import { splitAssignment } from '../engine/options.ts';
import { groupBy } from '../engine/util/lists.ts';
import { GAME_IDS } from '../games/rules.ts';
import { DEFAULT_GAMES, MAX_GAMES } from '../lab/defaults.ts';
import { resultOf } from '../lab/report/result.ts';
import type { Job } from '../lab/run/job.ts';
import { shardOf } from '../lab/run/shards.ts';
import { type Watch, WorkerPool } from '../lab/run/worker-pool.ts';
import { readAmount, readExpectations } from '../lab/statistics/expectations.ts';
import { readSource } from './io.ts';
import { deliver, Folder } from './output.ts';
import { abortOnSignals } from './signals.ts';
import { crewOf } from './threads.ts';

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

/** Runs work on a pool, under a progress bar. Ctrl-C ends it with what it has. */
export async function onPool<Value>(
  flags: RunFlags,
  games: number,
  work: (pool: WorkerPool, watch: Watch) => Promise<Value>,
): Promise<Value> {
  const pool = new WorkerPool(crewOf(flags));
  const format =
    flags.minutes === undefined
      ? '{bar} {value} of {total} games, {eta_formatted} left'
      : '{value} games in {duration_formatted}';
  const bar = new SingleBar(
    { format, clearOnComplete: true, gracefulExit: false, linewrap: true },
    Presets.shades_classic,
  );
  bar.start(games, 0);
  try {
    return await work(pool, {
      signal: abortOnSignals(),
      onProgress: ({ totals }) => bar.update(totals.played),
    });
  } finally {
    bar.stop();
    await pool.close();
  }
}

function secondsIn(minutes: string | undefined): number | undefined {
  const amount =
    minutes === undefined ? undefined : withContext('--minutes', () => readAmount(minutes, 'mean'));
  if (amount !== undefined && amount <= 0) throw new InputError('--minutes must be above 0');
  return amount && amount * 60;
}

/** Plays one job, or two in pairs, and delivers the result. Shard i of n plays games i - 1, i - 1 + n, and so on. */
export async function playAndDeliver(
  jobs: readonly Job[],
  names: readonly string[],
  flags: RunFlags,
): Promise<void> {
  const total = gamesIn(flags);
  const parts = (flags.shard ?? '1/1').split('/');
  if (parts.length !== 2) throw new InputError(`--shard must look like 2/5, not "${flags.shard}"`);
  const of = wholeNumber('the number of shards', parts[1], 1, total);
  const index = wholeNumber('the shard', parts[0], 1, of);
  const count = Math.ceil((total - index + 1) / of);
  const batch = { first: index - 1, stride: of, count };
  const seconds = secondsIn(flags.minutes);
  const { run, expectations, folder } = await onPool(flags, count, async (pool, watch) => {
    // Bad input is found here, before any game is played or any file is written.
    const bounds = readExpectations(flags.expect ?? [], await pool.open(jobs, count));
    await pool.check(jobs, batch);
    const out = flags.out === undefined ? undefined : new Folder(flags.out);
    const onRows: Watch['onRows'] = out && ((rows) => out.addRows(rows));
    return {
      run: await pool.play(jobs, batch, { ...watch, seconds, onRows }),
      expectations: bounds,
      folder: out,
    };
  });
  const shard =
    flags.shard &&
    shardOf(run, {
      release: manifest.version,
      index,
      of,
      games: seconds === undefined ? total : undefined,
      names,
    });
  folder?.addReplays(run);
  await deliver(Object.assign(resultOf(run, names, expectations), { shard }), flags.json, folder);
}
