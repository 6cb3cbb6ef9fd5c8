// Sweeps one content number over a range, or searches it for a goal.
import { headerFor } from '../engine/content/documents.ts';
import { changesText } from '../engine/content/writing.ts';
import { InputError, within } from '../engine/errors.ts';
import { splitAssignment } from '../engine/options.ts';
import { readAmount, unitOf } from './expectations.ts';
import { figureIn, matchingIds } from './figures.ts';
import { shown, shownRange, type Unit } from './format.ts';
import type { Brief, Job } from './job.ts';
import type { Pool, Run, Watch } from './pool.ts';
import { type ReportedFailure, reportOf } from './report.ts';
import type { Estimate } from './statistics.ts';
import { figureIds } from './tables.ts';

/** A sweep with no step of its own has at most this many values. */
const USUAL_POINTS = 11;
const MOST_POINTS = { sweep: 101, search: 100_000 };

/** An interval confirms a goal only if it is this narrow: in points, or as a share of the goal. */
const WIDEST = { share: 0.15, mean: 0.2 };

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
  /** The setting nearest the goal, with its figure on fresh seeds. */
  readonly answer?: Point & { readonly isConfirmed: boolean; readonly content: string };
  readonly findings: readonly string[];
  readonly failed: number;
  readonly failures: readonly ReportedFailure[];
  readonly stopped?: Run['stopped'];
  readonly cpuSeconds: number;
}

function readSweep(text: string, isSearch: boolean): { path: string; settings: number[] } {
  const [path, range] = splitAssignment(text);
  const [, from, to, by] = /^(.+?)\.\.(.+?)(?::(.+))?$/.exec(range) ?? [];
  if (from === undefined)
    throw new InputError('give a range such as 20..40, or 20..40:5 with a step');
  const [low, high] = [from, to].map((end) => readAmount(end, 'mean'));
  const usual = isSearch ? 1 : Math.ceil((high - low) / (USUAL_POINTS - 1));
  const step = by === undefined ? Math.max(1, usual) : readAmount(by, 'mean');
  if (high <= low || step <= 0) throw new InputError('the range must rise, by a step above 0');
  const count = Math.ceil((high - low) / step - 1e-9) + 1;
  const most = MOST_POINTS[isSearch ? 'search' : 'sweep'];
  if (count > most)
    throw new InputError(`that is ${count} values, and the limit is ${most}; give a larger step`);
  return {
    path,
    settings: Array.from({ length: count }, (_, place) =>
      Math.min(high, Number((low + place * step).toPrecision(12))),
    ),
  };
}

/** Unless told, it follows the wins of what is being changed, or else those of the first bot. */
function figureFor(typed: string | undefined, path: string, { tables }: Brief): string {
  const ids = figureIds(tables);
  const own = `wins.${path.split('.', 2).join('.')}`;
  const [id, another] = matchingIds(typed ?? (ids.includes(own) ? own : 'bots.0'), ids);
  if (another !== undefined) throw new InputError(`"${typed}" must name one figure`);
  return id;
}

/** Halves the range for as long as the goal lies inside it; if it does not, sweeps the range instead. */
async function search(
  settings: readonly number[],
  gapAt: (setting: number) => Promise<number>,
): Promise<void> {
  let [low, high] = [0, settings.length - 1];
  const below = await gapAt(settings[low]);
  if (below * (await gapAt(settings[high])) > 0) {
    const stride = Math.ceil(high / (USUAL_POINTS - 1));
    for (let place = stride; place < high; place += stride) await gapAt(settings[place]);
    return;
  }
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if ((await gapAt(settings[middle])) * below > 0) low = middle;
    else high = middle;
  }
}

function verdictOn({ low, high }: Point, goal: number, unit: Unit): string {
  if (goal < low || goal > high) return 'does not confirm';
  const widest = WIDEST[unit] * (unit === 'mean' ? Math.abs(goal) : 1);
  return high - low > widest ? 'needs more games to confirm' : 'confirms';
}

function findingsOf({
  path,
  figure,
  unit,
  goal,
  points,
  answer,
}: Omit<Tuning, 'findings'>): string[] {
  const at = (point: Point): string => `${shown(point.value, unit)} (${shownRange(point, unit)})`;
  if (answer !== undefined && goal !== undefined) {
    const nearest = `${path}=${answer.setting} comes nearest the goal of ${shown(goal, unit)}.`;
    const alike = points
      .filter(({ low, high }) => low <= goal && goal <= high)
      .map(({ setting }) => setting);
    return [
      `${nearest} On fresh seeds ${figure} is ${at(answer)}, which ${verdictOn(answer, goal, unit)} it.`,
      ...(alike.length > 1
        ? [
            `With this many games, values from ${alike[0]} to ${alike.at(-1)} cannot be told from the goal.`,
          ]
        : []),
    ];
  }
  const [first, last] = [points[0], points.at(-1)];
  if (last === undefined || last === first) return [];
  const isFlat =
    Math.max(...points.map(({ low }) => low)) <= Math.min(...points.map(({ high }) => high));
  return [
    `${figure} is ${at(first)} at ${first.setting}, and ${at(last)} at ${last.setting}.`,
    ...(isFlat
      ? ['All the intervals overlap, so this may be noise. Try more games, or another figure.']
      : []),
  ];
}

interface TuningNews {
  /** The request has passed its checks, and no game has been played yet. */
  onSound?(): void;
  onPoint?(soFar: Tuning): void;
}

const STOPPED = new Error('The tuning was interrupted');

export async function tune(
  pool: Pool,
  request: TuningRequest,
  watch: Watch,
  { onSound, onPoint }: TuningNews = {},
): Promise<Tuning> {
  const { job, games } = request;
  const { path, settings } = within('--sweep', () =>
    readSweep(request.sweep, request.goal !== undefined),
  );
  const jobAt = (setting: number, seed = job.seed): Job[] => [
    { ...job, seed, sets: [...job.sets, `${path}=${setting}`] },
  ];
  // Both ends are checked first, so that a bad one does not waste the runs before it.
  const [last] = await pool.open(jobAt(settings.at(-1) as number));
  const [brief] = await pool.open(jobAt(settings[0]));
  if (brief.fingerprint === last.fingerprint)
    throw new InputError(`an option or preset sets ${path}, so the sweep would change nothing`);
  const figure = figureFor(request.figure, path, brief);
  const unit = unitOf(brief, figure);
  const goal =
    request.goal === undefined
      ? undefined
      : within('--goal', () => readAmount(request.goal as string, unit));
  onSound?.();
  let tuning: Tuning = {
    ...headerFor('tuning', job.game.toLowerCase()),
    path,
    figure,
    unit,
    goal,
    gamesPerPoint: games,
    points: [],
    findings: [],
    failed: 0,
    failures: [],
    cpuSeconds: 0,
  };
  const update = (parts: Partial<Tuning>): void => {
    tuning = { ...tuning, ...parts, findings: findingsOf({ ...tuning, ...parts }) };
    onPoint?.(tuning);
  };
  const measure = async (setting: number, seed?: string): Promise<{ point: Point; run: Run }> => {
    const run = await pool.play(jobAt(setting, seed), { first: 0, stride: 1, count: games }, watch);
    const { tables, failed, failures, stopped } = reportOf(run);
    update({
      cpuSeconds: tuning.cpuSeconds + run.cpuSeconds,
      failed: tuning.failed + failed,
      failures: [...tuning.failures, ...failures],
      stopped,
    });
    if (stopped) throw STOPPED;
    const found = figureIn(tables, figure)?.figure;
    if (found === undefined)
      throw new InputError(`at ${path}=${setting}, no game had a part in ${figure}`);
    return { point: { setting, value: found.value, low: found.low, high: found.high }, run };
  };
  const gapAt = async (setting: number): Promise<number> => {
    const { point } = await measure(setting);
    update({ points: [...tuning.points, point].sort((a, b) => a.setting - b.setting) });
    return point.value - (goal ?? 0);
  };
  try {
    if (goal === undefined) {
      for (const setting of settings) await gapAt(setting);
      return tuning;
    }
    await search(settings, gapAt);
    const [best] = tuning.points.toSorted(
      (a, b) => Math.abs(a.value - goal) - Math.abs(b.value - goal),
    );
    const { point, run } = await measure(best.setting, `${job.seed}-fresh`);
    const content = changesText(tuning.game, run.briefs[0].changes);
    update({
      answer: { ...point, isConfirmed: verdictOn(point, goal, unit) === 'confirms', content },
    });
  } catch (error) {
    if (error !== STOPPED) throw error;
  }
  return tuning;
}
