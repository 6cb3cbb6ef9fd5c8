import summitRace from '../../../src/games/race/game.ts';
import { testMutants } from '../../support/mutants.ts';

testMutants(summitRace, 24, [
  { bots: ['normal', 'normal', 'easy'], moves: 600 },
  { bots: ['random', 'normal'], moves: 600 },
  { bots: ['normal', 'random', 'easy', 'random', 'normal', 'normal'], moves: 600 },
]);
