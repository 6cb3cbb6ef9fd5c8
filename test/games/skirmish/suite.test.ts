import skirmish from '../../../src/games/skirmish/game.ts';
import { joinSuite } from '../../../src/testing/suite.ts';

joinSuite(skirmish, {
  tables: [
    { games: 24, bots: ['normal', 'random'] },
    {
      games: 8,
      bots: ['random', 'easy'],
      options: { map: 'generated', units: '2' },
    },
    { games: 2, bots: ['hard', 'normal'], options: { units: '3' } },
    { games: 8, options: { preset: 'plain-ct', waitCt: 'unspent', turnsPerTick: 'unlimited' } },
    { games: 1, options: { units: '16', width: '64', height: '64' } },
  ],
  reach: { games: 300 },
  listing: new URL('./schema-listing.json', import.meta.url),
});
