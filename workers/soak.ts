import { expose } from 'comlink';
import { SoakService } from '../src/lab/run/service.ts';
import { loadGame } from '../src/project/rules.ts';

expose(new SoakService(loadGame));
