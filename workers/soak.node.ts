import { type MessagePort, parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { loadGame } from '../src/games/rules.ts';
import { SoakService } from '../src/lab/run/service.ts';

expose(new SoakService(loadGame), nodeEndpoint(parentPort as MessagePort));
