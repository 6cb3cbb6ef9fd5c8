import { InputError } from '../../engine/errors.ts';
import { readSource } from '../io.ts';
import { jobOf, optionsIn, type RunFlags } from '../run-flags.ts';
import { playAndOutput } from '../running.ts';

interface CompareFlags extends RunFlags {
  base?: string[];
  baseSet?: string[];
  baseSeed?: string;
  try?: string[];
}

export async function compare(game: string, flags: CompareFlags): Promise<void> {
  const { base = [], baseSet = [], baseSeed, content = [], set = [], try: tried = [] } = flags;
  const sides = [
    [...base, ...baseSet, ...(baseSeed === undefined ? [] : [`seed ${baseSeed}`])],
    [...content, ...set, ...tried],
  ];
  if (sides.flat().length === 0)
    throw new InputError('there is nothing to compare: give --set, --content, --try or --base');
  const job = jobOf(game, flags);
  const jobs = [
    { ...job, seed: baseSeed ?? job.seed, files: base.map(readSource), sets: baseSet },
    { ...job, options: { ...job.options, ...optionsIn('--try', tried) } },
  ];
  await playAndOutput(
    jobs,
    sides.map((words) => words.join(', ') || 'no changes'),
    flags,
  );
}
