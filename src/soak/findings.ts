// What a sample supports, in sentences.
import { capital } from '../engine/words.ts';
import { type Figure, figureIn, type Table } from './figures.ts';
import { shown, shownRange } from './format.ts';
import type { Job } from './job.ts';
import { chanceAgainst, DOUBT, surviving } from './statistics.ts';

/** Of one table's findings, only the largest are spelt out. */
const MOST_FINDINGS_PER_TABLE = 3;

/** Games whose lengths scatter by less than this share of their mean are much the same game. */
const LEAST_SCATTER = 0.05;

export interface Split {
  /** The option's value. */
  readonly value: string;
  readonly games: number;
  readonly tables: readonly Table[];
}

interface Test {
  readonly chance: number;
  readonly size: number;
  readonly topic: string;
  readonly sentence: string;
}

function testOf({ finding = '', unit, id }: Table, figure: Figure): Test[] {
  const { chance, par, value, label, column } = figure;
  if (chance === undefined || par === undefined) return [];
  const parts: Record<string, string | undefined> = {
    row: label,
    column,
    value: `${shown(value, unit)} (${shownRange(figure, unit)})`,
    par: shown(par, unit),
  };
  return [
    {
      chance,
      size: Math.abs(value - par),
      topic: id,
      sentence: capital(finding.replace(/\{(\w+)\}/g, (_, name) => parts[name] ?? '')),
    },
  ];
}

/** Whether a seat fares differently in one part of a split than in the run as a whole. */
function splitTests(by: string, whole: readonly Table[], { value, tables }: Split): Test[] {
  const [overall, own] = [whole, tables].map(
    (each) => each.find(({ id }) => id === 'seats')?.rows ?? [],
  );
  return own.map((figure, seat) => {
    const { count: x, of: n, label } = figure;
    const par = overall[seat].value;
    return {
      chance: chanceAgainst({ x, n, xx: x, xn: x, nn: n }, par),
      size: Math.abs(figure.value - par),
      topic: 'split',
      sentence: `With ${by} ${value}, ${label} wins ${shown(figure.value, 'share')} (${shownRange(figure, 'share')}) of its games, against ${shown(par, 'share')} over all.`,
    };
  });
}

/** The largest few of each topic, in the order in which the topics come. */
export function spellOut(
  tests: readonly Omit<Test, 'chance'>[],
  topics: readonly string[],
  most = MOST_FINDINGS_PER_TABLE,
): string[] {
  return topics.flatMap((topic) => {
    const found = tests.filter((test) => test.topic === topic).sort((a, b) => b.size - a.size);
    return found.slice(0, most).map(({ sentence }) => sentence);
  });
}

/** From a position that leaves little to luck, a run says how these bots play it, and no more. */
export function samenessIn({ from, moves }: Job, tables: readonly Table[]): string[] {
  const length = figureIn(tables, 'metrics.commands')?.figure;
  if (from === undefined || moves !== undefined || length === undefined || length.of < 2) return [];
  const scatter = ((length.high - length.low) / 4) * Math.sqrt(length.of);
  return scatter < LEAST_SCATTER * length.value
    ? [
        'These games hardly differ: this position leaves little to luck, so read them as one game between these bots. Other bots may play it otherwise.',
      ]
    : [];
}

export function findingsIn(
  tables: readonly Table[],
  by: string,
  splits: readonly Split[],
): { findings: string[]; tested: number } {
  const tests = [
    ...tables.flatMap((table) => table.rows.flatMap((figure) => testOf(table, figure))),
    ...splits.flatMap((split) => splitTests(by, tables, split)),
  ];
  const ids = tables.map(({ id }) => id);
  return {
    findings: spellOut(surviving(tests, DOUBT), [
      ...ids.filter((id) => id !== 'won'),
      'split',
      'won',
    ]),
    tested: tests.length,
  };
}
