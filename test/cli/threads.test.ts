import { expect, test, vi } from 'vitest';
import { poolConfigOf } from '../../src/cli/threads.ts';

vi.mock('node:os', () => ({ availableParallelism: () => 384 }));

test('a machine with 384 threads uses them all, or as many as it is told', () => {
  const counts = [undefined, '300'].map(
    (workers) => poolConfigOf({ workers, patience: '30' }).workers,
  );
  expect(counts).toEqual([384, 300]);
});
