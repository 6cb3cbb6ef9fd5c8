import { differences } from '../engine/content/differences.ts';
import { headerFor } from '../engine/content/documents.ts';
import { changesTree } from '../engine/content/writing.ts';
import type { Verdict } from './expectations.ts';
import { type Figure, figureIn } from './figures.ts';
import { samenessIn, spellOut } from './findings.ts';
import { shown, shownDifference, shownRange, type Unit } from './format.ts';
import type { Run } from './pool.ts';
import { type Report, reportOf } from './report.ts';
import { type Difference, DOUBT, pairedDifference, surviving } from './statistics.ts';
import { CROSS_SUMS, sharedFigures } from './study.ts';
import { figureIds, HEADLINES } from './tables.ts';
import { momentsOf } from './tally.ts';

/** Used in fewer of the games than this, or by fewer of the seats that were offered it, a thing has hardly been tried. */
const RARELY = { games: 0.1, offered: 0.2 };

export const NO_DIFFERENCE = 'no detectable difference';

/** One figure on both sides. Its value is the changed side's less the base's. */
export interface Contrast extends Difference {
  readonly id: string;
  readonly table: string;
  readonly label: string;
  readonly unit: Unit;
  readonly base: number;
  readonly changed: number;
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

function contrastsOf({ briefs, totals }: Run, base: Report, changed: Report): Contrast[] {
  const ids = figureIds(briefs[1].tables);
  const index = ({ tables }: Report): Map<string, Figure> =>
    new Map(tables.flatMap(({ rows }) => rows.map((row) => [row.id, row])));
  const [before, after] = [base, changed].map(index);
  const tests = sharedFigures(briefs).flatMap(([first, second], place) => {
    const id = ids[second];
    const [one, other] = [before.get(id), after.get(id)];
    const table = changed.tables.find((each) => id.startsWith(`${each.id}.`));
    // Maps and the bins of a length are pictures of what other figures say.
    if (!one || !other || !table || table.chart === 'map' || table.id === 'length') return [];
    // Of a matrix, only the half that has a par: the other is its mirror.
    if (table.chart === 'matrix' && other.par === undefined) return [];
    const difference = pairedDifference(
      momentsOf(totals.tallies[0], first),
      momentsOf(totals.tallies[1], second),
      totals.cross.subarray(place * CROSS_SUMS),
      table.unit,
    );
    const label =
      other.column === undefined ? other.label : `${other.label} against ${other.column}`;
    return [
      {
        id,
        table: table.title,
        label,
        unit: table.unit,
        base: one.value,
        changed: other.value,
        ...difference,
      },
    ];
  });
  // The few headline figures get half of the doubt, so that hundreds of others cannot drown them.
  const real = new Set(
    [true, false].flatMap((leads) =>
      surviving(
        tests.filter((test) => isHeadline(test) === leads),
        DOUBT / 2,
      ),
    ),
  );
  return tests.map((test) => ({
    ...test,
    verdict: real.has(test) ? (test.value > 0 ? 'higher' : 'lower') : NO_DIFFERENCE,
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

function warningsOf({ jobs, briefs }: Run, reports: readonly Report[]): string[] {
  const [before, after] = briefs.map(({ changes }) => changesTree(changes));
  const entries = differences(before, after).flatMap(({ path, from, to }) => {
    const [table, id] = path.split('.');
    return (id === undefined ? Object.keys((from ?? to) as object) : [id]).map(
      (each) => `${table}.${each}`,
    );
  });
  const touched = [...new Set(entries)].filter((path) =>
    briefs.some(({ usable }) => path in usable),
  );
  const isSame = briefs[0].fingerprint === briefs[1].fingerprint;
  return [
    ...(isSame ? ['The two set-ups are the same.'] : []),
    ...samenessIn(jobs[0], reports[0].tables),
    ...touched.flatMap((path) => rareUse(path, reports)),
  ];
}

/** They are not compared, and would be most of the size. */
function withoutMaps(report: Report): Report {
  return { ...report, tables: report.tables.filter(({ chart }) => chart !== 'map') };
}

export function comparisonOf(run: Run, names: readonly string[]): Comparison {
  const [base, changed] = [reportOf(run, 0), reportOf(run, 1)];
  const contrasts = contrastsOf(run, base, changed);
  // A game's first metric is its length, which most others follow.
  const length = contrasts.find(({ id }) => id.startsWith('metrics.'));
  const found = contrasts
    .filter(({ verdict }) => verdict !== NO_DIFFERENCE)
    .map((each) => ({
      topic: each.table,
      size:
        each === length
          ? Number.MAX_VALUE
          : Math.abs(each.value) /
            (each.unit === 'share' ? 1 : Math.abs(each.base) + Math.abs(each.changed)),
      sentence: `${each.table}, ${each.label}: from ${shown(each.base, each.unit)} to ${shown(each.changed, each.unit)}, which is ${shownDifference(each, each.unit)}.`,
    }));
  // How often a thing is used moves in step in several tables, so one of them speaks for all.
  const topics = changed.tables
    .filter(({ id, chart }) => chart !== 'content' || id === 'uses')
    .map(({ title }) => title);
  const leads = changed.tables.filter(({ id }) => HEADLINES.includes(id)).map(({ title }) => title);
  const spoken = [
    ...spellOut(found, leads),
    ...spellOut(
      found,
      topics.filter((topic) => !leads.includes(topic)),
      1,
    ),
  ];
  return {
    ...headerFor('comparison', base.game),
    names,
    games: run.totals.played,
    failed: base.failed + changed.failed,
    stopped: run.stopped,
    cpuSeconds: run.cpuSeconds,
    findings: [
      ...(spoken.length > 0
        ? spoken
        : spellOut(
            found,
            changed.tables.map(({ title }) => title),
          )),
      ...newcomersIn(run, changed),
    ],
    warnings: warningsOf(run, [base, changed]),
    differences: contrasts,
    base: withoutMaps(base),
    changed: withoutMaps(changed),
  };
}
