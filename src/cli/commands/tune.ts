import { tune as runTuning } from '../../lab/studies/tuning.ts';
import { type OutputFolder, openOutputFolder, outputResult } from '../output.ts';
import { gamesIn, jobOf, type RunFlags } from '../run-flags.ts';
import { withWorkerPool } from '../running.ts';

export async function tune(
  game: string,
  flags: RunFlags & { sweep: string; figure?: string; goal?: string },
): Promise<void> {
  const { sweep, figure, goal } = flags;
  const request = { job: jobOf(game, flags), games: gamesIn(flags), sweep, figure, goal };
  let folder: OutputFolder | undefined;
  const onValidated = (): void => {
    folder = openOutputFolder(flags);
  };
  const tuning = await withWorkerPool(flags, request.games, (workerPool, options) =>
    runTuning(workerPool, request, options, { onValidated }),
  );
  if (tuning.answer) folder?.write('tuned.yaml', tuning.answer.content);
  await outputResult(tuning, flags, folder);
}
