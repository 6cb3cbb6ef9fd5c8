import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allMinBy, maxBy, minBy } from '../../src/engine/util/lists.ts';

const scored = fc.array(fc.record({ score: fc.integer({ min: -3, max: 3 }) }));
const scoreOf = ({ score }) => score;

test('the best item is the first of a stable sort, if it beats the bound', () => {
  const holds = (items, bound) => {
    const rising = items.toSorted((a, b) => a.score - b.score);
    const falling = items.toSorted((a, b) => b.score - a.score);
    expect(maxBy(items, scoreOf)).toBe(falling[0]);
    expect(maxBy(items, scoreOf, bound)).toBe(falling.find(({ score }) => score > bound));
    expect(minBy(items, scoreOf, bound)).toBe(rising.find(({ score }) => score < bound));
    expect(allMinBy(items, scoreOf)).toEqual(
      rising.filter(({ score }) => score === rising[0].score),
    );
  };
  fc.assert(fc.property(scored, fc.integer({ min: -3, max: 3 }), holds), { seed: 1 });
});
