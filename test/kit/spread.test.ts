import { expect, test } from 'vitest';
import { spreadOffset, standInCrowd } from '../../src/kit/spread.ts';

const offsets = (count, spacing) =>
  Array.from({ length: count }, (_, index) => spreadOffset(index, count, spacing));

test('a row shares its width, but no gap is wider than the limit', () => {
  expect(offsets(2, { width: 120 })).toEqual([-30, 30]);
  expect(offsets(2, { width: 120, maxGap: 42 })).toEqual([-21, 21]);
  expect(offsets(4, { width: 120, maxGap: 42 })).toEqual([-45, -15, 15, 45]);
});

test('a row of any length is centred, in order and within its width', () => {
  for (let count = 1; count <= 30; count++) {
    const row = offsets(count, { width: 110, maxGap: 42 });
    expect(row[0] + row.at(-1)).toBeCloseTo(0);
    expect(row.at(-1) - row[0]).toBeLessThan(110);
    expect(row.filter((offset, index) => offset <= row[index - 1])).toEqual([]);
  }
});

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
