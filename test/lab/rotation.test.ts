import { expect, test } from 'vitest';
import { endMatch } from '../../src/engine/flow/steps.ts';
import { configureMatch, setupFor, startMatch } from '../../src/engine/setup.ts';
import { reportOf } from '../../src/lab/report/report.ts';
import { rotationOf } from '../../src/lab/run/rotation.ts';
import { emptyTotals, mergeTotals } from '../../src/lab/run/totals.ts';
import { loadGame } from '../../src/project/rules.ts';
import { runOf } from '../../src/testing/soak.ts';
import { coinToss } from './coin-toss.ts';

const upTo = (count) => [...Array(count).keys()];
const SIZES = [2, 3, 4, 5, 6, 12];

function arrangementsSeen(size, first, stride, games) {
  const arrangementOf = rotationOf('soak', size);
  const seen = Array(size).fill(0);
  for (const game of upTo(games)) seen[arrangementOf(first + game * stride)]++;
  return seen;
}

test.each(SIZES)(
  'a run takes each of %i arrangements once in every round, and the first as listed',
  (size) => {
    for (const round of upTo(50))
      expect(arrangementsSeen(size, round * size, 1, size)).toEqual(Array(size).fill(1));
    for (const seed of ['', 'a', 'soak']) expect(rotationOf(seed, size)(0)).toBe(0);
  },
);

test.each(SIZES)(
  'as many shards as %i arrangements each take every arrangement equally often',
  (size) => {
    for (const shard of upTo(size))
      expect(arrangementsSeen(size, shard, size, 3 * size)).toEqual(Array(size).fill(3));
  },
);

test.each(SIZES)(
  'each of up to 40 shards takes all %i arrangements about equally often',
  (size) => {
    const counts = upTo(40).flatMap((less) =>
      [0, less].flatMap((shard) => arrangementsSeen(size, shard, less + 1, 100 * size)),
    );
    expect(Math.min(...counts)).toBeGreaterThan(60);
    expect(Math.max(...counts)).toBeLessThan(140);
  },
);

test('an arrangement does not depend on which games were asked for before', () => {
  const arrangementOf = rotationOf('soak', 3);
  expect(upTo(60).reverse().map(arrangementOf).reverse()).toEqual(
    upTo(60).map((game) => rotationOf('soak', 3)(game)),
  );
});

test('a shard meets every value of a split with every seating', async () => {
  const rows = [];
  const job = { bots: ['easy', 'random'], by: 'waitCt', moves: 1 };
  runOf(await loadGame('skirmish'), [job], 4, { first: 1, stride: 4, rows });
  expect(new Set(rows.map((row) => `${row['seat 0']} ${row.by}`)).size).toBe(4);
});

test('a shard, and shards of unequal length, do not take a strong bot for a strong seat', () => {
  // The first seat decides the game: the strong bot wins it, and the weak one gives it away.
  const verbs = [0, 1].map((winner) => ({
    name: ['win', 'fold'][winner],
    apply: (state) => endMatch(state, [winner]),
  }));
  const playing = (command) => ({ choose: () => command });
  const idle = { ...coinToss, steps: { play: { toss: { seat: () => 0, verbs } } } };
  const [win, fold] = startMatch(idle, setupFor(idle, configureMatch(idle), 'any')).legal();
  const game = { ...idle, bots: { strong: playing(win), weak: playing(fold) } };
  const reports = upTo(20).flatMap((trial) =>
    [2, 3, 4, 8].flatMap((stride) => {
      const job = { bots: ['strong', 'weak'], seed: `trial ${trial}` };
      const [long, short] = [100, 10].map((games, first) =>
        runOf(game, [job], games, { first, stride }),
      );
      const totals = emptyTotals(long.summaries);
      for (const run of [long, short]) mergeTotals(totals, run.totals);
      return [reportOf(long), reportOf({ ...long, totals })];
    }),
  );
  const saying = (words) => reports.filter(({ findings }) => findings.join().includes(words));
  expect(saying('The strong bot wins 100.0%')).toHaveLength(reports.length);
  expect(saying('Seat ').length).toBeLessThanOrEqual(reports.length * 0.05);
});
