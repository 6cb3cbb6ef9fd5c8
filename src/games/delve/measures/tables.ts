// Delve's own tables in a soak report.

import {
  memoizeByContent,
  NONE,
  numberedRows,
  type RowSpec,
  type TableSpec,
  type Telemetry,
} from 'turnwright';
import { type Content, integersIn, isWithin, type Kind, type Quota } from '../content/compile.ts';
import { MAX_ITEMS_PER_LEVEL } from '../content/schema.ts';
import type { State } from '../rules/state.ts';

/** What is counted on each level, by the table that shows it. */
const SUPPLIES: Readonly<Record<string, (kind: Kind) => boolean>> = {
  items: () => true,
  food: ({ category }) => category === 'food',
  fuel: ({ category }) => category === 'light',
};

const quotasOf = memoizeByContent(({ ranges }: Content): (Quota & { range: string })[] =>
  ranges.flatMap(({ id, quotas }) => quotas.map((quota) => ({ ...quota, range: id }))),
);

/** A level's share of the largest quota that only these kinds can meet. */
function quotaOn(content: Content, depth: number, counts: (kind: Kind) => boolean): number {
  const quotas = quotasOf(content).filter(
    ({ depths, counted }) =>
      isWithin(depths, depth) &&
      content.items.every((kind) => !counted[kind.index] || counts(kind)),
  );
  return Math.max(0, ...quotas.map(({ count, depths }) => count / integersIn(depths).length));
}

function killersOf({ monsters, traps, items }: Content): RowSpec[] {
  return [
    { id: 'starved', label: 'Starvation' },
    ...[...monsters, ...traps, ...items].map(({ path, name }) => ({ id: path, label: name })),
  ];
}

export function tables(content: Content): TableSpec[] {
  const depths = numberedRows(content.rules.amuletDepth);
  const byDepth = { chart: 'columns', rows: depths } as const;
  const dealt = (id: string, title: string, parOf: (depth: number) => number): TableSpec => ({
    id,
    title,
    note: 'The tick is the quota.',
    unit: 'mean',
    chart: 'columns',
    per: 'game',
    rows: depths.map((row, index) => ({ ...row, par: parOf(index + 1) })),
  });
  return [
    { ...byDepth, id: 'reached', title: 'Heroes who reach each depth', unit: 'share', per: 'game' },
    {
      ...byDepth,
      id: 'died',
      title: 'Of those, who die there',
      note: 'On the way down or up.',
      unit: 'share',
    },
    {
      id: 'killers',
      title: 'Causes of death',
      unit: 'share',
      chart: 'bars',
      per: 'table',
      rows: killersOf(content),
    },
    dealt('items', 'Items dealt to each depth', () => content.deal.itemsPerLevel),
    dealt('food', 'Food dealt to each depth', (depth) => quotaOn(content, depth, SUPPLIES.food)),
    dealt('fuel', 'Lights and oil dealt to each depth', (depth) =>
      quotaOn(content, depth, SUPPLIES.fuel),
    ),
    { ...byDepth, id: 'rations', title: 'Food in the pack on first arrival', unit: 'mean' },
    { ...byDepth, id: 'light', title: 'Turns of light in the pack on first arrival', unit: 'mean' },
    {
      id: 'quotas',
      title: 'Items dealt against each quota',
      unit: 'mean',
      chart: 'bars',
      per: 'game',
      rows: quotasOf(content).map(({ range, id, depths: span, count }) => ({
        id: `${range}.${id}`,
        label: `${id}, ${span.join('–')}`,
        par: count,
      })),
    },
  ];
}

function killerRow({ quest, content: { monsters, traps } }: State): number {
  if (quest.killer !== NONE) return 1 + quest.killer;
  if (quest.killerTrap !== NONE) return 1 + monsters.length + quest.killerTrap;
  return quest.killerItem === NONE ? 0 : 1 + monsters.length + traps.length + quest.killerItem;
}

/** How many of the items dealt to a depth are of those kinds. */
function dealtTo(
  { dealt, content }: State,
  depth: number,
  counts: (kind: Kind) => boolean,
): number {
  const first = (depth - 1) * MAX_ITEMS_PER_LEVEL;
  let count = 0;
  for (let index = first; index < first + content.deal.itemsPerLevel; index++)
    if (dealt[index] !== NONE && counts(content.items[dealt[index]])) count++;
  return count;
}

export function conclude(state: State, telemetry: Telemetry): void {
  const { quest, content } = state;
  const { amuletDepth } = content.rules;
  const hasDied = quest.fate === 'killed' || quest.fate === 'starved';
  for (const [table, counts] of Object.entries(SUPPLIES)) {
    for (let depth = 1; depth <= amuletDepth; depth++)
      telemetry.add(table, depth - 1, dealtTo(state, depth, counts));
  }
  for (let depth = 1; depth <= Math.min(amuletDepth, quest.deepest); depth++) {
    telemetry.add('reached', depth - 1);
    telemetry.add('died', depth - 1, Number(hasDied && quest.depth === depth), 1);
  }
  if (hasDied) telemetry.add('killers', killerRow(state));
  for (const [row, { depths, counted }] of quotasOf(content).entries()) {
    const counts = (kind: Kind): boolean => counted[kind.index];
    let count = 0;
    for (let depth = depths[0]; depth <= Math.min(amuletDepth, depths[1]); depth++)
      count += dealtTo(state, depth, counts);
    telemetry.add('quotas', row, count);
  }
}
