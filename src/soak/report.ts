import { hex } from '../engine/state/mix.ts';
import type { Failure } from './failure.ts';
import type { Job, Prepared } from './job.ts';
import type { Tally } from './tally.ts';

export interface Report {
  readonly format: 'turnwright-report';
  readonly version: 1;
  readonly game: string;
  readonly seed: string;
  /** Games played, whether they finished or failed. */
  readonly games: number;
  readonly failed: number;
  readonly commands: number;
  readonly cpuSeconds: number;
  readonly digest: string;
  readonly bots: readonly { readonly name: string; readonly wins: number }[];
  readonly seats: readonly { readonly wins: number }[];
  readonly draws: number;
  /** Means over the finished games. */
  readonly metrics: Readonly<Record<string, number>>;
  /** For each piece of content that seats play with: how many did, and how many of them won. */
  readonly picks: Readonly<Record<string, { readonly seats: number; readonly wins: number }>>;
  readonly failures: readonly (Omit<Failure, 'save'> & { readonly command: string })[];
  readonly unused: readonly string[];
  /** Content that the set-up leaves out, and so could not be used. */
  readonly excluded: readonly string[];
}

export interface Run {
  readonly job: Job;
  readonly prepared: Prepared;
  readonly tally: Tally;
  readonly cpuSeconds: number;
  /** The command line that plays one game of the run again. */
  reproduce(index: number): string;
}

export function reportOf({ job, prepared, tally, cpuSeconds, reproduce }: Run): Report {
  const sum = (name: string): number => tally.sums[name] ?? 0;
  const under = (prefix: string): string[] =>
    Object.keys(tally.sums)
      .filter((name) => name.startsWith(prefix))
      .map((name) => name.slice(prefix.length))
      .sort();
  const idle = Object.keys(prepared.usable).filter((path) => !tally.used.has(path));
  return {
    format: 'turnwright-report',
    version: 1,
    game: job.game,
    seed: job.seed,
    games: sum('games') + sum('failures'),
    failed: sum('failures'),
    commands: sum('commands'),
    cpuSeconds,
    digest: hex(...tally.digest),
    bots: prepared.names.map((name, place) => ({ name, wins: sum(`bot/${place}`) })),
    seats: prepared.names.map((_, seat) => ({ wins: sum(`seat/${seat}`) })),
    draws: sum('draws'),
    metrics: Object.fromEntries(
      under('metric/').map((name) => [name, sum(`metric/${name}`) / sum('games')]),
    ),
    picks: Object.fromEntries(
      under('picked/').map((path) => [
        path,
        { seats: sum(`picked/${path}`), wins: sum(`won/${path}`) },
      ]),
    ),
    failures: tally.failures.map(({ save: _, ...failure }) => ({
      ...failure,
      command: reproduce(failure.index),
    })),
    unused: idle.filter((path) => prepared.usable[path]),
    excluded: idle.filter((path) => !prepared.usable[path]),
  };
}
