import { expose } from 'comlink';
import { loadGame } from '../src/games/rules.ts';
import { SoakService } from '../src/soak/service.ts';

expose(new SoakService(loadGame));
