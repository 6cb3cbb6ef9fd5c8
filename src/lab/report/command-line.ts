// Commands to be pasted into sh, cmd or PowerShell. A report does not know in which it will be read.
import { differences } from '../../engine/content/differences.ts';
import { assignmentLayer } from '../../engine/content/layers.ts';
import { InputError } from '../../engine/errors.ts';
import { COMMAND } from '../../engine/util/project.ts';
import type { Job } from '../run/job.ts';

/** PowerShell makes a list of a bare word with a comma in it. */
const BARE = /^[\w@%+=:./-]*$/;
/** What sh or PowerShell acts on between double quotes, the only ones that cmd knows. */
const SPECIAL_IN_DOUBLE_QUOTES = /["$`!“”„]|\\(\\|\n|$)/;

export function shellWord(word: string): string {
  if (BARE.test(word)) return word;
  return SPECIAL_IN_DOUBLE_QUOTES.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}

/** The shells agree on no way to pass a double quote, but YAML's single ones mostly say the same. */
function withSingleQuotes(assignment: string): string {
  const respelt = assignment.replace(/"([^"]*)"/g, (_, text) => `'${text.replaceAll("'", "''")}'`);
  try {
    const [meant, read] = [assignment, respelt].map((each) => assignmentLayer(each).value);
    return differences(meant, read).length === 0 ? respelt : assignment;
  } catch (error) {
    if (error instanceof InputError) return assignment;
    throw error;
  }
}

type Flags = Record<string, string | number | boolean | readonly string[] | undefined>;

function flagsOf(given: Flags): string[] {
  return Object.entries(given).flatMap(([flag, values = false]) =>
    [values].flat().flatMap((value) => {
      if (typeof value === 'boolean') return value ? [`--${flag}`] : [];
      const text = flag.endsWith('set') ? withSingleQuotes(String(value)) : String(value);
      return [`--${flag}=${shellWord(text)}`];
    }),
  );
}

export function assignmentsOf(options: Job['options']): string[] {
  return Object.entries(options).map(([name, value]) => `${name}=${value}`);
}

/** The command line that runs a job. */
export function commandFor(command: string, job: Job, more: Flags): string {
  const { game, seed, bots, options, files, sets, from, moves, by, check } = job;
  const content = files.map(({ name }) => name);
  const flags = {
    seed,
    bots: bots.join() || undefined,
    option: assignmentsOf(options),
    content,
    set: sets,
    from: from?.name,
    moves,
    by,
    check,
  };
  return [COMMAND, command, game, ...flagsOf({ ...flags, ...more })].join(' ');
}

/** The command line that plays one game of a run alone. */
export function commandForGame(job: Job, index: number): string {
  return commandFor('soak', job, { games: index + 1, shard: `${index + 1}/${index + 1}` });
}
