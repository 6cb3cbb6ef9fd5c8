import type { Job } from './job.ts';

function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** Flags for a shell, from names and their values. */
export function flagsOf(
  given: Record<string, string | number | boolean | readonly string[] | undefined>,
): string[] {
  return Object.entries(given).flatMap(([flag, values]) =>
    [values || []]
      .flat()
      .map((value) => (value === true ? `--${flag}` : `--${flag}=${shellWord(String(value))}`)),
  );
}

export function assignmentsOf(options: Job['options']): string[] {
  return Object.entries(options).map(([name, value]) => `${name}=${value}`);
}

/** The command line that runs a job. */
export function commandFor(command: string, job: Job, more: Parameters<typeof flagsOf>[0]): string {
  const { game, seed, bots, options, files, sets, from, moves, by, check } = job;
  const content = files.map(({ name }) => name);
  const flags = {
    seed,
    bots: bots.join(),
    option: assignmentsOf(options),
    content,
    set: sets,
    from: from?.name,
    moves,
    by,
    check,
  };
  return ['turnwright', command, game, ...flagsOf({ ...flags, ...more })].join(' ');
}

/** The command line that plays one game of a run alone. */
export function commandForGame(job: Job, index: number): string {
  return commandFor('soak', job, { games: index + 1, shard: `${index + 1}/${index + 1}` });
}
