import type { Run } from '../run/worker-pool.ts';
import { type Expectation, judge } from '../statistics/expectations.ts';
import { tablesIn } from '../statistics/figures.ts';
import { type Comparison, comparisonOf } from '../studies/comparison.ts';
import { type Report, reportOf } from './report.ts';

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
      ? tablesIn(run, 0).flatMap(({ rows }) => rows)
      : result.differences;
  return { ...result, expectations: judge(expectations, figures) };
}
