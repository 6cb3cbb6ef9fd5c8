import { differences } from '../../engine/content/differences.ts';
import { headerFor } from '../../engine/content/documents.ts';
import { changesTree } from '../../engine/content/writing.ts';
import { groupBy } from '../../engine/util/lists.ts';
import { comparisonFindings, comparisonWarnings } from '../report/comparison-findings.ts';
import type { Unit } from '../report/format.ts';
import { type Report, reportOf } from '../report/report.ts';
import { NO_DIFFERENCE } from '../report/wording.ts';
import { figureIds, isCompared, isHeadline } from '../run/table-specs.ts';
import type { Run } from '../run/totals.ts';
import { CROSS_SUMS, sharedFigures } from '../run/totals.ts';
import {
  ALPHA,
  type PairedDifference,
  pairedDifference,
  significantByHolm,
} from '../statistics/estimates.ts';
import type { ExpectationResult } from '../statistics/expectations.ts';
import { missingGames, sampleOf } from '../statistics/figures.ts';
import { primaryFigureFor } from '../statistics/primary-figures.ts';

/** The part of `ALPHA` that goes to the primary figures. */
const PRIMARY_ALPHA = 0.04;

/** One figure on both sides. Its value is the changed side's less the base's. */
export interface ComparedFigure extends PairedDifference {
  readonly id: string;
  readonly table: string;
  readonly label: string;
  readonly unit: Unit;
  readonly base: number;
  readonly changed: number;
  /** It is the figure that the change bears on most directly, or one of those. */
  readonly isPrimary?: boolean;
  /** After allowing for the number of figures. */
  readonly verdict: 'higher' | 'lower' | typeof NO_DIFFERENCE;
}

export interface Comparison {
  readonly format: 'turnwright-comparison';
  readonly version: number;
  readonly game: string;
  /** What the base and the changed side are called. */
  readonly names: readonly string[];
  /** Pairs of games. */
  readonly games: number;
  readonly failed: number;
  readonly stopped?: Run['stopped'];
  readonly cpuSeconds: number;
  readonly findings: readonly string[];
  readonly warnings: readonly string[];
  readonly differences: readonly ComparedFigure[];
  readonly base: Report;
  readonly changed: Report;
  readonly expectations?: readonly ExpectationResult[];
}

/** For each figure that some game of each side had a part in: the changed side's less the base's. */
function pairedFigures(run: Run): Map<string, PairedDifference> {
  const { summaries, totals } = run;
  const ids = figureIds(summaries[1].tables);
  const units = summaries[1].tables.flatMap(({ rows, unit }) => rows.map(() => unit));
  const paired = sharedFigures(summaries).flatMap(
    (figures, index): [string, PairedDifference][] => {
      const [id, unit] = [ids[figures[1]], units[figures[1]]];
      const [one, other] = figures.map((figure, side) =>
        sampleOf(totals.tallies[side], figure, unit, missingGames(run)),
      );
      const cross = totals.cross.subarray(index * CROSS_SUMS);
      return one.n > 0 && other.n > 0 ? [[id, pairedDifference(one, other, cross, unit)]] : [];
    },
  );
  return new Map(paired);
}

export function differenceIn(run: Run, id: string): PairedDifference | undefined {
  return pairedFigures(run).get(id);
}

/** The path of each entry, or rule, that differs between the sides. */
function entriesChangedIn({ summaries }: Run): string[] {
  const [before, after] = summaries.map(({ changes }) => changesTree(changes));
  const entries = differences(before, after).flatMap(({ path, from, to }) => {
    const [table, id] = path.split('.');
    return (id === undefined ? Object.keys((from ?? to) as object) : [id]).map(
      (each) => `${table}.${each}`,
    );
  });
  return [...new Set(entries)];
}

type Test = Omit<ComparedFigure, 'verdict'>;

/**
 * The primary figures are tested first, with most of `ALPHA`; if all of them have moved, they pass
 * it on. The few headline figures get half of what is left, so that hundreds of others cannot drown them.
 */
function significantAmong(tests: readonly Test[]): Set<Test> {
  const primary = tests.filter(({ isPrimary }) => isPrimary);
  const moved = significantByHolm(primary, PRIMARY_ALPHA);
  const remainingAlpha = moved.length === primary.length ? ALPHA : ALPHA - PRIMARY_ALPHA;
  const others = groupBy(
    tests.filter(({ isPrimary }) => !isPrimary),
    isHeadline,
  );
  // Where all win together, each seat's wins are the primary figure under another name.
  const aliases = tests.filter((test) =>
    moved.some(
      ({ base, changed, chance }) =>
        base === test.base && changed === test.changed && chance === test.chance,
    ),
  );
  return new Set([
    ...aliases,
    ...[...others.values()].flatMap((family) => significantByHolm(family, remainingAlpha / 2)),
  ]);
}

function compareFigures(run: Run, base: Report, changed: Report): ComparedFigure[] {
  const entries = entriesChangedIn(run);
  const optionChanges = differences(run.jobs[0].options, run.jobs[1].options).map(() => '');
  const primary = (entries.length > 0 ? entries : optionChanges).flatMap((path) =>
    run.summaries.map((summary) => primaryFigureFor(summary, path)),
  );
  const before = new Map(base.tables.flatMap(({ rows }) => rows.map((row) => [row.id, row.value])));
  const paired = pairedFigures(run);
  const tests = changed.tables.filter(isCompared).flatMap(({ title, unit, chart, rows }) =>
    rows.flatMap(({ id, label, column, value, par }): Test[] => {
      const difference = paired.get(id);
      // Of a matrix, only the half that has a par: the other is its mirror.
      if (difference === undefined || (chart === 'matrix' && par === undefined)) return [];
      return [
        {
          id,
          table: title,
          label: column === undefined ? label : `${label} against ${column}`,
          unit,
          base: before.get(id) as number,
          changed: value,
          ...difference,
          isPrimary: primary.includes(id) || undefined,
        },
      ];
    }),
  );
  const moved = significantAmong(tests);
  return tests.map((test) => ({
    ...test,
    verdict: moved.has(test) ? (test.value > 0 ? 'higher' : 'lower') : NO_DIFFERENCE,
  }));
}

/** They are not compared, and would be most of the size. */
function withoutMaps(report: Report): Report {
  return { ...report, tables: report.tables.filter(({ chart }) => chart !== 'map') };
}

export function comparisonOf(run: Run, names: readonly string[]): Comparison {
  const [base, changed] = [reportOf(run, 0), reportOf(run, 1)];
  const figures = compareFigures(run, base, changed);
  return {
    ...headerFor('comparison', base.game),
    names,
    games: run.totals.played,
    failed: base.failed + changed.failed,
    stopped: run.stopped,
    cpuSeconds: run.cpuSeconds,
    findings: comparisonFindings(run, figures, changed),
    warnings: comparisonWarnings(run, entriesChangedIn(run), [base, changed]),
    differences: figures,
    base: withoutMaps(base),
    changed: withoutMaps(changed),
  };
}
