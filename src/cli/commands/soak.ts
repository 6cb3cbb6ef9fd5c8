import { wholeNumber } from '../../engine/errors.ts';
import { MAX_GAMES } from '../../lab/defaults.ts';
import { print } from '../io.ts';
import { jobOf, type RunFlags } from '../run-flags.ts';
import { playAndOutput, withWorkerPool } from '../running.ts';

export async function soak(game: string, flags: RunFlags & { save?: string }): Promise<void> {
  const jobs = [jobOf(game, flags)];
  if (flags.save === undefined) return playAndOutput(jobs, [], flags);
  const index = wholeNumber('--save', flags.save, 0, MAX_GAMES);
  print(await withWorkerPool(flags, 1, (workerPool) => workerPool.save(jobs, 0, index)));
}
