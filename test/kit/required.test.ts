import { expect, test } from 'vitest';
import { required } from '../../src/kit/required.ts';

test('a lookup that misses says what it was for, and zero is no miss', () => {
  expect(required(0, 'tile 0')).toBe(0);
  expect(() => required(undefined, 'unit 9')).toThrow('The screen cannot find unit 9.');
});
