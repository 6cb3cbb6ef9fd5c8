import { describe, expect, test } from 'vitest';
import { BRACED, battle } from './battle.ts';

describe('damage', () => {
  test('a pincer adds 2 at range 1 only', () => {
    expect(battle(['PmS.']).damage('m', 'use thrust 1,0')).toBe(15);
    expect(battle(['P.mS']).damage('m', 'use thrust 2,0')).toBe(13);
  });

  test('is power and bonuses less armour, halved rounding up, and then warded', () => {
    const fields = {
      's.statuses.left.braced': BRACED,
      's.statuses.left.warded': 5,
      's.statuses.left.exposed': 5,
    };
    const hit = battle(['Ps'], { fields })
      .play('use thrust 1,0')
      .find(({ type }) => type === 'hit');
    expect(hit.amount).toBe(4);
    expect(hit.terms.map(({ label, amount }) => `${label} ${amount}`)).toEqual([
      'Thrust 13',
      'Exposed 4',
      'Armour -2',
      'Braced -7',
      'Warded -4',
    ]);
  });

  test('is at least 1, which a ward may still absorb', () => {
    const hook = (fields) =>
      battle(['P.s'], { under: { s: '%' }, fields }).damage('s', 'use hook 2,0');
    expect([hook({}), hook({ 's.statuses.left.warded': 5 })]).toEqual([1, 0]);
  });

  test('at 0 HP a unit is removed for good', () => {
    const game = battle(['Dm.s'], { fields: { 'm.unit.hp': 3 } });
    game.play('use cut 1,0');
    expect([game.hp('m'), game.at('m'), game.verdict('move 1,0')]).toEqual([0, null, 'legal']);
  });
});

describe('Braced', () => {
  const braced = { fields: { 's.statuses.left.braced': BRACED } };

  test('strikes back once in each enemy turn, and is never answered', () => {
    const game = battle(['Ds'], braced);
    game.edit({ 'D.statuses.left.braced': BRACED });
    const hits = game.play('use cut 1,0', 'use cut 1,0').filter(({ type }) => type === 'hit');
    expect(hits.map(({ unit, amount }) => [unit, amount])).toEqual([
      [2, 3],
      [1, 5],
      [2, 3],
    ]);
    game.waitFor('D');
    expect(game.damage('D', 'use cut 1,0')).toBe(10);
  });

  test('does not answer a cantrip, or a blow from out of its range', () => {
    expect(battle(['Ds'], braced).damage('D', 'use feint 1,0')).toBe(0);
    expect(battle(['D.s'], braced).damage('D', 'use lunge 2,0')).toBe(0);
  });

  test('strikes back with damage alone', () => {
    const game = battle(['Df'], { fields: { 'f.statuses.left.braced': BRACED } });
    expect([game.damage('D', 'use cut 1,0'), game.left('D', 'burning')]).toEqual([6, 0]);
  });

  test('cannot be pushed, and wears off as its next turn starts', () => {
    const game = battle(['Bs.'], braced);
    game.play('use shove 1,0');
    expect(game.at('s')).toBe('1,0');
    game.waitFor('s');
    expect(game.left('s', 'braced')).toBe(0);
  });
});
