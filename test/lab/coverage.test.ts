import { expect, test } from 'vitest';
import { codeOf } from '../../src/engine/state/mix.ts';
import skirmish from '../../src/games/skirmish/game.ts';
import { addCoverage } from '../../src/lab/checks/position-kinds.ts';
import { terminalTextOf } from '../../src/lab/report/terminal.ts';
import { runOf, soak } from '../../src/testing/soak.ts';
import { highway } from '../examples/highway.ts';

const CHECKED = { check: true };
const { choose } = highway.steps.turn;

function withVerb(verb, game = highway) {
  const verbs = [...choose.verbs, verb];
  return {
    ...game,
    steps: { ...game.steps, turn: { ...game.steps.turn, choose: { ...choose, verbs } } },
  };
}

const shareChecked = ({ checks }, name) => {
  const { reached, checked } = checks.kinds.find(({ kind }) => kind === name);
  return checked / reached;
};

test('every kind that a run reaches is checked, however short the run', () => {
  const { kinds } = soak(skirmish, 2, CHECKED).checks;
  expect(kinds.filter(({ checked }) => checked === 0)).toEqual([]);
  expect(kinds.map(({ kind }) => kind)).toEqual(
    expect.arrayContaining(['stage turn.act', 'verb turn.act move', 'effect damage']),
  );
});

test('a kind that first comes late in a run is checked at once, and so is the position after it', () => {
  const sneeze = {
    name: 'sneeze',
    apply: ({ runner, runners }) => void runner.wounds[runners[0]]++,
  };
  const bots = {
    normal: {
      choose(context) {
        const match = context.liveMatch();
        const isTime = match.seedCode === codeOf('suite-250') && match.state.match.commands === 2;
        return isTime
          ? match.command(sneeze)
          : match.commandNamed(match.state.flow.stage.verbs[0].name);
      },
    },
  };
  // Loading changes the state only in the one position after the sneeze.
  const afterEdit = ({ match, runner, runners }) => {
    if (match.commands === 3 && runner.wounds[runners[0]] > 0) runner.rests[runners[0]]++;
  };
  const calm = {
    ...highway,
    setUp: (state) => {
      highway.setUp(state);
      state.diceControl.force([1, 1, 4]);
    },
    bots,
  };
  const game = withVerb(sneeze, { ...calm, afterEdit });
  const [tally] = runOf(game, [CHECKED], 1, { first: 250 }).totals.tallies;
  expect(tally.failures).toMatchObject([{ kind: 'desync', field: 'runners[0].runner.rests' }]);
});

test('rare kinds are checked far more often than common ones', () => {
  const report = soak(highway, 300, CHECKED);
  expect(shareChecked(report, 'verb escape.offer smoke')).toBeGreaterThan(
    8 * shareChecked(report, 'stage turn.choose'),
  );
});

test('shards give each game the checks that one run does', () => {
  const coverageOf = (games, batch) =>
    runOf(highway, [CHECKED], games, batch).totals.tallies[0].coverage;
  const joined = new Map();
  for (const first of [2, 0, 1]) addCoverage(joined, coverageOf(15, { first, stride: 3 }));
  expect(joined).toEqual(coverageOf(45));
});

test('a report names the kinds that were never reached', () => {
  const never = { name: 'never', check: () => ({ name: 'no', message: 'No.' }), apply() {} };
  const report = soak(withVerb(never), 40, CHECKED);
  expect(report.checks.neverReached).toEqual(['verb turn.choose never']);
  expect(terminalTextOf(report)).toContain('Never reached: verb turn.choose never');
  expect(soak(highway, 1).checks).toBeUndefined();
});
