import { InputError, withContext } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import type { Job, JobSummary } from './job.ts';
import { type GameResult, isFailure, Runner } from './runner.ts';
import { countFailure, countGame } from './tally.ts';
import { emptyTotals, sharedFigures, type Totals } from './totals.ts';

/** Every `stride`th game from `first`, `count` of them. */
export interface Batch {
  readonly first: number;
  readonly stride: number;
  readonly count: number;
}

/** Enough samples of the options that are left to the seed to meet any that do not go together. */
const MAX_SETUPS_CHECKED = 1000;

/** One game as a row of a spreadsheet. */
export type GameRow = Record<string, string | number>;

function rowOf(
  { metrics, prepared, job }: Runner,
  { index, seed, options, seating, winners, hash, groups }: GameResult,
): GameRow {
  const figures = prepared.tables
    .filter(({ id }) => id === 'metrics' || id === 'outcomes')
    .flatMap(({ id, rows }) =>
      rows.map((spec, row) => [`${id}.${spec.id}`, metrics.valueOf(id, row)]),
    );
  return {
    game: index,
    seed,
    ...Object.fromEntries(seating.map((bot, seat) => [`seat ${seat}`, prepared.names[bot]])),
    ...(job.by !== undefined && { by: groups.join(', ') }),
    winners: winners.join(' '),
    ...Object.fromEntries(figures),
    ...Object.fromEntries(
      Object.entries(options).map(([name, value]) => [`option ${name}`, value]),
    ),
    // A bare hash such as 12e4… would be read as a number.
    hash: `#${hash}`,
  };
}

/** Plays batches of one job, or of two that are compared game by game. */
export class BatchRunner {
  readonly runners: readonly Runner[];
  readonly summaries: readonly JobSummary[];
  private readonly shared: [number, number][];

  constructor(game: Game, jobs: readonly Job[]) {
    this.runners = jobs.map((job) => new Runner(game, job));
    this.summaries = this.runners.map(
      ({ prepared: { names, tables, usable, primary, changes, fingerprint } }) => ({
        names,
        tables,
        usable,
        primary,
        changes,
        fingerprint,
      }),
    );
    this.shared = sharedFigures(this.summaries);
  }

  /** The last game is tried too, since it has the longest seed. */
  checkSetups({ first, stride, count }: Batch): void {
    for (const nth of [...Array(Math.min(count, MAX_SETUPS_CHECKED)).keys(), count - 1]) {
      const index = first + nth * stride;
      try {
        for (const { prepared } of this.runners)
          withContext(`game ${index} cannot be set up`, () => prepared.setupFor(index));
      } catch (error) {
        // Any other is the game's fault and not the user's, and the run will record it.
        if (error instanceof InputError) throw error;
      }
    }
  }

  /** With `rows`, a row for each finished game is added to it. */
  run({ first, stride, count }: Batch, rows?: GameRow[]): Totals {
    const { runners } = this;
    const totals = { ...emptyTotals(this.summaries, this.shared), played: count };
    for (let index = first; index < first + count * stride; index += stride) {
      const results = runners.map((runner) => runner.play(index));
      const didAllFinish = !results.some(isFailure);
      for (const [side, result] of results.entries()) {
        if (isFailure(result)) countFailure(totals.tallies[side], result);
        else if (didAllFinish) {
          countGame(totals.tallies[side], runners[side].metrics, result);
          rows?.push({
            ...(runners.length > 1 && { side: side === 0 ? 'base' : 'changed' }),
            ...rowOf(runners[side], result),
          });
        }
      }
      if (didAllFinish && runners.length > 1) this.addCrossSums(totals.cross);
    }
    return totals;
  }

  private addCrossSums(cross: Float64Array): void {
    const [one, other] = this.runners.map(({ metrics }) => metrics);
    let at = 0;
    for (const [first, second] of this.shared) {
      cross[at++] += one.amounts[first] * other.amounts[second];
      cross[at++] += one.amounts[first] * other.outOf[second];
      cross[at++] += one.outOf[first] * other.amounts[second];
      cross[at++] += one.outOf[first] * other.outOf[second];
    }
  }
}
