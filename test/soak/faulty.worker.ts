// A soak worker whose game hangs or kills the thread on the third command of one seed.
import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { SoakService } from '../../src/soak/service.ts';
import { coinToss } from './toss.ts';

function choose(outlook) {
  const { seed, state } = outlook.glance();
  if (state.match.commands === 2) {
    if (seed === 'suite-31') process.exit(3);
    if (seed === 'suite-7') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  }
  return outlook.anyLegal();
}

expose(
  new SoakService(async () => ({ ...coinToss, bots: { normal: { choose } } })),
  nodeEndpoint(parentPort),
);
