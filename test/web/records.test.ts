import { expect, test } from 'vitest';
import { rankRuns, recordsOf } from '../../src/web/pages/scores/records.ts';

const result = (players, winners, rest = {}) => ({
  players: players.split(' '),
  winners,
  isCooperative: false,
  ...rest,
});

test('a record is kept for each line-up, whichever seat the person had', () => {
  expect(
    recordsOf([
      result('human hard', [0]),
      result('hard human', [0]),
      result('hard human', []),
      result('hard human easy hard', [1]),
      result('human easy hard hard', [2]),
      result('human human', [1]),
    ]),
  ).toEqual([
    { lineUp: 'You against Hard bot', played: 3, outcomes: { won: 1, drawn: 1, lost: 1 } },
    {
      lineUp: 'You against Easy bot and 2 Hard bots',
      played: 2,
      outcomes: { won: 1, drawn: 0, lost: 1 },
    },
    { lineUp: '2 people', played: 1, outcomes: undefined },
  ]);
});

test('a co-operative game is won or lost, by companions and difficulty', () => {
  const on = (difficulty) => ({ isCooperative: true, difficulty });
  expect(
    recordsOf([
      result('human', [], on('Hard')),
      result('human', [0], on('Hard')),
      result('normal human', [0, 1], on('Easy')),
    ]),
  ).toEqual([
    { lineUp: 'You alone, on Hard', played: 2, outcomes: { won: 1, drawn: 0, lost: 1 } },
    { lineUp: 'You with Normal bot, on Easy', played: 1, outcomes: { won: 1, drawn: 0, lost: 0 } },
  ]);
});

test('runs are ranked by a win, then by score, then by who came first', () => {
  const run = (id, score, isWin, endedAt) => ({ id, endedAt, score: { score, isWin } });
  const runs = [
    run('late', 90, false, 2),
    run('early', 90, false, 1),
    { id: 'unscored' },
    run('won', 5, true, 3),
    run('rich', 99, false, 4),
  ];
  expect(rankRuns(runs).map(({ rank, id }) => `${rank} ${id}`)).toEqual([
    '1 won',
    '2 rich',
    '3 early',
    '4 late',
  ]);
});
