import { InputError, withContext } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import { BatchRunner } from './batch-runner.ts';
import type { JobSummary } from './job.ts';
import type { Shard } from './shards.ts';
import { isSeatingUneven, matchesReport } from './shards-0.1.ts';
import type { Run } from './totals.ts';
import { emptyTotals, mergeTotals, type Totals } from './totals.ts';

const MAX_MISSING_LISTED = 8;

type LoadGame = (id: string) => Promise<Game>;

function checkCompatible(shards: readonly Shard[]): void {
  const [first] = shards;
  const seen = new Map<number, string>();
  for (const { file, index, of, games, release, fingerprints, stopped } of shards) {
    const refuse = (why: string): never => {
      throw new InputError(`${file}: ${why}`);
    };
    if (release !== first.release)
      refuse(`another release of Turnwright wrote ${first.file}, and its games are not the same`);
    if (fingerprints.join() !== first.fingerprints.join())
      refuse(
        `its game, seed, bots, --check, --by, --from, --moves, options or content differ from those of ${first.file}`,
      );
    if (of !== first.of)
      refuse(`it is one of ${of} shards, but ${first.file} is one of ${first.of}`);
    if (games !== first.games) refuse(`its --games differs from that of ${first.file}`);
    if (index < 1 || index > of) refuse(`there is no shard ${index} of ${of}`);
    if (seen.has(index)) refuse(`shard ${index}/${of} overlaps with ${seen.get(index)}`);
    if (stopped !== undefined && games !== undefined)
      refuse(`shard ${index}/${of} was cut short; run it again`);
    seen.set(index, file);
  }
  const missing: number[] = [];
  for (let index = 1; index <= first.of && missing.length < MAX_MISSING_LISTED; index++)
    if (!seen.has(index)) missing.push(index);
  if (missing.length > 0) {
    const more = first.of - seen.size > missing.length ? ' and more' : '';
    throw new InputError(
      `${missing.length > 1 ? 'shards are' : 'a shard is'} missing: ${missing.join(', ')}${more} of ${first.of}`,
    );
  }
}

function sizesOf({ cross, tallies }: Totals): string {
  return [cross.length, ...tallies.map(({ cells }) => cells.length)].join();
}

async function summariesOf(
  { briefs, jobs, file }: Shard,
  loadGame: LoadGame,
): Promise<readonly JobSummary[]> {
  if (briefs) return briefs;
  const game = await loadGame(jobs[0].game);
  return withContext(file, () => new BatchRunner(game, jobs).summaries);
}

/** The run that the shards make up. It refuses those that overlap, are missing or do not belong together. */
export async function mergeShards(shards: readonly Shard[], loadGame: LoadGame): Promise<Run> {
  checkCompatible(shards);
  const [first] = shards;
  const { jobs } = first;
  const summaries = await summariesOf(first, loadGame);
  const run: Run = {
    jobs,
    summaries,
    totals: emptyTotals(summaries),
    cpuSeconds: 0,
    stopped: shards.find(({ stopped }) => stopped)?.stopped && 'time',
    isSeatingUneven: first.reported && isSeatingUneven(summaries[0], shards),
  };
  for (const shard of shards) {
    const isIntact =
      sizesOf(shard) === sizesOf(run.totals) &&
      (shard.reported
        ? matchesReport(summaries, shard.tallies, shard.reported)
        : JSON.stringify(shard.briefs) === JSON.stringify(summaries));
    if (!isIntact)
      throw new InputError(
        `${shard.file}: it was made by another version of the game, or has been altered`,
      );
    mergeTotals(run.totals, shard);
    run.cpuSeconds += shard.cpuSeconds;
  }
  return run;
}
