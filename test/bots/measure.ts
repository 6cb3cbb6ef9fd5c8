// npm run bench:bots -- <game> <level> <rival> <games> [seed]
import { sumOf } from '../../src/engine/util/lists.ts';
import { wilson } from '../../src/lab/statistics/estimates.ts';
import { contest } from './contests.ts';

const [name, level, rival, games, seed = 'figures'] = process.argv.slice(2);
const { wins, times } = contest(name, level, rival, Number(games), seed);
const { low, high } = wilson(wins / games, Number(games));
const percent = (share) => (100 * share).toFixed(1);
const mean = sumOf(times, Number) / times.length;
const worst = times.reduce((most, time) => Math.max(most, time));
console.log(
  `${name}: ${level} beats ${rival} in ${wins} of ${games}, ${percent(wins / games)}% (${percent(low)} to ${percent(high)});`,
  `${mean.toFixed(1)} ms a decision, and ${worst.toFixed(0)} at worst`,
);
