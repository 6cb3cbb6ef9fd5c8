import { expect, test } from 'vitest';
import { standInCrowd } from '../../src/kit/crowd.ts';

test('a lone piece stands in the middle at its full size', () => {
  expect(standInCrowd(0, 1)).toEqual({ x: 0, y: 0, scale: 1 });
});

test.each([2, 3, 4, 5, 6])('none of a crowd of %i hides another, or strays far', (count) => {
  const crowd = Array.from({ length: count }, (_, index) => standInCrowd(index, count));
  for (const [index, { x, y, scale }] of crowd.entries()) {
    expect(scale).toBeGreaterThan(0.5);
    expect(Math.max(Math.abs(x), Math.abs(y)) + scale / 2).toBeLessThan(0.9);
    for (const other of crowd.slice(0, index))
      expect(Math.hypot(x - other.x, y - other.y)).toBeGreaterThan(scale * 0.999);
  }
});
