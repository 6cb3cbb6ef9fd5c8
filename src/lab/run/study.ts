// One job, or two that are compared game by game.
import { InputError, withContext } from '../../engine/errors.ts';
import type { Game } from '../../engine/game.ts';
import type { Job, JobSummary } from './job.ts';
import { type Outcome, Runner } from './runner.ts';
import { figureIds, offsetsOf } from './tables.ts';
import { countFailure, countGame, emptyTally, mergeTally, type Tally } from './tally.ts';

/** Every `stride`th game from `first`, `count` of them. */
export interface Batch {
  readonly first: number;
  readonly stride: number;
  readonly count: number;
}

export const CROSS_SUMS = 4;
/** Enough draws of the options that are left to the seed to meet any that do not go together. */
const SETUPS_TRIED = 1000;

export interface Totals {
  /** Games played, whether they finished or failed. In a comparison, a pair counts once. */
  played: number;
  /** One a job. In a comparison the base comes first, and a pair counts only if both of its games finish. */
  readonly tallies: readonly Tally[];
  /** For each figure that both jobs have: the sums of x·x′, x·n′, n·x′ and n·n′, with ′ for the second. */
  readonly cross: Float64Array;
}

/** One game as a row of a spreadsheet. */
export type GameRow = Record<string, string | number>;

/** The place of each figure that two jobs share, in the first and in the second. */
export function sharedFigures([first, second]: readonly JobSummary[]): [number, number][] {
  if (second === undefined) return [];
  const places = new Map(figureIds(first.tables).map((id, place) => [id, place]));
  return figureIds(second.tables).flatMap((id, place): [number, number][] => {
    const other = places.get(id);
    return other === undefined ? [] : [[other, place]];
  });
}

export function emptyTotals(briefs: readonly JobSummary[], shared = sharedFigures(briefs)): Totals {
  return {
    played: 0,
    tallies: briefs.map(({ tables }) => emptyTally(offsetsOf(tables).get('') as number)),
    cross: new Float64Array(shared.length * CROSS_SUMS),
  };
}

export function mergeTotals(into: Totals, part: Totals): void {
  into.played += part.played;
  for (const [side, tally] of part.tallies.entries()) mergeTally(into.tallies[side], tally);
  for (const [place, sum] of part.cross.entries()) into.cross[place] += sum;
}

function rowOf(
  { sheet, prepared, job }: Runner,
  { index, seed, options, seating, winners, hash, groups }: Outcome,
): GameRow {
  const figures = prepared.tables
    .filter(({ id }) => id === 'metrics' || id === 'outcomes')
    .flatMap(({ id, rows }) =>
      rows.map((spec, row) => [`${id}.${spec.id}`, sheet.valueOf(id, row)]),
    );
  return {
    game: index,
    seed,
    ...Object.fromEntries(seating.map((place, seat) => [`seat ${seat}`, prepared.names[place]])),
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

export class Study {
  readonly runners: readonly Runner[];
  readonly briefs: readonly JobSummary[];
  private readonly shared: [number, number][];

  constructor(game: Game, jobs: readonly Job[]) {
    this.runners = jobs.map((job) => new Runner(game, job));
    this.briefs = this.runners.map(
      ({ prepared: { names, tables, usable, primary, changes, fingerprint } }) => ({
        names,
        tables,
        usable,
        primary,
        changes,
        fingerprint,
      }),
    );
    this.shared = sharedFigures(this.briefs);
  }

  /** The last game is tried too, since it has the longest seed. */
  checkSetups({ first, stride, count }: Batch): void {
    for (const place of [...Array(Math.min(count, SETUPS_TRIED)).keys(), count - 1]) {
      const index = first + place * stride;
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
    const totals = { ...emptyTotals(this.briefs, this.shared), played: count };
    for (let index = first; index < first + count * stride; index += stride) {
      const results = runners.map((runner) => runner.play(index));
      const isWhole = results.every((result) => 'hash' in result);
      for (const [side, result] of results.entries()) {
        if ('kind' in result) countFailure(totals.tallies[side], result);
        else if (isWhole) {
          countGame(totals.tallies[side], runners[side].sheet, result);
          rows?.push({
            ...(runners.length > 1 && { side: side === 0 ? 'base' : 'changed' }),
            ...rowOf(runners[side], result),
          });
        }
      }
      if (isWhole && runners.length > 1) this.addCross(totals.cross);
    }
    return totals;
  }

  private addCross(cross: Float64Array): void {
    const [one, other] = this.runners.map(({ sheet }) => sheet);
    let at = 0;
    for (const [first, second] of this.shared) {
      cross[at++] += one.amounts[first] * other.amounts[second];
      cross[at++] += one.amounts[first] * other.outOf[second];
      cross[at++] += one.outOf[first] * other.amounts[second];
      cross[at++] += one.outOf[first] * other.outOf[second];
    }
  }
}
