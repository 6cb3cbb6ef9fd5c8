import { expose } from 'comlink';
import { loadGame } from '../src/games/rules.ts';
import { SoakService } from '../src/lab/run/service.ts';

expose(new SoakService(loadGame));
