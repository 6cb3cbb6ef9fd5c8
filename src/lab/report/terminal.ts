// Reports as a terminal shows them.

import { groupBy } from '../../engine/util/lists.ts';
import { isGamesOwn, isHeadline } from '../run/table-specs.ts';
import type { ExpectationResult } from '../statistics/expectations.ts';
import { type FigureTable, figureIn, neverVaried } from '../statistics/figures.ts';
import type { ComparedFigure, Comparison } from '../studies/comparison.ts';
import type { Tuning } from '../studies/tuning.ts';
import { formatCount, formatDifference, formatInterval, formatValue } from './format.ts';
import type { Report, ReportedFailure } from './report.ts';
import type { Result } from './result.ts';
import {
  boundsOf,
  checkLines,
  contentTitleOf,
  FAILURES_NOTE,
  failureLine,
  findingLines,
  headlineOf,
  intervalWords,
  isWorthShowing,
  NO_DIFFERENCE,
  PRIMARY_TITLE,
  replayLine,
  sharedWinsNote,
  throughputOf,
  verdictWords,
} from './wording.ts';

const FAILURES_SHOWN = 5;
const MAX_ROWS = 12;
const USE_TABLES = ['uses', 'used', 'won'];
const USE_LEGEND = [
  'chosen: of the prompts at which a seat could choose it or not. uses: how many a game.',
  'used: the seats that used it. won: the wins of those, which is a correlation.',
];
const BAR_WIDTH = 40;
const SPARKS = ' ▁▂▃▄▅▆▇█';

function block(title: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : ['', title, ...lines.map((line) => `  ${line}`.trimEnd())];
}

/** The first column is flush left, those named in `right` flush right. */
function aligned(rows: readonly string[][], right: readonly number[]): string[] {
  const widths = (rows[0] ?? []).map((_, column) =>
    Math.max(...rows.map((row) => row[column].length)),
  );
  return rows.map((row) =>
    row
      .map((cell, column) =>
        right.includes(column) ? cell.padStart(widths[column]) : cell.padEnd(widths[column]),
      )
      .join('  '),
  );
}

function tableLines(table: FigureTable): string[] {
  const { id, title, rows, unit, chart } = table;
  if (chart === 'columns') {
    const max = Math.max(...rows.map(({ value }) => value));
    const sparks = rows
      .map(({ value }) => SPARKS[Math.ceil((value / (max || 1)) * (SPARKS.length - 1))])
      .join('');
    return block(title, [
      `${rows[0].label} ${sparks} ${rows.at(-1)?.label}   highest ${formatValue(max, unit)}`,
    ]);
  }
  if (chart !== 'bars' || (rows.length > MAX_ROWS && unit === 'mean' && id !== 'metrics'))
    return [];
  const listed =
    rows.length > MAX_ROWS && unit === 'share'
      ? rows
          .filter(({ count }) => count > 0)
          .sort((a, b) => b.value - a.value)
          .slice(0, MAX_ROWS)
      : rows;
  const cells = listed.map((row) => [
    row.label,
    formatValue(row.value, unit),
    `(${intervalWords(row, unit)})`,
    row.id,
  ]);
  const note = sharedWinsNote(table);
  return block(title, [
    ...aligned(cells, [1]),
    ...(note ? [note] : []),
    ...(listed.length < rows.length ? [`and ${rows.length - listed.length} more`] : []),
  ]);
}

/** Each kind of content that commands name, the most chosen first. Of a long list, its two ends. */
function choiceLines({ tables }: Report): string[] {
  const chosen = tables.find(({ id }) => id === 'chosen')?.rows ?? [];
  const cellOf = (id: string): string => {
    const found = figureIn(tables, id);
    return found ? formatValue(found.figure.value, found.table.unit) : '–';
  };
  return [...groupBy(chosen, ({ label }) => label.split('.', 1)[0])].flatMap(([kind, figures]) => {
    const rows = figures
      .toSorted((a, b) => b.value - a.value)
      .map((figure) => [
        figure.label.slice(kind.length + 1),
        formatValue(figure.value, 'share'),
        `(${intervalWords(figure, 'share')})`,
        ...USE_TABLES.map((table) => cellOf(`${table}.${figure.label}`)),
      ]);
    const [head, ...lines] = aligned([['', 'chosen', '', ...USE_TABLES], ...rows], [1, 3, 4, 5]);
    const leftOut = lines.length - MAX_ROWS;
    if (leftOut > 1) lines.splice(MAX_ROWS / 2, leftOut, `and ${leftOut} more between these`);
    return block(`Use of ${kind}, as in chosen.${figures[0].label}`, [head, ...lines]);
  });
}

function splitLines({ by, splits, tables }: Report): string[] {
  const shownTables = tables.filter(isWorthShowing).filter(isHeadline);
  const lines = shownTables.flatMap(({ id, rows, unit }) =>
    rows.map((row) => [
      row.id,
      ...splits.map((split) => {
        const own = split.tables
          .find((table) => table.id === id)
          ?.rows.find((each) => each.id === row.id);
        return own ? formatValue(own.value, unit) : '–';
      }),
    ]),
  );
  const head = [
    ['', ...splits.map(({ value }) => value)],
    ['games', ...splits.map(({ games }) => formatCount(games))],
  ];
  return splits.length === 0
    ? []
    : block(
        `By ${by}`,
        aligned(
          [...head, ...lines],
          splits.map((_, index) => index + 1),
        ),
      );
}

function failureLines(failed: number, failures: readonly ReportedFailure[]): string[] {
  const lines = failures
    .slice(0, FAILURES_SHOWN)
    .flatMap((each) => [failureLine(each), `  ${replayLine(each)}`, `  ${each.command}`]);
  return failed === 0
    ? ['Failures: none']
    : block(`Failures: ${formatCount(failed)}`, [FAILURES_NOTE, ...lines]).slice(1);
}

function expectationLines(results: readonly ExpectationResult[] = []): string[] {
  const rows = results.map((each) => [
    each.met ? 'ok' : 'FAIL',
    each.id,
    each.value === undefined ? 'no games' : formatValue(each.value, each.unit),
    `expected ${boundsOf(each)}`,
  ]);
  return block('Expectations', aligned(rows, [2]));
}

function soakLines(report: Report): string[] {
  const { tables, unused, excluded } = report;
  const choices = choiceLines(report);
  return [
    headlineOf(report),
    throughputOf(report),
    ...block('Findings', findingLines(report)),
    ...tables.filter(isWorthShowing).flatMap(tableLines),
    ...choices,
    ...(choices.length > 0 ? ['', ...USE_LEGEND] : []),
    ...splitLines(report),
    ...expectationLines(report.expectations),
    '',
    'Intervals are 95%. --out DIR writes the whole report, with maps, the use of each card, and the replays of failures.',
    `Unused: ${unused.join(', ') || 'nothing'}`,
    ...(excluded.length > 0 ? [`Left out by the set-up: ${excluded.join(', ')}`] : []),
    ...checkLines(report),
    ...failureLines(report.failed, report.failures),
  ];
}

function comparisonLines(comparison: Comparison): string[] {
  const { warnings, differences, base, changed } = comparison;
  const linesOf = (figures: readonly ComparedFigure[]): string[] => {
    const rows = figures.map((each) => [
      each.id,
      formatValue(each.base, each.unit),
      formatValue(each.changed, each.unit),
      formatDifference(each, each.unit),
      verdictWords(each),
    ]);
    return rows.length === 0
      ? []
      : aligned([['', 'base', 'changed', 'difference', ''], ...rows], [1, 2]);
  };
  const isConstant = ({ id, value }: ComparedFigure): boolean =>
    value === 0 &&
    [base, changed].every(({ tables }) => {
      const found = figureIn(tables, id);
      return found !== undefined && neverVaried(found.figure);
    });
  const own = [...groupBy(differences.filter(isGamesOwn), ({ table }) => table).values()].flatMap(
    (rows) => rows.filter(({ verdict }) => rows.length <= MAX_ROWS || verdict !== NO_DIFFERENCE),
  );
  const shown = [...differences.filter(isHeadline), ...own];
  const constants = shown
    .filter(isConstant)
    .map((each) => `${each.id} ${formatValue(each.base, each.unit)}`);
  const others = differences.filter((each) => !shown.includes(each) && !each.isPrimary);
  const moved = others.filter(({ verdict }) => verdict !== NO_DIFFERENCE).length;
  return [
    headlineOf(comparison),
    ...block('Findings', findingLines(comparison)),
    ...block('Warnings', warnings),
    ...block(PRIMARY_TITLE, linesOf(differences.filter(({ isPrimary }) => isPrimary))),
    ...block(
      'Paired differences, with 95% intervals',
      linesOf(shown.filter((each) => !isConstant(each))),
    ),
    ...(constants.length > 0 ? ['', `Never varied, on either side: ${constants.join(', ')}`] : []),
    ...expectationLines(comparison.expectations),
    '',
    `Of ${others.length} other figures, ${moved} moved. Verdicts allow for how many figures there are.`,
    ...failureLines(comparison.failed, [...base.failures, ...changed.failures]),
  ];
}

function tuningLines(tuning: Tuning): string[] {
  const { points, unit, answer, findings } = tuning;
  const max = Math.max(...points.map(({ value }) => value));
  const rows = points.map((point) => [
    String(point.setting),
    formatValue(point.value, unit),
    `(${formatInterval(point, unit)})`,
    '█'.repeat(Math.max(0, Math.round((point.value / (max || 1)) * BAR_WIDTH))),
  ]);
  return [
    headlineOf(tuning),
    ...block('Findings', findings),
    ...block(`${tuning.figure} at each value`, aligned(rows, [0, 1])),
    ...(answer ? block(contentTitleOf(answer), answer.content.trimEnd().split('\n')) : []),
    '',
    ...failureLines(tuning.failed, tuning.failures),
  ];
}

export function terminalTextOf(result: Result): string {
  if (result.format === 'turnwright-report') return soakLines(result).join('\n');
  return (
    result.format === 'turnwright-comparison' ? comparisonLines(result) : tuningLines(result)
  ).join('\n');
}
