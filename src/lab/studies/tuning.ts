// Sweeps one content number over a range, or searches it for a goal.

import { headerFor } from '../../engine/content/documents.ts';
import { changesText } from '../../engine/content/writing.ts';
import { InputError, withContext } from '../../engine/errors.ts';
import { sumOf } from '../../engine/util/lists.ts';
import type { Unit } from '../report/format.ts';
import { failuresIn, type ReportedFailure } from '../report/report.ts';
import { tuningFindings } from '../report/tuning-findings.ts';
import type { Batch } from '../run/batch-runner.ts';
import { type Extent, extentOf, type Job, type JobSummary } from '../run/job.ts';
import { figureIds } from '../run/table-specs.ts';
import { MAX_FAILURES_KEPT } from '../run/tally.ts';
import type { Run } from '../run/totals.ts';
import type { RunOptions, WorkerPool } from '../run/worker-pool.ts';
import { allOverlap, contains, type Estimate } from '../statistics/estimates.ts';
import { readAmount } from '../statistics/expectations.ts';
import { figureIn, figureTablesOfRun, matchingIds, unitOf } from '../statistics/figures.ts';
import { hardlyDiffer } from '../statistics/low-variance.ts';
import { primaryFigureFor } from '../statistics/primary-figures.ts';
import { differenceIn } from './comparison.ts';
import { extremesOf, nearestTo, nextIndex } from './search.ts';
import { readSweep, type Sweep } from './sweep.ts';

/** An interval confirms a goal only if it is this narrow: in points, or as a share of the goal. */
const MAX_INTERVAL_WIDTH = { share: 0.15, mean: 0.2 };
/** The two-sided significance level of the test that a figure moves at all. Half of it is the chance that a flat one passes. */
const EFFECT_ALPHA = 0.002;

export interface TuningRequest {
  readonly job: Job;
  /** For each value. */
  readonly games: number;
  /** Such as `classes.archer.hp=20..40`, perhaps with a step: `:5`. */
  readonly sweep: string;
  readonly figure?: string;
  readonly goal?: string;
}

/** The figure at one setting of the number. */
export interface Point extends Estimate {
  readonly setting: number;
  /** The game in which the figure was highest. */
  readonly game: number;
}

/** The setting nearest the goal, with its figure on fresh seeds. */
export interface Answer extends Point {
  readonly isConfirmed: boolean;
  readonly verdict: 'confirmed' | 'failed' | 'flat' | 'alike' | 'missed' | 'wide';
  readonly content: string;
}

export interface Tuning extends Extent {
  readonly format: 'turnwright-tuning';
  readonly version: number;
  readonly game: string;
  readonly path: string;
  readonly figure: string;
  readonly unit: Unit;
  readonly goal?: number;
  readonly gamesPerPoint: number;
  /** Every setting is tried on the same seeds. */
  readonly points: readonly Point[];
  /** Settings at which no finished game had a part in the figure. */
  readonly unmeasured: readonly number[];
  /** At every setting, the games were much the same game. */
  readonly hardlyDiffer?: boolean;
  readonly answer?: Answer;
  readonly findings: readonly string[];
  readonly failed: number;
  readonly failures: readonly ReportedFailure[];
  readonly stopped?: Run['stopped'];
  readonly cpuSeconds: number;
}

interface TuningCallbacks {
  /** The request has passed its checks, and no game has been played yet. */
  onValidated?(): void;
  onUpdate?(partial: Tuning): void;
}

function figureFor(typed: string | undefined, path: string, summary: JobSummary): string {
  const ids = figureIds(summary.tables);
  const name = typed ?? primaryFigureFor(summary, path);
  if (name === undefined) {
    const examples = ['metrics.', 'seats.', 'wins.'].flatMap(
      (table) => ids.find((id) => id.startsWith(table)) ?? [],
    );
    throw new InputError(
      `${path} belongs to no one side, so name the figure to follow (--figure), such as ${examples.join(', ')}`,
    );
  }
  const [id, another] = matchingIds(name, ids);
  if (another !== undefined) throw new InputError(`"${typed}" must name one figure`);
  return id;
}

/** Settings are tried on the same seeds, and an answer is confirmed on fresh ones. */
type Seeds = 'same' | 'fresh';

export function jobAt(job: Job, path: string, setting: number, seeds: Seeds = 'same'): Job {
  const seed = seeds === 'fresh' ? `${job.seed}-fresh` : job.seed;
  return { ...job, seed, sets: [...job.sets, `${path}=${setting}`] };
}

function batchOf({ games }: TuningRequest): Batch {
  return { first: 0, stride: 1, count: games };
}

/** A tuning with nothing played. Whatever is wrong with the request is found here, and wastes no run. */
async function checkRequest(
  workerPool: WorkerPool,
  request: TuningRequest,
  { path, settings }: Sweep,
): Promise<Tuning> {
  const { job, games, goal } = request;
  const summaries: JobSummary[] = [];
  // The second value stands for those between the ends, which a step may make unfit.
  for (const setting of [settings[0], settings[settings.length - 1], settings[1]])
    summaries.push(...(await workerPool.open([jobAt(job, path, setting)])));
  if (summaries[0].fingerprint === summaries[1].fingerprint)
    throw new InputError(`an option or preset sets ${path}, so the sweep would change nothing`);
  const ends = [
    jobAt(job, path, settings[0]),
    jobAt(job, path, settings[settings.length - 1], goal === undefined ? 'same' : 'fresh'),
  ];
  await workerPool.check(ends, batchOf(request));
  const figure = figureFor(request.figure, path, summaries[0]);
  const unit = unitOf(summaries[0], figure);
  return {
    ...headerFor('tuning', job.game.toLowerCase()),
    path,
    figure,
    unit,
    goal: goal === undefined ? undefined : withContext('--goal', () => readAmount(goal, unit)),
    gamesPerPoint: games,
    ...extentOf(job),
    points: [],
    unmeasured: [],
    findings: [],
    failed: 0,
    failures: [],
    cpuSeconds: 0,
  };
}

const STOPPED = new Error('The tuning was interrupted');

class Tuner {
  constructor(
    public tuning: Tuning,
    private readonly workerPool: WorkerPool,
    private readonly request: TuningRequest,
    private readonly options: RunOptions,
    private readonly onUpdate: TuningCallbacks['onUpdate'],
  ) {}

  async sweep(settings: readonly number[]): Promise<void> {
    for (const setting of settings) await this.measure(setting);
  }

  async search(settings: readonly number[], goal: number): Promise<void> {
    const results = new Map<number, Estimate | undefined>();
    for (let index: number | undefined = 0; index !== undefined; ) {
      results.set(index, await this.measure(settings[index]));
      index = nextIndex(settings.length, results, goal);
    }
    const best = nearestTo(this.tuning.points, goal);
    if (best === undefined) return;
    const run = await this.play([best.setting], 'fresh');
    const point = this.pointIn(run, best.setting);
    const verdict = point ? await this.verdictOn(point, run, goal) : 'wide';
    const isConfirmed = verdict === 'confirmed';
    const changes = changesText(this.tuning.game, run.summaries[0].changes);
    // The file may be opened long after its report is forgotten.
    const content = isConfirmed ? changes : `# This value was not confirmed.\n${changes}`;
    this.update({ answer: { ...(point ?? best), isConfirmed, verdict, content } });
  }

  private async measure(setting: number): Promise<Point | undefined> {
    const run = await this.play([setting]);
    const point = this.pointIn(run, setting);
    const { points, unmeasured, path, figure, failed } = this.tuning;
    if (point === undefined && points.length === 0 && unmeasured.length > 0 && failed === 0)
      throw new InputError(`at ${path}=${setting}, no game had a part in ${figure}`);
    this.update(
      point === undefined
        ? { unmeasured: [...unmeasured, setting].sort((a, b) => a - b) }
        : {
            points: [...points, point].sort((a, b) => a.setting - b.setting),
            hardlyDiffer: this.tuning.hardlyDiffer !== false && hardlyDiffer(run, 0),
          },
    );
    return point;
  }

  private async verdictOn(point: Point, run: Run, goal: number): Promise<Answer['verdict']> {
    const { points, unit } = this.tuning;
    if (run.totals.tallies[0].failed > 0) return 'failed';
    if (allOverlap(points)) return 'flat';
    if (hardlyDiffer(run, 0)) return 'alike';
    if (!contains(point, goal)) return 'missed';
    const maxWidth = MAX_INTERVAL_WIDTH[unit] * (unit === 'mean' ? Math.abs(goal) : 1);
    if (point.high - point.low > maxWidth) return 'wide';
    return (await this.hasEffect()) ? 'confirmed' : 'flat';
  }

  /** The lowest and highest of many points lie apart by luck too, so they are compared again on fresh seeds. */
  private async hasEffect(): Promise<boolean> {
    const { lowest, highest } = extremesOf(this.tuning.points);
    const settings = [lowest.setting, highest.setting];
    const rise = differenceIn(await this.play(settings, 'fresh'), this.tuning.figure);
    return rise !== undefined && rise.value > 0 && rise.chance < EFFECT_ALPHA;
  }

  private async play(settings: readonly number[], seeds: Seeds = 'same'): Promise<Run> {
    const { request, tuning } = this;
    const jobs = settings.map((setting) => jobAt(request.job, tuning.path, setting, seeds));
    const run = await this.workerPool.play(jobs, batchOf(request), this.options);
    const failures = jobs.flatMap((_, side) => failuresIn(run, side));
    this.update({
      cpuSeconds: tuning.cpuSeconds + run.cpuSeconds,
      failed: tuning.failed + sumOf(run.totals.tallies, ({ failed }) => failed),
      failures: [...tuning.failures, ...failures].slice(0, MAX_FAILURES_KEPT),
      stopped: run.stopped,
    });
    if (run.stopped) throw STOPPED;
    return run;
  }

  private pointIn(run: Run, setting: number): Point | undefined {
    const found = figureIn(figureTablesOfRun(run, 0), this.tuning.figure)?.figure;
    return (
      found && {
        setting,
        value: found.value,
        low: found.low,
        high: found.high,
        game: found.most.game,
      }
    );
  }

  private update(parts: Partial<Tuning>): void {
    const updated = { ...this.tuning, ...parts };
    this.tuning = { ...updated, findings: tuningFindings(updated) };
    this.onUpdate?.(this.tuning);
  }
}

export async function tune(
  workerPool: WorkerPool,
  request: TuningRequest,
  options: RunOptions,
  { onValidated, onUpdate }: TuningCallbacks = {},
): Promise<Tuning> {
  const mode = request.goal === undefined ? 'sweep' : 'search';
  const sweep = withContext('--sweep', () => readSweep(request.sweep, mode));
  const tuner = new Tuner(
    await checkRequest(workerPool, request, sweep),
    workerPool,
    request,
    options,
    onUpdate,
  );
  onValidated?.();
  const { goal } = tuner.tuning;
  try {
    await (goal === undefined ? tuner.sweep(sweep.settings) : tuner.search(sweep.settings, goal));
  } catch (error) {
    if (error !== STOPPED) throw error;
  }
  return tuner.tuning;
}
