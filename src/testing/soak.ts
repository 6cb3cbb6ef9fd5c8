import { unknownName } from '../engine/errors.ts';
import type { Game } from '../engine/game.ts';
import { type Report, reportOf } from '../lab/report/report.ts';
import { BatchRunner, type GameRow } from '../lab/run/batch-runner.ts';
import type { Job } from '../lab/run/job.ts';
import type { Run } from '../lab/run/totals.ts';
import { figureIn } from '../lab/statistics/figures.ts';

/** The flags of `turnwright soak`, such as `{ bots: ['hard', 'easy'], check: true }`. */
export type SoakSetup = Partial<Omit<Job, 'game' | 'excludedFromPilot'>>;

/** What `turnwright soak --json` prints, and a little more. */
export interface SoakReport extends Report {
  /** One for each game that finished, as in `games.csv`. */
  readonly rows: readonly GameRow[];
  /** The value of a figure, by its name in the report. */
  figure(name: string): number;
}

export function jobFor(game: Game, setup: SoakSetup = {}): Job {
  const blank = { bots: [], options: {}, files: [], sets: [], check: false };
  return { game: game.id, seed: 'suite', ...blank, ...setup };
}

/** Plays jobs on this thread. */
export function runOf(
  game: Game,
  setups: readonly SoakSetup[],
  games: number,
  { first = 0, stride = 1, rows }: { first?: number; stride?: number; rows?: GameRow[] } = {},
): Run {
  const jobs = setups.map((setup) => jobFor(game, setup));
  const batchRunner = new BatchRunner(game, jobs);
  const totals = batchRunner.run({ first, stride, count: games }, rows);
  return { jobs, summaries: batchRunner.summaries, totals, cpuSeconds: 0 };
}

/** Lets bots play games on this thread. A game that fails does not throw: it is in `failures`. */
export function soak(game: Game, games: number, setup: SoakSetup = {}): SoakReport {
  const rows: GameRow[] = [];
  const report = reportOf(runOf(game, [setup], games, { rows }));
  const figure = (name: string): number => {
    const found = figureIn(report.tables, name);
    if (found) return found.figure.value;
    const names = report.tables.flatMap((table) => table.rows.map(({ id }) => id));
    throw new Error(unknownName('figure', name, names));
  };
  return { ...report, rows, figure };
}
