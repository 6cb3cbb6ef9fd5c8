import type { Run } from '../run/totals.ts';
import { checkExpectations, type Expectation } from '../statistics/expectations.ts';
import { figureTablesOfRun } from '../statistics/figures.ts';
import { type Comparison, comparisonOf } from '../studies/comparison.ts';
import type { Tuning } from '../studies/tuning.ts';
import { type Report, reportOf } from './report.ts';

export type Result = Report | Comparison | Tuning;

/** A run of one job gives a report, and one of two a comparison, whose bounds are on the differences. */
export function resultOf(
  run: Run,
  names: readonly string[],
  expectations: readonly Expectation[] = [],
): Report | Comparison {
  const result = run.jobs.length === 1 ? reportOf(run) : comparisonOf(run, names);
  if (expectations.length === 0) return result;
  const figures =
    result.format === 'turnwright-report'
      ? figureTablesOfRun(run, 0).flatMap(({ rows }) => rows)
      : result.differences;
  return { ...result, expectations: checkExpectations(expectations, figures) };
}
