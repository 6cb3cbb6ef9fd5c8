// Sweeps one content number over a range, or searches it for a goal.
import { headerFor } from '../../engine/content/documents.ts';
import { changesText } from '../../engine/content/writing.ts';
import { InputError, withContext } from '../../engine/errors.ts';
import type { Unit } from '../report/format.ts';
import { failuresIn, type ReportedFailure } from '../report/report.ts';
import { hardlyDiffer } from '../report/sameness.ts';
import { tuningFindings } from '../report/tuning-findings.ts';
import type { Job, JobSummary } from '../run/job.ts';
import type { Batch } from '../run/study.ts';
import { figureIds } from '../run/tables.ts';
import { MAX_FAILURES_KEPT } from '../run/tally.ts';
import type { Run, Watch, WorkerPool } from '../run/worker-pool.ts';
import { allOverlap, type Estimate, holds } from '../statistics/estimates.ts';
import { readAmount, unitOf } from '../statistics/expectations.ts';
import { figureIn, matchingIds, tablesIn } from '../statistics/figures.ts';
import { differenceIn } from './comparison.ts';
import { primaryFigureFor } from './primary.ts';
import { nearestTo, nextPlace } from './search.ts';
import { readSweep, type Sweep } from './sweep.ts';

/** An interval confirms a goal only if it is this narrow: in points, or as a share of the goal. */
const WIDEST = { share: 0.15, mean: 0.2 };
/** The two-sided level of the test that a figure moves at all. Half of it is the chance that a flat one passes. */
const FLAT_DOUBT = 0.002;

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
}

/** The setting nearest the goal, with its figure on fresh seeds. */
export interface Answer extends Point {
  readonly isConfirmed: boolean;
  readonly verdict: 'confirmed' | 'failed' | 'flat' | 'alike' | 'missed' | 'wide';
  readonly content: string;
}

export interface Tuning {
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

interface TuningNews {
  /** The request has passed its checks, and no game has been played yet. */
  onSound?(): void;
  onPoint?(soFar: Tuning): void;
}

function figureFor(typed: string | undefined, path: string, brief: JobSummary): string {
  const ids = figureIds(brief.tables);
  const name = typed ?? primaryFigureFor(brief, path);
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

function jobAt({ job }: TuningRequest, path: string, setting: number, isFresh = false): Job {
  const seed = isFresh ? `${job.seed}-fresh` : job.seed;
  return { ...job, seed, sets: [...job.sets, `${path}=${setting}`] };
}

function batchOf({ games }: TuningRequest): Batch {
  return { first: 0, stride: 1, count: games };
}

/** A tuning with nothing played. Whatever is wrong with the request is found here, and wastes no run. */
async function checkRequest(
  pool: WorkerPool,
  request: TuningRequest,
  { path, settings }: Sweep,
): Promise<Tuning> {
  const { job, games, goal } = request;
  const briefs: JobSummary[] = [];
  // The second value stands for those between the ends, which a step may make unfit.
  for (const setting of [settings[0], settings[settings.length - 1], settings[1]])
    briefs.push(...(await pool.open([jobAt(request, path, setting)])));
  if (briefs[0].fingerprint === briefs[1].fingerprint)
    throw new InputError(`an option or preset sets ${path}, so the sweep would change nothing`);
  const ends = [
    jobAt(request, path, settings[0]),
    jobAt(request, path, settings[settings.length - 1], goal !== undefined),
  ];
  await pool.check(ends, batchOf(request));
  const figure = figureFor(request.figure, path, briefs[0]);
  const unit = unitOf(briefs[0], figure);
  return {
    ...headerFor('tuning', job.game.toLowerCase()),
    path,
    figure,
    unit,
    goal: goal === undefined ? undefined : withContext('--goal', () => readAmount(goal, unit)),
    gamesPerPoint: games,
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
    private readonly pool: WorkerPool,
    private readonly request: TuningRequest,
    private readonly watch: Watch,
    private readonly onPoint: TuningNews['onPoint'],
  ) {}

  async sweep(settings: readonly number[]): Promise<void> {
    for (const setting of settings) await this.measure(setting);
  }

  async search(settings: readonly number[], goal: number): Promise<void> {
    const results = new Map<number, Estimate | undefined>();
    for (let place: number | undefined = 0; place !== undefined; ) {
      results.set(place, await this.measure(settings[place]));
      place = nextPlace(settings.length, results, goal);
    }
    const best = nearestTo(this.tuning.points, goal);
    if (best === undefined) return;
    const run = await this.play([best.setting], { isFresh: true });
    const point = this.pointIn(run, best.setting);
    const verdict = point ? await this.verdictOn(point, run, goal) : 'wide';
    const isConfirmed = verdict === 'confirmed';
    const changes = changesText(this.tuning.game, run.briefs[0].changes);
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
    if (!holds(point, goal)) return 'missed';
    const widest = WIDEST[unit] * (unit === 'mean' ? Math.abs(goal) : 1);
    if (point.high - point.low > widest) return 'wide';
    return (await this.doesMove()) ? 'confirmed' : 'flat';
  }

  /** The lowest and highest of many points lie apart by luck too, so they are compared again on fresh seeds. */
  private async doesMove(): Promise<boolean> {
    const rising = this.tuning.points.toSorted((a, b) => a.value - b.value);
    const settings = [rising[0].setting, rising[rising.length - 1].setting];
    const rise = differenceIn(await this.play(settings, { isFresh: true }), this.tuning.figure);
    return rise !== undefined && rise.value > 0 && rise.chance < FLAT_DOUBT;
  }

  private async play(settings: readonly number[], { isFresh = false } = {}): Promise<Run> {
    const { request, tuning } = this;
    const jobs = settings.map((setting) => jobAt(request, tuning.path, setting, isFresh));
    const run = await this.pool.play(jobs, batchOf(request), this.watch);
    const failures = jobs.flatMap((_, side) => failuresIn(run, side));
    this.update({
      cpuSeconds: tuning.cpuSeconds + run.cpuSeconds,
      failed: run.totals.tallies.reduce((sum, { failed }) => sum + failed, tuning.failed),
      failures: [...tuning.failures, ...failures].slice(0, MAX_FAILURES_KEPT),
      stopped: run.stopped,
    });
    if (run.stopped) throw STOPPED;
    return run;
  }

  private pointIn(run: Run, setting: number): Point | undefined {
    const found = figureIn(tablesIn(run, 0), this.tuning.figure)?.figure;
    return found && { setting, value: found.value, low: found.low, high: found.high };
  }

  private update(parts: Partial<Tuning>): void {
    const facts = { ...this.tuning, ...parts };
    this.tuning = { ...facts, findings: tuningFindings(facts) };
    this.onPoint?.(this.tuning);
  }
}

export async function tune(
  pool: WorkerPool,
  request: TuningRequest,
  watch: Watch,
  { onSound, onPoint }: TuningNews = {},
): Promise<Tuning> {
  const sweep = withContext('--sweep', () => readSweep(request.sweep, request.goal !== undefined));
  const tuner = new Tuner(await checkRequest(pool, request, sweep), pool, request, watch, onPoint);
  onSound?.();
  const { goal } = tuner.tuning;
  try {
    await (goal === undefined ? tuner.sweep(sweep.settings) : tuner.search(sweep.settings, goal));
  } catch (error) {
    if (error !== STOPPED) throw error;
  }
  return tuner.tuning;
}
