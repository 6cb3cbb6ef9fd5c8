import { wholeNumber } from '../../engine/errors.ts';
import { MAX_GAMES } from '../../lab/defaults.ts';
import { print } from '../io.ts';
import { jobOf, onPool, playAndDeliver, type RunFlags } from '../running.ts';

export async function soak(game: string, flags: RunFlags & { save?: string }): Promise<void> {
  const jobs = [jobOf(game, flags)];
  if (flags.save === undefined) return playAndDeliver(jobs, [], flags);
  const index = wholeNumber('--save', flags.save, 0, MAX_GAMES);
  print(await onPool(flags, 1, (pool) => pool.save(jobs, 0, index)));
}
