import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { endMatch } from '../../src/engine/flow/steps.ts';
import { resultOf } from '../../src/lab/report/result.ts';
import { terminalTextOf } from '../../src/lab/report/terminal.ts';
import { htmlOf } from '../../src/lab/report/views/html.tsx';
import { NO_DIFFERENCE } from '../../src/lab/report/wording.ts';
import { BatchRunner } from '../../src/lab/run/batch-runner.ts';
import { readExpectations } from '../../src/lab/statistics/expectations.ts';
import { comparisonOf } from '../../src/lab/studies/comparison.ts';
import { loadGame } from '../../src/project/rules.ts';
import { jobFor, runOf, soak } from '../../src/testing/soak.ts';
import { coinToss } from './coin-toss.ts';

const skirmish = await loadGame('skirmish');
const measuring = (measures) => ({ ...coinToss, measures: { ...coinToss.measures, ...measures } });
const rowsOf = ({ tables }, table) => tables.find(({ id }) => id === table).rows;

describe('lengths', () => {
  /** A game of `least` commands, and up to four more. */
  function lasting(min) {
    const apply = (state) =>
      ++state.play.tosses >= min + 4 ||
      (state.play.tosses >= min && state.dice.coins.below(3) === 0)
        ? endMatch(state, [0])
        : undefined;
    const verbs = ['heads', 'tails'].map((name) => ({ name, apply }));
    return { ...coinToss, steps: { play: { toss: { seat: () => 0, verbs } } } };
  }

  test.each([1, 7, 70, 300])('of %i to four more commands get a bar each', (min) => {
    const report = soak(lasting(min), 100);
    const bars = rowsOf(report, 'length');
    expect(bars.map(({ label }) => Number(label) - min)).toEqual([0, 1, 2, 3, 4]);
    for (const { label, count, most } of bars) {
      const games = report.rows.filter((row) => row['metrics.commands'] === Number(label));
      expect([count, most.game]).toEqual([games.length, games[0].game]);
    }
  });

  test('can be bounded by their fixed bins, drawn or not', () => {
    const run = runOf(lasting(7), [{}], 10);
    const bounds = readExpectations(['length.12=100%..', 'length.100=..0'], run.summaries);
    expect(resultOf(run, [], bounds).expectations).toMatchObject([
      { value: 1, met: true },
      { value: 0, met: true },
    ]);
  });
});

describe('games that hardly differ', () => {
  const name = 'seeds/skirmish/archer-and-sentinel.scenario.yaml';
  const from = { name, text: readFileSync(name, 'utf8') };
  const ONLY_THAT = [expect.stringContaining('These games hardly differ')];

  test.each([{}, { moves: 500 }, { moves: 20 }, { bots: ['normal', 'easy'] }])(
    'give no other finding, with %j',
    (job) => {
      expect(soak(skirmish, 24, { from, ...job }).findings).toEqual(ONLY_THAT);
    },
  );

  test('give none in a comparison either', () => {
    const run = runOf(
      skirmish,
      [{ from }, { from, sets: ['abilities.shoot.effects.0.power=40'] }],
      24,
    );
    expect(comparisonOf(run, ['a', 'b']).findings).toEqual(ONLY_THAT);
  });

  test('are noticed without a position too, but not where luck picks the winner', () => {
    const game = measuring({ metrics: { pot: () => 10 } });
    const verbs = [
      {
        name: 'toss',
        apply: (state) =>
          endMatch(state, [
            state.dice.winner.roll(100, 'winner') > state.content.rules.firstWins ? 1 : 0,
          ]),
      },
    ];
    const findingsAt = (percent) =>
      soak({ ...game, steps: { play: { toss: { seat: () => 0, verbs } } } }, 200, {
        sets: [`rules.firstWins=${percent}`],
      }).findings;
    expect(findingsAt(100)).toEqual(ONLY_THAT);
    expect(findingsAt(80)[0]).toMatch(/^(Blue|Red) wins/);
  });
});

test("a class that one seat always plays is not credited with that seat's advantage", () => {
  const options = { blue: 'archer,archer,archer', red: 'mender', objective: 'rout' };
  const { findings } = soak(skirmish, 30, { options });
  expect(findings[0]).toMatch(/^(Blue|Red) wins/);
  expect(findings.join()).not.toMatch(/Archer|Mender/);
});

test('equal classes do not all look weak because the weaker seat has more of them', () => {
  const of = ({ content, dice }, seat) =>
    dice.coins.shuffle([...content.coins]).slice(0, 1 + 5 * seat);
  const { findings } = soak(measuring({ picks: { table: 'coins', of } }), 600, {
    sets: ['rules.firstWins=80'],
  });
  expect(findings[0]).toMatch(/^(Blue|Red) wins/);
  expect(findings.join()).not.toContain('Seats with');
});

describe('failed games', () => {
  const failingWhen = (faultIn) =>
    measuring({
      conclude(state) {
        const fault = faultIn(state);
        if (fault) throw new Error(fault);
      },
    });
  const secondSeatCrashes = failingWhen(
    ({ match }) => match.winners === 2 && match.commands > 4 && 'planted',
  );

  test('that are mostly wins of one seat do not make the other look strong', () => {
    const report = soak(secondSeatCrashes, 1000);
    const [{ value, low, high }] = rowsOf(report, 'seats');
    expect([value > 0.6, low < 0.5, high > 0.5]).toEqual([true, true, true]);
    expect(report.findings).toEqual([]);
  });

  test('that are few leave a true finding standing', () => {
    const game = failingWhen(({ match }) => match.commands > 9 && 'planted');
    const { failed, findings } = soak(game, 1000, { sets: ['rules.firstWins=70'] });
    expect(failed).toBeGreaterThan(0);
    expect(findings[0]).toMatch(/^(Blue|Red) wins/);
  });

  test('of a rare sort are listed after a hundred of a common one', () => {
    let game = 0;
    const { failures } = soak(
      failingWhen(() => (game++ === 140 ? 'rare' : `common ${game}`)),
      150,
    );
    expect(failures).toHaveLength(100);
    expect(failures.slice(-2).map(({ index }) => index)).toEqual([98, 140]);
  });

  test('include those whose set-up throws, which is not refused as bad input would be', () => {
    const resolve = (options, _, dice) => {
      if (dice.below(10) === 0) throw new Error('planted');
      return options;
    };
    const game = { ...coinToss, options: { list: () => ({}), shape: () => ({}), resolve } };
    new BatchRunner(game, [jobFor(game)]).checkSetups({ first: 0, stride: 1, count: 50 });
    expect(soak(game, 50).failures[0]).toMatchObject({ kind: 'exception', after: 0 });
  });

  test('that are all there were leave nothing to say', () => {
    expect(
      terminalTextOf(
        soak(
          failingWhen(() => 'planted'),
          3,
        ),
      ),
    ).toContain('No game was finished');
  });
});

describe('a comparison', () => {
  // Each seat plays one coin as its class, and a class's percent is its chance to win.
  const classes = measuring({
    picks: { table: 'coins', of: ({ content }, seat) => [content.coins[seat]] },
  });
  const game = {
    ...classes,
    content: {
      ...classes.content,
      compile: ({ coins }) =>
        classes.content.compile({ coins, rules: { firstWins: 49 + coins['coin-0'].percent } }),
    },
  };
  const comparisonAt = (trial) =>
    comparisonOf(
      runOf(
        game,
        [{ seed: `a${trial}` }, { seed: `b${trial}`, sets: ['coins.coin-0.percent=11'] }],
        300,
      ),
      ['a', 'b'],
    );

  test("tests the changed class's wins first, so that other figures cannot drown them", () => {
    const results = Array.from({ length: 20 }, (_, trial) => comparisonAt(trial));
    const primaries = results.map(({ differences }) =>
      differences.filter(({ isPrimary }) => isPrimary),
    );
    expect(primaries[0].map(({ id }) => id)).toEqual(['wins.coins.coin-0']);
    expect(primaries.some(([{ chance }]) => chance > 0.005 && chance < 0.04)).toBe(true);
    for (const [trial, [{ chance, verdict }]] of primaries.entries()) {
      expect(verdict).toBe(chance <= 0.04 ? 'higher' : NO_DIFFERENCE);
      expect(terminalTextOf(results[trial])).toMatch(/tested first\n.*\n +wins.coins.coin-0/);
    }
  });

  test('refuses bounds on what it does not compare', () => {
    const { summaries } = runOf(coinToss, [{}, {}], 0);
    expect(() => readExpectations(['length.12=0..'], summaries)).toThrow('unknown figure');
  });
});

test('one game gives its means no interval, in any view', () => {
  const [one, pair] = [[{}], [{}, { seed: 'b' }]].map((jobs) =>
    resultOf(runOf(coinToss, jobs, 1), ['a', 'b']),
  );
  for (const text of [one, pair].flatMap((result) => [terminalTextOf(result), htmlOf(result)])) {
    expect(text).toContain('too few games');
    expect(text).not.toMatch(/NaN|Infinity|∞/);
  }
});

test('a heading says that games began from a position, and were cut short', () => {
  const name = 'seeds/skirmish/archer-and-sentinel.scenario.yaml';
  const job = { from: { name, text: readFileSync(name, 'utf8') }, moves: 5 };
  for (const jobs of [[job], [job, job]]) {
    const [heading] = terminalTextOf(resultOf(runOf(skirmish, jobs, 2), ['a', 'b'])).split('\n');
    expect(heading).toContain(
      `starting from the position in ${name}, each stopped after 5 commands`,
    );
  }
});

describe('wording', () => {
  const rows = [{ id: 'tosses', label: 'Tosses' }];
  const game = measuring({
    metrics: { rounds: () => 5 },
    tables: () => [{ id: 'own', title: 'Own', unit: 'mean', chart: 'bars', per: 'game', rows }],
    conclude: (state, telemetry) => telemetry.add('own', 0, state.dice.coins.below(9)),
  });
  const comparison = comparisonOf(runOf(game, [{}, {}], 40), ['a', 'b']);

  test('a report names the seats, and gives a constant no interval but in its JSON', () => {
    const text = terminalTextOf(comparison.base);
    expect(text).toMatch(/Blue .* seats\.0\n +Red .* seats\.1/);
    expect(text).toMatch(/at the end of a game\n +rounds +5 +\(never varied\)/);
    expect(rowsOf(comparison.base, 'metrics')[0].high).toBeGreaterThan(5);
  });

  test("a comparison has rows for the game's own table, and none for a constant", () => {
    const text = terminalTextOf(comparison);
    expect(text).toMatch(/^ +own\.tosses /m);
    expect(text).not.toMatch(/^ +metrics\.rounds /m);
    expect(text).toMatch(/Never varied, on either side: .*metrics\.rounds 5/);
  });

  test('a row whose interval misses 0 says why it is no finding', () => {
    const differences = [{ ...comparison.differences[0], value: 0.2, low: 0.1, high: 0.3 }];
    expect(terminalTextOf({ ...comparison, differences })).toMatch(/\+30\.0\) +may be chance/);
  });
});
