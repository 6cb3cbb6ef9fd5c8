import { availableParallelism } from 'node:os';
import { Presets, SingleBar } from 'cli-progress';
import { InputError, wholeNumber } from '../../engine/errors.ts';
import { splitAssignment } from '../../engine/options.ts';
import { loadGame } from '../../games/rules.ts';
import { type Job, prepare, seedOf } from '../../soak/job.ts';
import { reportOf } from '../../soak/report.ts';
import type { Batch } from '../../soak/runner.ts';
import { summaryOf } from '../../soak/summary.ts';
import { emptyTally, mergeTally } from '../../soak/tally.ts';
import { EXIT, printResult, readSource } from '../io.ts';
import { playOnWorkers } from '../pool.ts';
import { SoakOutput } from '../soak-output.ts';

const MOST_GAMES = 1_000_000_000;
const MOST_WORKERS = 256;

export interface SoakFlags {
  games: string;
  seed: string;
  bots?: string;
  option?: string[];
  set?: string[];
  content?: string[];
  from?: string;
  workers?: string;
  check?: boolean;
  out?: string;
  shard?: string;
  json?: boolean;
}

/** Shard i of n plays games i - 1, i - 1 + n, and so on. */
function gamesOf({ games, shard = '1/1' }: SoakFlags): Batch {
  const total = wholeNumber('--games', games, 1, MOST_GAMES);
  const parts = shard.split('/');
  if (parts.length !== 2) throw new InputError(`--shard must look like 2/5, not "${shard}"`);
  const stride = wholeNumber('the number of shards', parts[1], 1, total);
  const first = wholeNumber('the shard', parts[0], 1, stride) - 1;
  return { first, stride, count: Math.ceil((total - first) / stride) };
}

function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

function commandFor(game: string, flags: SoakFlags, index: number): string {
  const { seed, bots, option, set, content, from, check } = flags;
  const given = Object.entries({ seed, bots, option, content, set, from }).flatMap(
    ([flag, values]) => [values ?? []].flat().map((value) => `--${flag}=${shellWord(value)}`),
  );
  const alone = [`--games=${index + 1}`, `--shard=${index + 1}/${index + 1}`];
  return ['turnwright soak', game, ...given, ...(check ? ['--check'] : []), ...alone].join(' ');
}

export async function soak(name: string, flags: SoakFlags): Promise<void> {
  const game = await loadGame(name);
  const games = gamesOf(flags);
  const workers = wholeNumber(
    '--workers',
    flags.workers ?? availableParallelism(),
    1,
    MOST_WORKERS,
  );
  const job: Job = {
    game: game.id,
    seed: flags.seed,
    bots: flags.bots?.split(',') ?? [],
    options: Object.fromEntries((flags.option ?? []).map(splitAssignment)),
    files: (flags.content ?? []).map(readSource),
    sets: flags.set ?? [],
    from: flags.from === undefined ? undefined : readSource(flags.from),
    check: flags.check ?? false,
  };
  // Bad input is found here, before any worker starts or any file is written.
  const prepared = prepare(game, job);
  prepared.setupFor(seedOf(job, games.first));
  const output = flags.out === undefined ? undefined : new SoakOutput(flags.out, prepared.names);
  const tally = emptyTally();
  const bar = new SingleBar(
    { format: '{bar} {value} of {total} games, {eta_formatted} left', clearOnComplete: true },
    Presets.shades_classic,
  );
  bar.start(games.count, 0);
  const cpuSeconds = await playOnWorkers({
    job,
    games,
    workers: Math.min(workers, games.count),
    withOutcomes: output !== undefined,
    onBatch(result, played) {
      mergeTally(tally, result.tally);
      output?.addGames(result.outcomes);
      bar.increment(played);
    },
  }).finally(() => bar.stop());
  const reproduce = (index: number): string => commandFor(game.id, flags, index);
  const report = reportOf({ job, prepared, tally, cpuSeconds, reproduce });
  printResult(flags.json, report, summaryOf(report));
  output?.finish(report, tally);
  if (report.failed > 0) process.exitCode = EXIT.failedCheck;
}
