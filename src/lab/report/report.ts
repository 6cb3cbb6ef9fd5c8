import { assignmentOf } from '../../engine/content/differences.ts';
import { headerFor } from '../../engine/content/documents.ts';
import { hex } from '../../engine/state/mix.ts';
import type { Failure } from '../checks/failure.ts';
import type { Coverage } from '../checks/position-kinds.ts';
import { type Extent, extentOf } from '../run/job.ts';
import type { Sums } from '../run/tally.ts';
import type { Run } from '../run/totals.ts';
import type { ExpectationResult } from '../statistics/expectations.ts';
import { type FigureTable, figureTablesOf, missingGames } from '../statistics/figures.ts';
import { hardlyDiffer } from '../statistics/low-variance.ts';
import { commandForGame } from './command-line.ts';
import { findingsIn, type Split } from './findings.ts';
import { lengthHistogram } from './length-histogram.ts';
import { LOW_VARIANCE_NOTE } from './wording.ts';

export interface ReportedFailure extends Omit<Failure, 'replay'> {
  /** It plays that game alone. */
  readonly command: string;
  /** The length of its shrunk replay, and the command that fails after that. */
  readonly shrunkTo?: number;
  readonly next?: string;
}

export interface Report extends Extent {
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
  readonly tables: readonly FigureTable[];
  readonly by?: string;
  readonly splits: readonly Split[];
  readonly failures: readonly ReportedFailure[];
  readonly unused: readonly string[];
  /** Content that the set-up leaves out, and so could not be used. */
  readonly excluded: readonly string[];
  /** In a checked run: the kinds of position that it reached, and those that it never did. */
  readonly checks?: {
    readonly kinds: readonly { kind: string; reached: number; checked: number }[];
    readonly neverReached: readonly string[];
  };
  readonly expectations?: readonly ExpectationResult[];
}

const UNEVEN_SEATING =
  "These shards differ in length and each had few seatings, so a seat's wins cannot be told from its bot's. No finding is drawn; run them again to get one.";

export function failuresIn({ jobs, totals }: Run, side: number): ReportedFailure[] {
  return totals.tallies[side].failures.map(({ replay, ...failure }) => ({
    ...failure,
    command: commandForGame(jobs[side], failure.index),
    shrunkTo: replay?.length,
    next: replay?.next,
  }));
}

/** Why a run's figures would mislead if they were tested, if they would. */
function reasonNotToTest(run: Run, side: number): string | undefined {
  if (run.isSeatingUneven) return UNEVEN_SEATING;
  return hardlyDiffer(run, side) ? LOW_VARIANCE_NOTE : undefined;
}

function checksOf(coverage: Coverage): Report['checks'] {
  if (coverage.size === 0) return undefined;
  const kinds = [...coverage].map(([kind, counts]) => ({ kind, ...counts }));
  return {
    kinds: kinds.filter(({ reached }) => reached > 0),
    neverReached: kinds.filter(({ reached }) => reached === 0).map(({ kind }) => kind),
  };
}

/** The report of a run's job, or of one of its two. */
export function reportOf(run: Run, side = 0): Report {
  const { jobs, summaries, totals, cpuSeconds, stopped } = run;
  const [job, summary, tally] = [jobs[side], summaries[side], totals.tallies[side]];
  const missing = missingGames(run);
  const chartsOf = (sums: Sums): FigureTable[] =>
    figureTablesOf(summary.tables, sums, missing).map((table) =>
      table.id === 'length' ? lengthHistogram(table, sums, missing) : table,
    );
  const tables = chartsOf(tally);
  const counts = new Map(tables.flatMap(({ rows }) => rows.map(({ id, count }) => [id, count])));
  const splits = [...tally.groups]
    .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
    .map(([value, sums]) => ({
      value,
      games: sums.games,
      tables: chartsOf(sums).filter(({ chart }) => chart !== 'map' && chart !== 'content'),
    }));
  const neverUsed = Object.keys(summary.usable).filter((path) => !counts.get(`uses.${path}`));
  const by = job.by ?? (splits.length > 0 ? 'seating' : undefined);
  const { findings, tested } = findingsIn(tables, by ?? '', splits, missing);
  const caveat = reasonNotToTest(run, side);
  return {
    ...headerFor('report', job.game.toLowerCase()),
    seed: job.seed,
    options: job.options,
    ...extentOf(job),
    changes: summary.changes.map(assignmentOf),
    games: totals.played,
    failed: tally.failed,
    stopped,
    commands: counts.get('metrics.commands') ?? 0,
    cpuSeconds,
    digest: hex(...tally.digest),
    findings: caveat === undefined ? findings : [caveat],
    tested,
    bots: summary.names.map((name, index) => ({ name, wins: counts.get(`bots.${index}`) ?? 0 })),
    failures: failuresIn(run, side),
    unused: neverUsed.filter((path) => summary.usable[path] && tally.games > 0),
    excluded: neverUsed.filter((path) => !summary.usable[path]),
    checks: checksOf(tally.coverage),
    tables,
    by,
    splits,
  };
}
