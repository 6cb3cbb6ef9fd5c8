import { type MessagePort, parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { SoakService } from '../src/lab/run/service.ts';
import { loadGame } from '../src/project/rules.ts';

expose(new SoakService(loadGame), nodeEndpoint(parentPort as MessagePort));
