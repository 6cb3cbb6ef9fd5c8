import { assignmentOf } from '../engine/content/differences.ts';
import { headerFor } from '../engine/content/documents.ts';
import { hex } from '../engine/state/mix.ts';
import { commandForGame } from './command-line.ts';
import type { Verdict } from './expectations.ts';
import type { Failure } from './failure.ts';
import { type Table, tablesOf } from './figures.ts';
import { findingsIn, type Split, samenessIn } from './findings.ts';
import type { Run } from './pool.ts';

export interface ReportedFailure extends Omit<Failure, 'replay'> {
  /** It plays that game alone. */
  readonly command: string;
  /** The length of its shrunk replay, and the command that fails after that. */
  readonly shrunkTo?: number;
  readonly next?: string;
}

export interface Report {
  readonly format: 'turnwright-report';
  readonly version: number;
  readonly game: string;
  readonly seed: string;
  readonly options: Readonly<Record<string, string>>;
  /** As for `--set`. */
  readonly changes: readonly string[];
  /** Games played, whether they finished or failed. */
  readonly games: number;
  readonly failed: number;
  readonly stopped?: Run['stopped'];
  readonly commands: number;
  readonly cpuSeconds: number;
  readonly digest: string;
  readonly findings: readonly string[];
  /** How many comparisons the findings allow for. */
  readonly tested: number;
  readonly bots: readonly { readonly name: string; readonly wins: number }[];
  readonly tables: readonly Table[];
  readonly by?: string;
  readonly splits: readonly Split[];
  readonly failures: readonly ReportedFailure[];
  readonly unused: readonly string[];
  /** Content that the set-up leaves out, and so could not be used. */
  readonly excluded: readonly string[];
  readonly expectations?: readonly Verdict[];
}

/** The report of a run's job, or of one of its two. */
export function reportOf({ jobs, briefs, totals, cpuSeconds, stopped }: Run, side = 0): Report {
  const [job, brief, tally] = [jobs[side], briefs[side], totals.tallies[side]];
  const tables = tablesOf(brief.tables, tally);
  const counts = new Map(tables.flatMap(({ rows }) => rows.map(({ id, count }) => [id, count])));
  const splits = [...tally.groups]
    .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
    .map(([value, sums]) => ({
      value,
      games: sums.games,
      tables: tablesOf(brief.tables, sums).filter(
        ({ chart }) => chart !== 'map' && chart !== 'content',
      ),
    }));
  const idle = Object.keys(brief.usable).filter((path) => !counts.get(`uses.${path}`));
  const { findings, tested } = findingsIn(tables, job.by ?? '', splits);
  const sameness = samenessIn(job, tables);
  return {
    ...headerFor('report', job.game.toLowerCase()),
    seed: job.seed,
    options: job.options,
    changes: brief.changes.map(assignmentOf),
    games: totals.played,
    failed: tally.failed,
    stopped,
    commands: counts.get('metrics.commands') ?? 0,
    cpuSeconds,
    digest: hex(...tally.digest),
    findings: sameness.length > 0 ? sameness : findings,
    tested,
    bots: brief.names.map((name, place) => ({ name, wins: counts.get(`bots.${place}`) ?? 0 })),
    failures: tally.failures.map(({ replay, ...failure }) => ({
      ...failure,
      command: commandForGame(job, failure.index),
      shrunkTo: replay?.length,
      next: replay?.next,
    })),
    unused: idle.filter((path) => brief.usable[path] && tally.games > 0),
    excluded: idle.filter((path) => !brief.usable[path]),
    tables,
    by: job.by,
    splits,
  };
}
