import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Dice } from '../../src/engine/dice.ts';
import { csvText } from '../../src/lab/report/csv.ts';
import { reportOf } from '../../src/lab/report/report.ts';
import { htmlOf } from '../../src/lab/report/views/html.tsx';
import { NO_DIFFERENCE } from '../../src/lab/report/wording.ts';
import { emptyTotals, mergeTotals } from '../../src/lab/run/totals.ts';
import {
  contains,
  estimate,
  pairedDifference,
  significantByHolm,
  wilson,
} from '../../src/lab/statistics/estimates.ts';
import { comparisonOf } from '../../src/lab/studies/comparison.ts';
import { runOf, soak } from '../../src/testing/soak.ts';
import { coinToss } from './coin-toss.ts';

const compare = (base, changed, games) =>
  comparisonOf(runOf(coinToss, [base, changed], games), ['a', 'b']);
const trials = (count) => Array.from({ length: count }, (_, trial) => trial);
const sum = (values) => values.reduce((total, value) => total + value, 0);
const momentsOf = (values) => ({
  x: sum(values),
  n: values.length,
  xx: sum(values.map((x) => x * x)),
  nn: values.length,
  xn: sum(values),
});

describe('intervals', () => {
  test("a share gets Wilson's", () => {
    const { low, high } = estimate({ x: 81, n: 263, xx: 81, nn: 263, xn: 81 }, 'share');
    expect([low.toFixed(4), high.toFixed(4)]).toEqual(['0.2553', '0.3662']);
    expect(wilson(0, 20).low).toBeCloseTo(0);
  });

  test('seats that win and lose together count as one trial', () => {
    expect(
      estimate({ x: 4 * 81, n: 4 * 263, xx: 16 * 81, nn: 16 * 263, xn: 16 * 81 }, 'share').low,
    ).toBeCloseTo(0.2553, 4);
  });

  test('what has not happened in 100 pairs may still differ by about 3 points', () => {
    const never = momentsOf(Array(100).fill(0));
    const { low, high } = pairedDifference(never, never, Float64Array.of(0, 0, 0, 100), 'share');
    expect([low.toFixed(2), high.toFixed(2)]).toEqual(['-0.03', '0.03']);
  });

  test("a mean of ten games gets Student's interval", () => {
    const { high } = estimate(momentsOf([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]), 'mean');
    expect(high).toBeCloseTo(7.666, 2);
  });

  test.each([
    [2, 12.706],
    [3, 4.303],
    [4, 3.182],
    [6, 2.571],
    [31, 2.042],
  ])('a mean of %i games reaches %f standard errors', (games, t) => {
    const { value, high } = estimate(momentsOf(trials(games)), 'mean');
    expect((high - value) / Math.sqrt((games + 1) / 12)).toBeCloseTo(t, 3);
  });

  test('what no game has done yet, or all have done alike, is not called certain', () => {
    expect(estimate(momentsOf(Array(100).fill(0)), 'mean')).toEqual({
      value: 0,
      low: 0,
      high: 0.0369,
    });
    expect(estimate(momentsOf([9, 9]), 'mean').low).toBeLessThan(8);
  });

  describe.each([2, 3, 5, 20])('from %i games hold the truth about 95 times in 100', (games) => {
    const dice = new Dice().seed('coverage');
    const coverage = (truth, estimateOne) =>
      trials(2000).filter(() => contains(estimateOne(), truth)).length / 2000;
    const lengths = () => trials(games).map(() => sum(trials(6).map(() => dice.below(21))));

    test('for a mean', () => {
      const held = coverage(60, () => estimate(momentsOf(lengths()), 'mean'));
      expect(Math.abs(held - 0.95)).toBeLessThan(0.02);
    });

    test('for a share of turns that are correlated within a game', () => {
      const held = coverage(0.5, () => {
        const waits = momentsOf(trials(games).map(() => 10 + dice.below(21)));
        const moments = { ...waits, n: 40 * games, nn: 1600 * games, xn: 40 * waits.x };
        return estimate(moments, 'share');
      });
      expect(held).toBeGreaterThan(0.93);
    });

    test('for a difference', () => {
      const held = coverage(0, () => {
        const [one, other] = [lengths(), lengths()];
        const cross = [sum(one.map((x, game) => x * other[game])), sum(one), sum(other), games];
        return pairedDifference(momentsOf(one), momentsOf(other), cross, 'mean');
      });
      expect(held).toBeGreaterThan(0.93);
      expect(held).toBeLessThan(0.985);
    });
  });

  test('a paired difference has the interval of the mean of the differences, and a little more', () => {
    const pairs = fc.array(fc.tuple(fc.nat(50), fc.nat(50)), { minLength: 2 });
    const property = fc.property(pairs, (games) => {
      const [one, other] = [0, 1].map((side) => games.map((pair) => pair[side]));
      const cross = Float64Array.of(
        sum(games.map(([a, b]) => a * b)),
        sum(one),
        sum(other),
        games.length,
      );
      const direct = estimate(momentsOf(games.map(([a, b]) => b - a)), 'mean');
      const { value, high } = pairedDifference(momentsOf(one), momentsOf(other), cross, 'mean');
      expect(value).toBeCloseTo(direct.value, 3);
      expect(high).toBeGreaterThan(direct.high - 0.001);
      expect(high).toBeLessThan(direct.high + 26 / games.length);
    });
    fc.assert(property, { seed: 1 });
  });

  test("Holm's method stops at the first that is not significant", () => {
    const chances = [0.04, 0.001, 0.03, 0.012].map((chance) => ({ chance }));
    expect(significantByHolm(chances, 0.05)).toEqual([{ chance: 0.001 }, { chance: 0.012 }]);
  });

  test('about 95% of them hold the true share', () => {
    const held = trials(200).filter((trial) => {
      const { low, high } = soak(coinToss, 150, {
        seed: `cover ${trial}`,
        sets: ['rules.firstWins=30'],
      }).tables[1].rows[0];
      return low <= 0.3 && 0.3 <= high;
    });
    expect(held.length).toBeGreaterThanOrEqual(182);
    expect(held.length).toBeLessThan(200);
  });
});

describe('findings', () => {
  test('equal set-ups on different seeds differ in at most 5% of trials', () => {
    const falsePositives = trials(300).filter(
      (trial) => compare({ seed: `a${trial}` }, { seed: `b${trial}` }, 200).findings.length > 0,
    );
    expect(falsePositives.length).toBeLessThanOrEqual(15);
  });

  test('a fair game has one in at most 5% of trials', () => {
    const falsePositives = trials(200).filter(
      (trial) => soak(coinToss, 300, { seed: `fair ${trial}` }).findings.length > 0,
    );
    expect(falsePositives.length).toBeLessThanOrEqual(10);
  });

  test('a change to something that decides nothing has one in about 5% of trials', () => {
    const sets = ['coins.coin-11.percent=101'];
    const falsePositives = trials(200).filter(
      (trial) =>
        compare({ seed: `a${trial}` }, { seed: `b${trial}`, sets }, 100).findings.length > 0,
    );
    // Its primary figure uses nearly all of the 5%, so this allows two standard errors more.
    expect(falsePositives.length).toBeLessThanOrEqual(16);
  });

  test('a planted advantage of 5 points is found, and nothing else moves', () => {
    const sets = ['rules.firstWins=55'];
    const { differences, findings } = compare({}, { sets }, 1000);
    const { low, high, verdict } = differences.find(({ id }) => id === 'seats.0');
    expect([verdict, low < 0.05, high > 0.05]).toEqual(['higher', true, true]);
    expect(findings[0]).toMatch(/^Wins by seat, Blue: from /);
    expect(differences.find(({ id }) => id === 'metrics.commands')).toMatchObject({
      value: 0,
      verdict: NO_DIFFERENCE,
    });
    expect(soak(coinToss, 4000, { sets }).findings[0]).toMatch(
      /^(Blue|Red) wins .*where 50.0% would be even/,
    );
  });

  test('a comparison warns of a change to something that is rarely used, and of none at all', () => {
    const warnings = (coin) =>
      compare({}, { sets: [`coins.coin-${coin}.percent=2`] }, 300).warnings;
    expect(warnings(0)).toEqual([
      expect.stringMatching(
        /^coins.coin-0 changed, but the bots used it only in [01]\.\d% of the games/,
      ),
    ]);
    expect(warnings(11)).toEqual([]);
    expect(compare({}, {}, 5).warnings).toEqual(['The two set-ups are the same.']);
  });
});

test('a run adds up to the same sums however it is split', () => {
  const jobs = [{}, { sets: ['rules.firstWins=70'] }];
  const whole = runOf(coinToss, jobs, 30);
  const merged = emptyTotals(whole.summaries);
  for (const first of [2, 0, 1])
    mergeTotals(merged, runOf(coinToss, jobs, 10, { first, stride: 3 }).totals);
  expect(merged).toEqual(whole.totals);
  expect(soak(coinToss, 30, { seed: 'other' }).digest).not.toBe(reportOf(whole).digest);
});

test("users' text stays text in the CSV and in the HTML report", () => {
  expect(
    csvText(soak(coinToss, 1, { seed: '=1+1' }).rows, { header: true }).split('\r\n')[1],
  ).toMatch(/^0,"'=1\+1-0",normal,/);
  const html = htmlOf(soak(coinToss, 1, { seed: '<b>x</b></title><script>' }));
  expect(html).toContain('&lt;b>x&lt;/b>');
  expect(html).not.toMatch(/<b>x|<script|https?:/);
});
