// Bounds on figures, so that a change of balance can fail a build.

import { InputError, quote, withContext } from '../../engine/errors.ts';
import { splitAssignment } from '../../engine/options.ts';
import type { Unit } from '../report/format.ts';
import type { JobSummary } from '../run/job.ts';
import { figureIds, isCompared } from '../run/table-specs.ts';
import { matchingIds, unitOf } from './figures.ts';

export interface Expectation {
  readonly id: string;
  readonly unit: Unit;
  readonly low?: number;
  readonly high?: number;
}

export interface ExpectationResult extends Expectation {
  /** Absent if no game had a part in the figure, which meets no bounds. */
  readonly value?: number;
  readonly met: boolean;
}

/** A number as typed; for a share, `45%` or `0.45`. */
export function readAmount(text: string, unit: Unit): number {
  const [, digits, percent] = /^\s*([+-]?(?:\d+\.?\d*|\.\d+))\s*(%?)\s*$/.exec(text) ?? [];
  if (digits === undefined || (percent && unit === 'mean'))
    throw new InputError(`expected a number, not ${quote(text)}`);
  const amount = percent ? Number(`${digits}e-2`) : Number(digits);
  if (unit === 'share' && Math.abs(amount) > 1)
    throw new InputError(`a share is written as 45% or 0.45, not ${quote(text)}`);
  return amount;
}

/** Such as `wins.classes.*=45%..55%` or `metrics.rounds=..25`. */
export function readExpectations(
  typed: readonly string[],
  summaries: readonly JobSummary[],
): Expectation[] {
  const summary = summaries[0];
  // In a comparison the bounds are on a difference, so both sides must have the figure.
  const others = new Set(figureIds(summaries[summaries.length - 1].tables));
  const ids = figureIds(
    summaries.length > 1 ? summary.tables.filter(isCompared) : summary.tables,
  ).filter((id) => others.has(id));
  return typed.flatMap((text) =>
    withContext(`--expect ${text}`, () => {
      const [pattern, range] = splitAssignment(text);
      const ends = range.split('..');
      if (ends.length !== 2 || range === '..')
        throw new InputError('give bounds such as 45%..55%, 3.. or ..25');
      return matchingIds(pattern, ids).map((id) => {
        const unit = unitOf(summary, id);
        const [low, high] = ends.map((end) =>
          end.trim() === '' ? undefined : readAmount(end, unit),
        );
        if (low !== undefined && high !== undefined && low > high)
          throw new InputError('the lower bound comes first');
        return { id, unit, low, high };
      });
    }),
  );
}

export function checkExpectations(
  expectations: readonly Expectation[],
  figures: readonly { id: string; value: number }[],
): ExpectationResult[] {
  const values = new Map(figures.map(({ id, value }) => [id, value]));
  return expectations.map((expectation) => {
    const value = values.get(expectation.id);
    const { low = Number.NEGATIVE_INFINITY, high = Number.POSITIVE_INFINITY } = expectation;
    return { ...expectation, value, met: value !== undefined && value >= low && value <= high };
  });
}
