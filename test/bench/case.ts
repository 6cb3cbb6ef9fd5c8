// Runs one case, in a process of its own, and prints its figure: `case.js <name> <seed>`.
import { rateOf } from './measure.ts';

const [name, seed = 'profile'] = process.argv.slice(2);
const [kind] = name.split(' ');
const files = {
  four: () => import('./connect-four.ts'),
  search: () => import('./connect-four.ts'),
  sight: () => import('./dungeon.ts'),
  path: () => import('./dungeon.ts'),
};
const { cases } = await (files[kind] ?? (() => import('./matches.ts')))();
const prepared = await cases[name](seed);
console.log(typeof prepared === 'function' ? await rateOf(prepared) : prepared.value);
