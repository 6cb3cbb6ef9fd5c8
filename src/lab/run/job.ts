import type { Difference } from '../../engine/content/differences.ts';
import type { Source } from '../../engine/content/documents.ts';
import type { TableSpec } from '../../engine/measures.ts';
import type { Options } from '../../engine/options.ts';

/** A soak run as plain data, so that it can be sent to workers. */
export interface Job {
  readonly game: string;
  readonly seed: string;
  /** One a seat. None means the default bot in the default number of seats. */
  readonly bots: readonly string[];
  readonly options: Options;
  /** Content files, and then `--set` changes. */
  readonly files: readonly Source[];
  readonly sets: readonly string[];
  /** A save or scenario whose position every game starts from. */
  readonly from?: Source;
  /** A game is stopped after this many commands, as it stands. */
  readonly moves?: number;
  /** The option by which results are split. */
  readonly by?: string;
  readonly check: boolean;
  /** Games that hang or kill a worker, and so cannot be part of the `PilotRun`. */
  readonly excludedFromPilot?: readonly number[];
}

/** All that a report needs to know of a job's game, as plain data. */
export interface JobSummary {
  /** Of the bots, as they were listed. */
  readonly names: readonly string[];
  readonly tables: readonly TableSpec[];
  /** The path of each content entry, and whether the set-up lets it be used. */
  readonly usable: Readonly<Record<string, boolean>>;
  /** As `primaryFigures` gives them. */
  readonly primary: Readonly<Record<string, string>>;
  readonly changes: readonly Difference[];
  /** The same for jobs that play the same games, however their files are named or their flags spelt. */
  readonly fingerprint: string;
}

/** How a run's games are less than whole ones, if they are. */
export interface Extent {
  /** The name of the file whose position they start from. */
  readonly from?: string;
  readonly moves?: number;
}

export function extentOf({ from, moves }: Job): Extent {
  return { from: from?.name, moves };
}

/** Game `index` of a run depends on nothing else, whichever worker or shard plays it. */
export function seedOf(job: Job, index: number): string {
  return `${job.seed}-${index}`;
}
