import { expect, test } from 'vitest';

test('the kit can be imported where there is no page', async () => {
  const { isAsking } = await import('../../src/package/kit.ts');
  expect(globalThis.document).toBeUndefined();
  expect(isAsking({ legal: ['pass'] })).toBe(true);
});
