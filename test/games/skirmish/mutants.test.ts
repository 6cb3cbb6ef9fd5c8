import skirmish from '../../../src/games/skirmish/game.ts';
import { testMutants } from '../../support/mutants.ts';

testMutants(skirmish, 30, [
  { bots: ['normal', 'random'] },
  { bots: ['easy', 'normal'], options: { units: '3' } },
]);
