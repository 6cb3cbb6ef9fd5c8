import expedition from '../../../src/games/expedition/game.ts';
import { testMutants } from '../../support/mutants.ts';

testMutants(expedition, 20, [{ bots: ['normal'] }, { bots: ['random', 'easy'] }]);
