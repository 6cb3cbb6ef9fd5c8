import { describe, expect, test } from 'vitest';
import { battle } from './battle.ts';

describe('ground', () => {
  test.each([
    ['road', 'D=...s', '1,0', 15],
    ['open ground', 'D....s', '1,0', 20],
    ['brush', 'D%...s', '1,0', 30],
    ['shallows', 'D~...s', '1,0', 40],
    ['high ground, climbed and then crossed', 'D^^..s', '2,0', 50],
    ['a step away from a foe', '.Ds...', '0,0', 40],
  ])('%s costs its due', (_, row, square, cost) => {
    const game = battle([row]);
    game.play(`move ${square}`);
    expect(160 - game.remaining).toBe(cost);
  });

  test('walls, chasms and units are walked round, by the cheapest path', () => {
    const game = battle(['D#.:.', '=S=..', '===.s']);
    expect(['move 1,0', 'move 3,0', 'move 1,1', 'move 0,0'].map(game.verdict)).toEqual([
      'impassable',
      'impassable',
      'occupied',
      'alreadyThere',
    ]);
    expect(game.play('move 2,0')[0]).toMatchObject({ path: [5, 10, 11, 12, 7, 2], cost: 95 });
  });

  test('walls and smoke block sight; chasms and units do not', () => {
    const shot = (row, fields = {}) => battle([row, '....'], { fields }).verdict('use shoot 3,0');
    expect([
      shot('A#.s'),
      shot('A..s', { 'smokeUntil[2,0]': 9 }),
      shot('A:.s'),
      shot('AS.s'),
    ]).toEqual(['noSight', 'noSight', 'legal', 'legal']);
  });

  test('brush is cover from single hits at range 2 or more', () => {
    const inBrush = (row, command) => battle([row], { under: { m: '%' } }).damage('m', command);
    expect([
      inBrush('P.m', 'use thrust 2,0'),
      inBrush('Pm', 'use thrust 1,0'),
      inBrush('F.m', 'use blaze 2,0'),
    ]).toEqual([10, 13, 22]);
  });

  test('high ground adds 2 damage, and 1 reach to primaries that reach 3, against low ground', () => {
    expect(battle(['A.....m'], { under: { A: '^' } }).damage('m', 'use shoot 6,0')).toBe(11);
    expect(battle(['A.....m'], { under: { A: '^', m: '^' } }).verdict('use shoot 6,0')).toBe(
      'outOfRange',
    );
    expect(battle(['P..m'], { under: { P: '^' } }).verdict('use thrust 3,0')).toBe('outOfRange');
    expect(battle(['S...m'], { under: { S: '^' } }).verdict('use goad 4,0')).toBe('outOfRange');
  });

  test('shallows end Burning and prevent it', () => {
    const wading = battle(['D~..s'], { fields: { 'D.statuses.left.burning': 5 } });
    wading.play('move 2,0');
    const soaked = battle(['F.s'], { under: { s: '~' } });
    soaked.play('use spark 2,0');
    expect([wading.left('D', 'burning'), soaked.left('s', 'burning')]).toEqual([0, 0]);
  });
});
