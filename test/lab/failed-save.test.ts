import { expect, test } from 'vitest';
import { SoakService } from '../../src/lab/run/service.ts';
import { jobFor } from '../../src/testing/soak.ts';
import { load } from '../support/saves.ts';
import { coinToss } from './coin-toss.ts';

test('the save of a game whose rules throw ends just before they do', async () => {
  const { toss } = coinToss.steps.play;
  const apply = ({ play }) => {
    if (++play.tosses === 3) throw new Error('the coin rolls away');
  };
  const game = {
    ...coinToss,
    steps: { play: { toss: { ...toss, verbs: [{ name: 'toss', apply }] } } },
  };
  const service = new SoakService(async () => game);
  await service.open([jobFor(game, {})]);
  const { history, divergence } = load(game, JSON.parse(service.save(0, 0)));
  expect([history.log, divergence]).toEqual([['toss', 'toss'], undefined]);
});
