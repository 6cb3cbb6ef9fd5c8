// A soak worker whose game hangs or kills the thread on the third command of one seed.
import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { SoakService } from '../../src/lab/run/service.ts';
import { coinToss } from './coin-toss.ts';

function choose(context) {
  const { seed, state } = context.liveMatch();
  if (state.match.commands === 2) {
    if (seed === 'suite-31') process.exit(3);
    if (seed === 'suite-7') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  }
  return context.randomLegal();
}

expose(
  new SoakService(async () => ({ ...coinToss, bots: { normal: { choose } } })),
  nodeEndpoint(parentPort),
);
