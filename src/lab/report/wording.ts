// The sentences that the terminal, the HTML report and the Lab share.

import { sumOf } from '../../engine/util/lists.ts';
import { plural } from '../../engine/util/words.ts';
import type { Extent } from '../run/job.ts';
import { contains } from '../statistics/estimates.ts';
import type { Expectation } from '../statistics/expectations.ts';
import { type Figure, type FigureTable, neverVaried } from '../statistics/figures.ts';
import type { ComparedFigure, Comparison } from '../studies/comparison.ts';
import type { Answer } from '../studies/tuning.ts';
import { formatCount, formatGames, formatInterval, formatValue, type Unit } from './format.ts';
import type { Report, ReportedFailure } from './report.ts';
import type { Result } from './result.ts';

const STOPS = { interrupted: ', until it was interrupted', time: ', until time was up' };

export const LOW_VARIANCE_NOTE =
  'These games hardly differ: the start leaves little to luck, so read them as one game for each seating of these bots. Other bots may play it otherwise.';
export const NO_DIFFERENCE = 'no detectable difference';
export const PRIMARY_TITLE = 'Nearest to the change, and tested first';
export const FAILURES_NOTE =
  'Values leave the failed games out. Intervals and findings allow for however those might have ended.';

/** An interval is of one figure alone, but a verdict allows for all of them. */
export function verdictWords(figure: ComparedFigure): string {
  return figure.verdict === NO_DIFFERENCE && !contains(figure, 0)
    ? 'may be chance, among so many figures'
    : figure.verdict;
}

/** A constant mean's interval only allows for rare games that were not seen, and reads as a spread. */
export function intervalWords(figure: Figure, unit: Unit): string {
  const isConstant = unit === 'mean' && Number.isFinite(figure.high) && neverVaried(figure);
  if (isConstant) return 'never varied';
  // What no game took below 0 is taken for a count, whose mean cannot be.
  const isCount = Number.isFinite(figure.low) && figure.least.value >= 0;
  return formatInterval(isCount ? { ...figure, low: Math.max(0, figure.low) } : figure, unit);
}

/** Says why wins add up to more than all the games, if they do. */
export function sharedWinsNote({ id, rows }: FigureTable): string | undefined {
  const isShared = ['bots', 'seats'].includes(id) && sumOf(rows, ({ count }) => count) > rows[0].of;
  return isShared
    ? 'A shared win counts for each winner, so these add up to over 100%.'
    : undefined;
}

export function contentTitleOf({ isConfirmed }: Answer): string {
  return isConfirmed ? 'As a content file' : 'The nearest value, unconfirmed, as a content file';
}

function extentWords({ from, moves }: Extent): string {
  const start = from === undefined ? '' : `, starting from the position in ${from}`;
  return moves === undefined ? start : `${start}, each stopped after ${plural(moves, 'command')}`;
}

export function headlineOf(result: Result): string {
  const extent = extentWords(result.format === 'turnwright-comparison' ? result.base : result);
  const end = extent + (result.stopped ? STOPS[result.stopped] : '');
  switch (result.format) {
    case 'turnwright-report':
      return `${result.game}: ${formatGames(result.games)} from seed ${result.seed}${end}, digest ${result.digest}`;
    case 'turnwright-comparison':
      return `${result.game}: ${result.names[1]} against ${result.names[0]}, in ${formatCount(result.games)} ${result.games === 1 ? 'pair' : 'pairs'} of games${end}`;
    case 'turnwright-tuning':
      return `${result.game}: ${result.path}, with ${formatGames(result.gamesPerPoint)} at each value${end}`;
  }
}

export function throughputOf({ commands, cpuSeconds, games }: Report): string {
  const rate = (count: number): string => formatValue(count / (cpuSeconds || 1), 'mean');
  return `${formatCount(commands)} commands in ${cpuSeconds.toFixed(2)} CPU seconds: ${rate(games)} games and ${rate(commands)} commands a second`;
}

function noFindings(result: Report | Comparison): string {
  const figures = result.format === 'turnwright-report' ? result.tables : result.differences;
  if (figures.length === 0) return 'No game was finished, so there is nothing to say.';
  return result.format === 'turnwright-report'
    ? `Nothing stands out from chance, among ${result.tested} comparisons.`
    : `No detectable difference in any of ${result.differences.length} figures.`;
}

export function findingLines(result: Report | Comparison): readonly string[] {
  return result.findings.length > 0 ? result.findings : [noFindings(result)];
}

/** With one seat, its wins are those of its bot; and neither one length nor what has never happened needs a chart. */
export function isWorthShowing({ id, rows }: FigureTable): boolean {
  if (id === 'seats' || id === 'length') return rows.length > 1;
  return id === 'bots' || rows.some(({ count }) => count !== 0);
}

export function failureLine({ kind, seed, after, message }: ReportedFailure): string {
  return `${kind} in ${seed}, after ${after} commands: ${message}`;
}

export function replayLine({ shrunkTo, next }: ReportedFailure): string {
  if (shrunkTo === undefined) return 'It has no replay.';
  return `Its replay has ${shrunkTo} commands${next === undefined ? '.' : `, and then "${next}" fails.`}`;
}

export function boundsOf({ low, high, unit }: Expectation): string {
  if (low === undefined) return `at most ${formatValue(high as number, unit)}`;
  return high === undefined
    ? `at least ${formatValue(low, unit)}`
    : `${formatValue(low, unit)} to ${formatValue(high, unit)}`;
}

/** What a checked run did and did not get to. */
export function checkLines({ checks }: Report): string[] {
  if (checks === undefined) return [];
  const { kinds, neverReached } = checks;
  const checked = kinds.filter((kind) => kind.checked > 0).length;
  return [
    `Checked: ${checked} of the game's ${kinds.length + neverReached.length} kinds of position`,
    `Never reached: ${neverReached.join(', ') || 'none'}`,
  ];
}
