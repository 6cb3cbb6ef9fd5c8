import { expose } from 'comlink';
import { Host } from '../src/worker/service.ts';

expose(new Host());
