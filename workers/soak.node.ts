import { type MessagePort, parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { nameAuthorsLines } from '../src/cli/authors-lines.ts';
import { SoakService } from '../src/lab/run/service.ts';
import { loadGame } from '../src/project/rules.ts';

nameAuthorsLines();
expose(new SoakService(loadGame), nodeEndpoint(parentPort as MessagePort));
