import { differences } from '../../engine/content/differences.ts';
import { headerFor } from '../../engine/content/documents.ts';
import { changesTree } from '../../engine/content/writing.ts';
import { groupBy } from '../../engine/util/lists.ts';
import { spellOut } from '../report/findings.ts';
import { shown, shownDifference, shownRange, type Unit } from '../report/format.ts';
import { type Report, reportOf } from '../report/report.ts';
import { hardlyDiffer, SAMENESS } from '../report/sameness.ts';
import { CROSS_SUMS, sharedFigures } from '../run/study.ts';
import { figureIds, HEADLINES, isCompared } from '../run/tables.ts';
import type { Run } from '../run/worker-pool.ts';
import { type Difference, DOUBT, pairedDifference, surviving } from '../statistics/estimates.ts';
import type { Verdict } from '../statistics/expectations.ts';
import { type FigureTable, figureIn, missingFrom, sampleOf } from '../statistics/figures.ts';
import { primaryFigureFor } from './primary.ts';

/** Used in fewer of the games than this, or by fewer of the seats that were offered it, a thing has hardly been tried. */
const RARELY = { games: 0.1, offered: 0.2 };

/** The part of `DOUBT` that goes to the primary figures. */
const PRIMARY_DOUBT = 0.04;

export const NO_DIFFERENCE = 'no detectable difference';

/** One figure on both sides. Its value is the changed side's less the base's. */
export interface Contrast extends Difference {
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
  readonly differences: readonly Contrast[];
  readonly base: Report;
  readonly changed: Report;
  readonly expectations?: readonly Verdict[];
}

export function isHeadline({ id }: Pick<Contrast, 'id'>): boolean {
  return HEADLINES.includes(id.split('.', 1)[0]);
}

/** For each figure that some game of each side had a part in: the changed side's less the base's. */
function pairedFigures(run: Run): Map<string, Difference> {
  const { briefs, totals } = run;
  const ids = figureIds(briefs[1].tables);
  const units = briefs[1].tables.flatMap(({ rows, unit }) => rows.map(() => unit));
  const paired = sharedFigures(briefs).flatMap((figures, place): [string, Difference][] => {
    const [id, unit] = [ids[figures[1]], units[figures[1]]];
    const [one, other] = figures.map((figure, side) =>
      sampleOf(totals.tallies[side], figure, unit, missingFrom(run)),
    );
    const cross = totals.cross.subarray(place * CROSS_SUMS);
    return one.n > 0 && other.n > 0 ? [[id, pairedDifference(one, other, cross, unit)]] : [];
  });
  return new Map(paired);
}

export function differenceIn(run: Run, id: string): Difference | undefined {
  return pairedFigures(run).get(id);
}

/** The path of each entry, or rule, that differs between the sides. */
function entriesChangedIn({ briefs }: Run): string[] {
  const [before, after] = briefs.map(({ changes }) => changesTree(changes));
  const entries = differences(before, after).flatMap(({ path, from, to }) => {
    const [table, id] = path.split('.');
    return (id === undefined ? Object.keys((from ?? to) as object) : [id]).map(
      (each) => `${table}.${each}`,
    );
  });
  return [...new Set(entries)];
}

type Test = Omit<Contrast, 'verdict'>;

/**
 * The primary figures are tested first, with most of the doubt; if all of them have moved, they pass
 * it on. The few headline figures get half of what is left, so that hundreds of others cannot drown them.
 */
function movedAmong(tests: readonly Test[]): Set<Test> {
  const primary = tests.filter(({ isPrimary }) => isPrimary);
  const moved = surviving(primary, PRIMARY_DOUBT);
  const left = moved.length === primary.length ? DOUBT : DOUBT - PRIMARY_DOUBT;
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
    ...[...others.values()].flatMap((family) => surviving(family, left / 2)),
  ]);
}

function contrastsOf(run: Run, base: Report, changed: Report): Contrast[] {
  const entries = entriesChangedIn(run);
  const optionChanges = differences(run.jobs[0].options, run.jobs[1].options).map(() => '');
  const primary = (entries.length > 0 ? entries : optionChanges).flatMap((path) =>
    run.briefs.map((brief) => primaryFigureFor(brief, path)),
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
  const moved = movedAmong(tests);
  return tests.map((test) => ({
    ...test,
    verdict: moved.has(test) ? (test.value > 0 ? 'higher' : 'lower') : NO_DIFFERENCE,
  }));
}

function rareUse(path: string, reports: readonly Report[]): string[] {
  const valuesOf = (table: string): number[] =>
    reports.map(({ tables }) => figureIn(tables, `${table}.${path}`)?.figure.value ?? 0);
  const games = Math.max(...valuesOf('games'));
  const offered = valuesOf('offered');
  const uptake = Math.max(
    ...valuesOf('used').map((used, side) => (offered[side] > 0 ? used / offered[side] : 0)),
  );
  const how =
    games < RARELY.games
      ? `in ${shown(games, 'share')} of the games`
      : Math.max(...offered) > 0 &&
        uptake < RARELY.offered &&
        `by ${shown(uptake, 'share')} of the seats that were offered it`;
  return how
    ? [`${path} changed, but the bots used it only ${how}, so this run says little about it.`]
    : [];
}

/** What only the changed side has cannot be compared, so it is described. */
function newcomersIn({ briefs: [before, after] }: Run, { tables }: Report): string[] {
  const added = Object.keys(after.usable).filter((path) => !(path in before.usable));
  return added.map((path) => {
    const [games, won] = ['games', 'won'].map((id) => figureIn(tables, `${id}.${path}`)?.figure);
    const use = `${path} is new, and was used in ${shown(games?.value ?? 0, 'share')} of the games`;
    return won === undefined
      ? `${use}.`
      : `${use}; the seats that used it won ${shown(won.value, 'share')} (${shownRange(won, 'share')}).`;
  });
}

function warningsOf(run: Run, reports: readonly Report[]): string[] {
  const { briefs } = run;
  const touched = entriesChangedIn(run).filter((path) =>
    briefs.some(({ usable }) => path in usable),
  );
  const isSame = briefs[0].fingerprint === briefs[1].fingerprint;
  return [
    ...(isSame ? ['The two set-ups are the same.'] : []),
    ...(hardlyDiffer(run, 0) !== hardlyDiffer(run, 1) ? [`On one side: ${SAMENESS}`] : []),
    ...touched.flatMap((path) => rareUse(path, reports)),
  ];
}

/** They are not compared, and would be most of the size. */
function withoutMaps(report: Report): Report {
  return { ...report, tables: report.tables.filter(({ chart }) => chart !== 'map') };
}

function sentenceOn(each: Contrast): string {
  return `${each.table}, ${each.label}: from ${shown(each.base, each.unit)} to ${shown(each.changed, each.unit)}, which is ${shownDifference(each, each.unit)}.`;
}

function findingsIn(contrasts: readonly Contrast[], { tables }: Report): string[] {
  const moved = contrasts.filter(({ verdict }) => verdict !== NO_DIFFERENCE);
  // A game's first metric is its length, which most others follow.
  const length = contrasts.find(({ id }) => id.startsWith('metrics.'));
  const found = moved
    .filter(({ isPrimary }) => !isPrimary)
    .map((each) => ({
      topic: each.table,
      size:
        each === length
          ? Number.MAX_VALUE
          : Math.abs(each.value) /
            (each.unit === 'share' ? 1 : Math.abs(each.base) + Math.abs(each.changed)),
      sentence: sentenceOn(each),
    }));
  const titlesOf = (fits: (table: FigureTable) => boolean): string[] =>
    tables.filter(fits).map(({ title }) => title);
  // How often a thing is used moves in step in several tables, so one of them speaks for all.
  const lesser = titlesOf(
    ({ id, chart }) => !HEADLINES.includes(id) && (chart !== 'content' || id === 'uses'),
  );
  const spoken = [
    ...moved.filter(({ isPrimary }) => isPrimary).map(sentenceOn),
    ...spellOut(found, titlesOf(isHeadline)),
    ...spellOut(found, lesser, 1),
  ];
  return spoken.length > 0
    ? spoken
    : spellOut(
        found,
        titlesOf(() => true),
      );
}

export function comparisonOf(run: Run, names: readonly string[]): Comparison {
  const [base, changed] = [reportOf(run, 0), reportOf(run, 1)];
  const contrasts = contrastsOf(run, base, changed);
  const isOnePair = hardlyDiffer(run, 0) && hardlyDiffer(run, 1);
  return {
    ...headerFor('comparison', base.game),
    names,
    games: run.totals.played,
    failed: base.failed + changed.failed,
    stopped: run.stopped,
    cpuSeconds: run.cpuSeconds,
    findings: [
      ...(isOnePair ? [SAMENESS] : findingsIn(contrasts, changed)),
      ...newcomersIn(run, changed),
    ],
    warnings: warningsOf(run, [base, changed]),
    differences: contrasts,
    base: withoutMaps(base),
    changed: withoutMaps(changed),
  };
}
