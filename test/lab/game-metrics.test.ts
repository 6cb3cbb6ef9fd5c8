import { expect, test } from 'vitest';
import { numberedRows } from '../../src/engine/measures.ts';
import { soak } from '../../src/testing/soak.ts';
import { coinToss } from './coin-toss.ts';

const table = (id, unit, per) => ({
  id,
  title: id,
  unit,
  chart: 'bars',
  per,
  rows: numberedRows(2),
});
const TABLES = [
  table('hits', 'share'),
  table('gold', 'mean', 'game'),
  table('parts', 'share', 'table'),
];

const measuring = (conclude, more = {}) =>
  soak(
    { ...coinToss, measures: { ...coinToss.measures, tables: () => TABLES, conclude, ...more } },
    1,
  );

test.each([
  ['add', ['hits', 2, 1, 1], 'The table hits has no row 2'],
  ['add', ['gold', -1], 'The table gold has no row -1'],
  ['add', ['gold', 0.5], 'no row 0.5'],
  ['add', ['gold', undefined], 'no row undefined'],
  ['add', ['', 0], 'have no table'],
  ['add', ['gold', 0, 1.5], 'gold.1 takes whole numbers, not 1.5'],
  ['add', ['gold', 0, Number.NaN], 'takes whole numbers'],
  ['add', ['hits', 0, 0, 0.5], 'takes whole numbers'],
  ['add', ['hits', 0, 0, -1], 'takes whole numbers'],
  ['add', ['gold', 0, 1, 2], 'is per game'],
  ['add', ['hits', 1], 'hits.2 is a share, and cannot be 1 out of 0'],
  ['add', ['hits', 0, 3, 2], 'cannot be 3 out of 2'],
  ['add', ['hits', 0, -1, 2], 'cannot be -1 out of 2'],
  ['credit', ['hits', 2, 0], 'no row 2'],
  ['credit', ['hits', 0, -1], 'cannot be credited to seat -1'],
  ['credit', ['hits', 0, 2], 'cannot be credited to seat 2'],
  ['credit', ['gold', 0, 0], 'takes no credits'],
  ['valueOf', ['hits', 2], 'no row 2'],
])('%s of %j fails its game, and says why', (method, args, message) => {
  const { failures, tables } = measuring((_, telemetry) => telemetry[method](...args));
  expect(failures).toMatchObject([
    { kind: 'exception', message: expect.stringContaining(message) },
  ]);
  expect(tables).toEqual([]);
});

test('a figure is added to or credited, not both', () => {
  const { failures } = measuring((_, telemetry) => {
    telemetry.add('hits', 0, 1, 1);
    telemetry.credit('hits', 0, 0);
  });
  expect(failures[0].message).toBe('The figure hits.1 is both added to and credited');
});

test('a metric that is not whole is named', () => {
  const { failures } = measuring(undefined, { metrics: { pace: () => 0.25 } });
  expect(failures[0].message).toContain('metrics.pace takes whole numbers');
});

test('a figure can be read during its game, whatever it is out of', () => {
  let values = [];
  measuring((_, telemetry) => {
    telemetry.add('hits', 0, 1, 4);
    telemetry.add('gold', 0, -7);
    telemetry.add('parts', 0, 1);
    telemetry.add('parts', 1, 4);
    values = [...TABLES.map(({ id }) => telemetry.valueOf(id, 0)), telemetry.valueOf('hits', 1)];
  });
  expect(values).toEqual([0.25, -7, 0.2, Number.NaN]);
});
