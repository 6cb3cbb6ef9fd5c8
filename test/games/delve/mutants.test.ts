import delve from '../../../src/games/delve/game.ts';
import { testMutants } from '../../support/mutants.ts';

testMutants(delve, 12, [
  { bots: ['normal'], options: { amuletDepth: '2' }, moves: 400 },
  { bots: ['random'], moves: 400 },
]);
