import { type MessagePort, parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { SoakService } from '../src/soak/service.ts';

expose(new SoakService(), nodeEndpoint(parentPort as MessagePort));
