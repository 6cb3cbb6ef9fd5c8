// What a sample supports, in sentences.

import { capitalize } from '../../engine/util/words.ts';
import { ALPHA, pValueAgainst, significantByHolm } from '../statistics/estimates.ts';
import { type Figure, type FigureTable, sampleOfCount } from '../statistics/figures.ts';
import { formatEstimate, formatValue } from './format.ts';

/** Of one table's findings, only the largest get a sentence. */
const MAX_FINDINGS_PER_TABLE = 3;

const SEAT_TABLES = ['bots', 'seats'];

export interface Split {
  /** The option's value. */
  readonly value: string;
  readonly games: number;
  readonly tables: readonly FigureTable[];
}

interface Test {
  /** Its p-value. */
  readonly chance: number;
  readonly size: number;
  readonly topic: string;
  readonly sentence: string;
}

function testOf({ finding = '', unit, id }: FigureTable, figure: Figure): Test[] {
  const { chance, par, value, label, column } = figure;
  if (chance === undefined || par === undefined) return [];
  const parts: Record<string, string | undefined> = {
    row: label,
    column,
    value: formatEstimate(figure, unit),
    par: formatValue(par, unit),
  };
  return [
    {
      chance,
      size: Math.abs(value - par),
      topic: id,
      sentence: capitalize(finding.replace(/\{(\w+)\}/g, (_, name) => parts[name] ?? '')),
    },
  ];
}

/** Whether a seat fares differently in one part of a split than in the run as a whole. */
function splitTests(
  by: string,
  whole: readonly FigureTable[],
  { value, tables }: Split,
  missing: number,
): Test[] {
  const [overall, own] = [whole, tables].map(
    (each) => each.find(({ id }) => id === 'seats')?.rows ?? [],
  );
  return own.map((figure, seat) => {
    const { count: x, of: n, label } = figure;
    const par = overall[seat].value;
    return {
      chance: pValueAgainst(sampleOfCount(x, n, missing), par, 'share'),
      size: Math.abs(figure.value - par),
      topic: 'split',
      sentence: `With ${by} ${value}, ${label} wins ${formatEstimate(figure, 'share')} of its games, against ${formatValue(par, 'share')} over all.`,
    };
  });
}

/** The largest few of each topic, in the order in which the topics come. */
export function topFindings(
  tests: readonly Omit<Test, 'chance'>[],
  topics: readonly string[],
  limit = MAX_FINDINGS_PER_TABLE,
): string[] {
  return topics.flatMap((topic) => {
    const found = tests.filter((test) => test.topic === topic).sort((a, b) => b.size - a.size);
    const rest = found.length - limit;
    const more = rest > 0 ? ` ${rest} more of this kind ${rest > 1 ? 'stand' : 'stands'} out.` : '';
    return found
      .slice(0, limit)
      .map(({ sentence }, index) => sentence + (index === limit - 1 ? more : ''));
  });
}

/** A class that one seat always plays has that seat's wins, which are then no evidence about the class. */
function isAlias(figure: Figure, seat: Figure): boolean {
  return (
    figure.of === seat.of &&
    figure.count === seat.count &&
    figure.most.game === seat.most.game &&
    figure.least.game === seat.least.game
  );
}

export function findingsIn(
  tables: readonly FigureTable[],
  by: string,
  splits: readonly Split[],
  missing: number,
): { findings: string[]; tested: number } {
  const seats = tables.find(({ id }) => id === 'seats')?.rows ?? [];
  const tests = [
    ...tables.flatMap((table) =>
      table.rows
        .filter(
          (figure) =>
            SEAT_TABLES.includes(table.id) || !seats.some((seat) => isAlias(figure, seat)),
        )
        .flatMap((figure) => testOf(table, figure)),
    ),
    ...splits.flatMap((split) => splitTests(by, tables, split, missing)),
  ];
  const ids = tables.map(({ id }) => id);
  return {
    findings: topFindings(significantByHolm(tests, ALPHA), [
      ...ids.filter((id) => id !== 'won'),
      'split',
      'won',
    ]),
    tested: tests.length,
  };
}
