import { describe, expect, test } from 'vitest';
import { MatchObserver } from '../../../src/engine/observer.ts';
import { battle } from './battle.ts';

describe('the view', () => {
  const viewOf = ({ match }) => new MatchObserver(match).view(0);

  test('forecasts the order in which turns really come if everybody Waits', () => {
    const game = battle(['FDS.mca'], { fields: { 'D.statuses.left.hasted': 9, 'm.ct.meter': 70 } });
    const { order } = viewOf(game);
    const real = order
      .slice(1)
      .map(() => game.play('wait').findLast(({ type }) => type === 'turnBegan'));
    expect(real).toMatchObject(order.slice(1));
  });

  test('offers the cheapest walk that brings a foe in range, and says why a card is idle', () => {
    const [cut, lunge, feint] = viewOf(battle(['D.....s'], { fields: { 'D.ct.meter': 142 } })).turn
      .abilities;
    expect([cut.aims[0].commands, lunge.aims[0].commands]).toEqual([
      ['move 5,0', 'use cut 6,0'],
      ['move 4,0', 'use lunge 6,0'],
    ]);
    expect([feint.whyNot, viewOf(battle(['B.......s'])).turn.abilities[0].whyNot]).toEqual([
      undefined,
      'No target is in reach.',
    ]);
  });

  test('shows the squares that a foe could strike on its next turn', () => {
    const [, sentinel] = viewOf(battle(['D......s'])).units;
    expect(sentinel.threatens.toSorted()).toEqual([4, 5, 6, 7]);
  });
});
