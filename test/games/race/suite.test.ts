import { expect, test } from 'vitest';
import summitRace from '../../../src/games/race/game.ts';
import { soak } from '../../../src/testing/soak.ts';
import { joinSuite } from '../../../src/testing/suite.ts';

const SWITCHED = {
  movementFloor: '1',
  sleepResolves: 'all',
  retreatAfterDice: 'true',
  lampKind: 'holdable',
  blinkOverSanctuary: 'false',
  cardMoveResolves: 'false',
  duelRefusal: 'true',
};

joinSuite(summitRace, {
  tables: [
    { games: 12, bots: ['normal', 'easy'] },
    {
      games: 4,
      bots: ['random', 'random', 'random', 'random', 'easy', 'random'],
    },
    {
      games: 4,
      bots: ['random', 'random', 'normal', 'random'],
      options: SWITCHED,
    },
    { games: 2, bots: ['hard', 'normal', 'normal'] },
    {
      games: 10,
      sets: ['chances.earthquake.effects.0.direction=forward', 'chances.earthquake.copies=50'],
    },
  ],
  reach: { games: 1000 },
  listing: new URL('./schema-listing.json', import.meta.url),
});

test('normal beats three random bots, and three easy ones', () => {
  const share = (other) =>
    soak(summitRace, 200, { bots: ['normal', other, other, other] }).figure('bots.0');
  expect(share('random')).toBeGreaterThanOrEqual(0.9);
  expect(share('easy')).toBeGreaterThanOrEqual(0.4);
});
