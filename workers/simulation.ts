import { expose } from 'comlink';
import { simulationService } from '../src/worker/service.ts';

expose(simulationService);
