import { describe, expect, test } from 'vitest';
import skirmish from '../../../src/games/skirmish/game.ts';
import { duskAfter } from '../../../src/games/skirmish/rules/deadlines.ts';
import { begin, legal } from '../../../src/testing/play.ts';
import { battle } from './battle.ts';

function waitOut(game) {
  const events = [];
  while (!game.match.over) events.push(...game.play('wait'));
  return { ...events.at(-1), tick: game.field('field.tick') };
}

describe('objectives', () => {
  test.each(['rout', 'beacons', 'ford'])(
    'wiping out the other squad wins %s at once',
    (objective) => {
      const game = battle(['Dm..', '....'], { options: { objective }, fields: { 'm.unit.hp': 1 } });
      expect(game.play('use cut 1,0').at(-1)).toEqual({ type: 'decided', winner: 0, by: 'rout' });
    },
  );

  const beacons = (fields) =>
    battle(['D...d'], {
      options: { objective: 'beacons' },
      map: { beacons: ['0,0', '2,0', '4,0'] },
      fields,
    });

  test('a beacon is claimed by End Turn, not Wait, and scores 1 a tick up to 100', () => {
    const game = beacons();
    game.waitFor('D');
    expect(game.field('beacons[0].beacon.owner')).toBe(-1);
    const claimedOn = game.field('field.tick');
    game.play('end');
    expect(waitOut(game)).toMatchObject({ winner: 0, by: 'beacons', tick: claimedOn + 99 });
  });

  test('a tie on beacons plays on', () => {
    const game = beacons({ 'beacons.beacon.owner': [0, -1, 1], 'sides.score.points': [99, 99] });
    game.play('wait', 'wait');
    expect(game.match.over).toBe(false);
    game.waitFor('d');
    expect(game.play('move 2,0', 'end').at(-1)).toMatchObject({ winner: 1, by: 'beacons' });
  });

  test('each side marks a captain, unless it has one unit, and its fall decides', () => {
    const game = battle(['Dm.s'], {
      options: { objective: 'captain' },
      fields: { 'm.unit.hp': 1 },
    });
    expect([game.match.seat, legal(game.history), game.verdict('mark 0,0')]).toEqual([
      1,
      ['mark 1,0', 'mark 3,0'],
      'notOwnUnit',
    ]);
    expect(game.play('mark 1,0', 'use cut 1,0').at(-1)).toMatchObject({ winner: 0, by: 'captain' });
  });

  const ford = (first) =>
    battle(['D..d'], { options: { objective: 'ford' }, map: { flag: '1,0' }, first });

  test('the ford falls to an End Turn on the flag, by an attacker', () => {
    expect(ford('d').play('move 1,0', 'end').at(-1)).toMatchObject({ winner: 1, by: 'flag' });
    const defended = ford('D');
    defended.play('move 1,0', 'end');
    expect(waitOut(defended)).toMatchObject({ winner: 0, by: 'held', tick: 42 });
  });

  test('the ford is held by three against five', () => {
    const { blue, red } = begin(skirmish, { options: { objective: 'ford' } }).setup.options;
    expect([blue, red].map((squad) => squad.split(',').length)).toEqual([3, 5]);
  });
});

describe('dusk', () => {
  test('ends any battle by tick 180, in a draw if both sides fall at once', () => {
    expect(waitOut(battle(['S..s']))).toMatchObject({ winner: -1, by: 'draw', tick: 180 });
    expect(waitOut(battle(['S..m']))).toMatchObject({ winner: 0, tick: 158 });
  });

  test('when both fall at once, more beacon points win', () => {
    const game = battle(['S...s'], {
      options: { objective: 'beacons' },
      fields: { 'sides.score.points': [3, 4] },
    });
    expect(waitOut(game).winner).toBe(1);
  });

  test.each([
    [119, 22],
    [120, 10],
  ])('on the tick after %i, Mend leaves %i HP', (tick, hp) => {
    const game = battle(['M..s'], { fields: { 'field.tick': tick, 'M.unit.hp': 10 } });
    game.play('use mend 0,0');
    expect(game.hp('M')).toBe(hp);
  });

  test('comes later with more units and a larger map', () => {
    const dusk = (options) => duskAfter(begin(skirmish, { options }).match.state);
    expect([{}, { units: '1' }, { units: '8' }, { width: '36', height: '30' }].map(dusk)).toEqual([
      120, 120, 240, 240,
    ]);
  });
});
