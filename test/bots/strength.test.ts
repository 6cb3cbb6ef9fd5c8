import { expect, test } from 'vitest';
import { contest } from './contests.ts';

test.each([
  ['skirmish', 'normal', 'easy', 4, 3],
  ['race', 'normal', 'easy', 12, 3],
  ['cards', 'easy', 'random', 60, 34],
  ['cards', 'normal', 'easy', 40, 23],
  ['cards', 'hard', 'normal', 6, 4],
  ['dice', 'normal', 'random', 10, 7],
  ['grid', 'normal', 'random', 10, 8],
  ['dungeon', 'normal', 'random', 3, 1],
])(
  'in %s, %s against %s: of %i games it wins at least %i',
  (name, level, rival, games, least) => {
    expect(contest(name, level, rival, games, 'quick').wins).toBeGreaterThanOrEqual(least);
  },
  120_000,
);
