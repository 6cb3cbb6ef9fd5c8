import { describe, expect, test } from 'vitest';
import skirmish from '../../../src/games/skirmish/game.ts';
import { soak } from '../../../src/testing/soak.ts';

describe('bots', () => {
  const share = (games, changes) => soak(skirmish, games, changes).figure('bots.0');

  test('each beats the one below it', () => {
    expect(share(100, { bots: ['easy', 'random'] })).toBeGreaterThan(0.8);
    expect(share(100, { bots: ['normal', 'random'] })).toBeGreaterThanOrEqual(0.95);
    expect(share(100, { bots: ['normal', 'easy'] })).toBeGreaterThan(0.7);
    expect(share(16, { bots: ['hard', 'normal'] })).toBeGreaterThanOrEqual(0.7);
  });

  test('no class is outside 42% to 58%, and few battles reach dusk', () => {
    const { figure } = soak(skirmish, 1500);
    for (const id of Object.keys(skirmish.content.data.classes))
      expect(Math.abs(figure(`wins.classes.${id}`) - 0.5), id).toBeLessThan(0.08);
    expect(figure('outcomes.dusk')).toBeLessThan(0.1);
  });
});
