import { expose } from 'comlink';
import { SoakService } from '../src/lab/run/service.ts';
import { nameAuthorsLines } from '../src/project/authors-lines.ts';
import { loadGame } from '../src/project/rules.ts';

if (import.meta.env.DEV) nameAuthorsLines();
expose(new SoakService(loadGame));
