import { describe, expect, test } from 'vitest';
import { MatchObserver } from '../../../src/engine/observer.ts';
import skirmish from '../../../src/games/skirmish/game.ts';
import { begin, play } from '../../../src/testing/play.ts';
import { battle } from './battle.ts';

describe('the view', () => {
  const viewOf = ({ match }) => new MatchObserver(match).view(0);

  test('forecasts the order in which turns really come if everybody Waits', () => {
    const game = battle(['FDS.mca'], { fields: { 'D.statuses.left.hasted': 9, 'm.ct.meter': 70 } });
    const { order } = viewOf(game).turn.estimates;
    const real = order.map(() => game.play('wait').findLast(({ type }) => type === 'turnBegan'));
    expect(real).toMatchObject(order);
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

  test('offers no walk to a foe over spikes that would fell the walker', () => {
    const aimsWith = (hp) => {
      const fields = { 'D.unit.hp': hp, 'p.unit.spikesAt': '1,0', 'p.unit.spikesDamage': 4 };
      return viewOf(battle(['D..p'], { fields })).turn.abilities[0].aims.length;
    };
    expect([5, 4].map(aimsWith)).toEqual([1, 0]);
  });

  test('says what each close is certain to do', () => {
    const game = battle(['D.......s'], { fields: { 's.ct.meter': 93 } });
    game.play('move 6,0');
    const next = { unit: viewOf(game).units[1].id, tick: 2, budget: 103 };
    expect(viewOf(game).turn.closes).toEqual({
      wait: { bank: 40, claims: false, falls: false, next },
      end: { bank: 0, gains: 'braced', claims: false, falls: false, next },
    });
  });
});

describe('threat', () => {
  /** The nearest square to the left edge that a Red unit, about to act with 100, could strike. */
  function nearestStruck(rows, letter, { fields = {}, ...rest } = {}) {
    const speed = { s: 5, a: 7, b: 5 }[letter];
    const game = battle(rows, {
      fields: { [`${letter}.ct.meter`]: 100 - 2 * speed, ...fields },
      ...rest,
    });
    const { units, turn, width } = new MatchObserver(game.match).view(0);
    const { id } = units.find((unit) => unit.side === 1 && unit.class[0] === letter);
    const { tiles } = turn.estimates.threats.find(({ unit }) => unit === id);
    return Math.min(...tiles.map((tile) => tile % width));
  }

  test('is a walk and then a blow', () => {
    expect(nearestStruck(['D......s'], 's')).toBe(4);
  });

  test('counts a Hop, unless the Archer will still be Hobbled', () => {
    const hobbledFor = (ticks) => ({ fields: { 'a.statuses.left.hobbled': ticks } });
    expect(
      [0, 1, 2].map((ticks) => nearestStruck(['D.........a'], 'a', hobbledFor(ticks))),
    ).toEqual([2, 2, 4]);
  });

  test('counts a Shove, which is free, as a strike', () => {
    expect(nearestStruck(['D.......b'], 'b')).toBe(2);
  });

  test("counts a Shove by the foe's own ally", () => {
    const breakerFirst = { fields: { 'b.ct.meter': 120, 's.ct.meter': 85 } };
    expect(nearestStruck(['D......sb'], 's', breakerFirst)).toBe(3);
  });

  test('is not held back by the acting unit, which may be about to leave', () => {
    expect(nearestStruck(['......Ds'], 's')).toBe(4);
  });

  test('counts every turn that a foe has first, and so differs between the closes', () => {
    const game = battle(['S...........d'], { fields: { 'd.ct.meter': 60 } });
    const { units, turn } = new MatchObserver(game.match).view(0);
    expect(turn.estimates.after).toMatchObject({
      wait: { again: { turns: 2 }, strikers: [] },
      end: { again: { turns: 5 }, strikers: [units[1].id] },
    });
  });

  test('warns a Sentinel across the crossroads of the Archer that then shoots it', () => {
    const options = { objective: 'rout', map: 'crossroads', blue: 'archer', red: 'sentinel' };
    const history = begin(skirmish, { seed: 'f1', options });
    play(history, 'wait');
    const { units, turn } = new MatchObserver(history.match).view(1);
    expect(turn.estimates.after.wait.strikers).toEqual([units[0].id]);
  });
});
