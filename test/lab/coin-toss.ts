// A game whose true figures are known: two seats, and a few tosses of a coin that content can weight.
import { z } from 'zod';
import { randomBot } from '../../src/bots/random.ts';
import { compileTable, markUsed, tableOf } from '../../src/engine/content/tables.ts';
import { call, endMatch, step } from '../../src/engine/flow/steps.ts';
import { declare } from '../../src/engine/state/declaration.ts';
import { int, open } from '../../src/engine/state/fields.ts';

const COINS = 12;

const toss = {
  name: 'toss',
  apply(state) {
    const { play, dice, content } = state;
    const coin = dice.coins.pick(content.coins);
    if (coin.percent >= dice.coins.roll(100, 'use')) markUsed(state, coin, play.tosses % 2);
    if (++play.tosses < 4 || dice.coins.below(2) === 0) return undefined;
    return endMatch(state, [Number(dice.winner.roll(100, 'winner') > content.rules.firstWins)]);
  },
};

export const coinToss = {
  id: 'toss',
  seats: { min: 2, max: 2, default: 2 },
  declaration: declare({
    steps: { play: step(['toss'], open({ tosses: int(0, 999) })) },
    dice: ['coins', 'winner'],
  }),
  content: {
    data: {
      rules: { firstWins: 50 },
      coins: Object.fromEntries(
        Array.from({ length: COINS }, (_, coin) => [`coin-${coin}`, { percent: 1 + 9 * coin }]),
      ),
    },
    schema: z.strictObject({
      rules: z.strictObject({ firstWins: z.int().min(0).max(100) }),
      coins: tableOf(z.strictObject({ percent: z.int() })),
    }),
    check: () => [],
    compile: ({ rules, coins }) => ({ rules, coins: compileTable('coins', coins, (coin) => coin) }),
  },
  steps: { play: { toss: { seat: ({ play }) => play.tosses % 2, verbs: [toss] } } },
  bots: { normal: randomBot },
  measures: {
    stallLimit: () => 999,
    held: ['coins'],
    usable: ({ coins }) => Object.fromEntries(coins.map(({ path }) => [path, true])),
  },
  setUp: (state) => call(state.play),
  view: () => ({}),
};
