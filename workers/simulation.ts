import { expose } from 'comlink';
import { nameAuthorsLines } from '../src/project/authors-lines.ts';
import { simulationService } from '../src/worker/service.ts';

if (import.meta.env.DEV) nameAuthorsLines();
expose(simulationService);
