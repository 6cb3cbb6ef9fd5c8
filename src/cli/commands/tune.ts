import { tune as tuneOn } from '../../lab/studies/tuning.ts';
import { deliver, Folder } from '../output.ts';
import { gamesIn, jobOf, onPool, type RunFlags } from '../running.ts';

export async function tune(
  game: string,
  flags: RunFlags & { sweep: string; figure?: string; goal?: string },
): Promise<void> {
  const { sweep, figure, goal, out } = flags;
  const request = { job: jobOf(game, flags), games: gamesIn(flags), sweep, figure, goal };
  let folder: Folder | undefined;
  const onSound = (): void => {
    if (out !== undefined) folder = new Folder(out);
  };
  const tuning = await onPool(flags, request.games, (pool, watch) =>
    tuneOn(pool, request, watch, { onSound }),
  );
  if (tuning.answer) folder?.write('tuned.yaml', tuning.answer.content);
  await deliver(tuning, flags.json, folder);
}
