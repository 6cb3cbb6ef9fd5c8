// What a comparison supports, and what to beware of in it, in sentences.

import { isHeadline } from '../run/table-specs.ts';
import type { Run } from '../run/totals.ts';
import { type FigureTable, figureIn } from '../statistics/figures.ts';
import { hardlyDiffer } from '../statistics/low-variance.ts';
import type { ComparedFigure } from '../studies/comparison.ts';
import { topFindings } from './findings.ts';
import { formatDifference, formatEstimate, formatValue } from './format.ts';
import type { Report } from './report.ts';
import { LOW_VARIANCE_NOTE, NO_DIFFERENCE } from './wording.ts';

/** Used in fewer of the games than this, or by fewer of the seats that were offered it, a thing has hardly been tried. */
const MIN_USE = { games: 0.1, offered: 0.2 };

function rareUseWarnings(path: string, reports: readonly Report[]): string[] {
  const valuesOf = (table: string): number[] =>
    reports.map(({ tables }) => figureIn(tables, `${table}.${path}`)?.figure.value ?? 0);
  const games = Math.max(...valuesOf('games'));
  const offered = valuesOf('offered');
  const uptake = Math.max(
    ...valuesOf('used').map((used, side) => (offered[side] > 0 ? used / offered[side] : 0)),
  );
  const how =
    games < MIN_USE.games
      ? `in ${formatValue(games, 'share')} of the games`
      : Math.max(...offered) > 0 &&
        uptake < MIN_USE.offered &&
        `by ${formatValue(uptake, 'share')} of the seats that were offered it`;
  return how
    ? [`${path} changed, but the bots used it only ${how}, so this run says little about it.`]
    : [];
}

/** What only the changed side has cannot be compared, so it is described. */
function describeAdditions({ summaries: [before, after] }: Run, { tables }: Report): string[] {
  const added = Object.keys(after.usable).filter((path) => !(path in before.usable));
  return added.map((path) => {
    const [games, won] = ['games', 'won'].map((id) => figureIn(tables, `${id}.${path}`)?.figure);
    const use = `${path} is new, and was used in ${formatValue(games?.value ?? 0, 'share')} of the games`;
    return won === undefined
      ? `${use}.`
      : `${use}; the seats that used it won ${formatEstimate(won, 'share')}.`;
  });
}

/** `changedPaths` are the entries and rules that differ between the sides. */
export function comparisonWarnings(
  run: Run,
  changedPaths: readonly string[],
  reports: readonly Report[],
): string[] {
  const { summaries } = run;
  const touched = changedPaths.filter((path) => summaries.some(({ usable }) => path in usable));
  const isSame = summaries[0].fingerprint === summaries[1].fingerprint;
  return [
    ...(isSame ? ['The two set-ups are the same.'] : []),
    ...(hardlyDiffer(run, 0) !== hardlyDiffer(run, 1) ? [`On one side: ${LOW_VARIANCE_NOTE}`] : []),
    ...touched.flatMap((path) => rareUseWarnings(path, reports)),
  ];
}

function describeDifference(each: ComparedFigure): string {
  return `${each.table}, ${each.label}: from ${formatValue(each.base, each.unit)} to ${formatValue(each.changed, each.unit)}, which is ${formatDifference(each, each.unit)}.`;
}

function describeMoved(figures: readonly ComparedFigure[], { tables }: Report): string[] {
  const moved = figures.filter(({ verdict }) => verdict !== NO_DIFFERENCE);
  // A game's first metric is its length, which most others follow.
  const length = figures.find(({ id }) => id.startsWith('metrics.'));
  const found = moved
    .filter(({ isPrimary }) => !isPrimary)
    .map((each) => ({
      topic: each.table,
      size:
        each === length
          ? Number.MAX_VALUE
          : Math.abs(each.value) /
            (each.unit === 'share' ? 1 : Math.abs(each.base) + Math.abs(each.changed)),
      sentence: describeDifference(each),
    }));
  const titlesOf = (isIncluded: (table: FigureTable) => boolean): string[] =>
    tables.filter(isIncluded).map(({ title }) => title);
  // How often a thing is used moves in step in several tables, so one of them stands for all.
  const secondary = titlesOf(
    (table) => !isHeadline(table) && (table.chart !== 'content' || table.id === 'uses'),
  );
  const sentences = [
    ...moved.filter(({ isPrimary }) => isPrimary).map(describeDifference),
    ...topFindings(found, titlesOf(isHeadline)),
    ...topFindings(found, secondary, 1),
  ];
  return sentences.length > 0
    ? sentences
    : topFindings(
        found,
        titlesOf(() => true),
      );
}

export function comparisonFindings(
  run: Run,
  figures: readonly ComparedFigure[],
  changed: Report,
): string[] {
  const hasLowVariance = hardlyDiffer(run, 0) && hardlyDiffer(run, 1);
  return [
    ...(hasLowVariance ? [LOW_VARIANCE_NOTE] : describeMoved(figures, changed)),
    ...describeAdditions(run, changed),
  ];
}
