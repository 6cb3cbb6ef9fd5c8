import { expose } from 'comlink';
import { Host } from '../src/web/host/host.ts';

expose(new Host());
