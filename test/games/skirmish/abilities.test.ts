import { describe, expect, test } from 'vitest';
import { BRACED, battle } from './battle.ts';

describe('primaries', () => {
  test.each([
    ['S', 'bash', 50, 1, 1, 11],
    ['D', 'cut', 40, 1, 1, 8],
    ['D', 'lunge', 70, 1, 2, 13],
    ['P', 'thrust', 60, 1, 2, 13],
    ['P', 'hook', 40, 2, 3, 4],
    ['B', 'swing', 60, 1, 1, 16],
    ['A', 'shoot', 60, 2, 5, 9],
    ['A', 'pin', 80, 2, 4, 9],
    ['F', 'spark', 50, 1, 3, 7],
    ['F', 'blaze', 130, 2, 4, 22],
    ['M', 'sting', 50, 1, 2, 7],
    ['C', 'bolt', 50, 1, 3, 8],
    ['C', 'drag', 70, 1, 3, 6],
  ])(
    '%s: %s costs %i, reaches %i to %i and deals %i',
    (letter, id, cost, nearest, farthest, power) => {
      for (let distance = 1; distance <= 6; distance++) {
        const game = battle([`${letter}${'.'.repeat(distance - 1)}m`]);
        const command = `use ${id} ${distance},0`;
        const expected =
          distance < nearest ? 'tooClose' : distance > farthest ? 'outOfRange' : 'legal';
        expect(game.verdict(command)).toBe(expected);
        if (expected === 'legal')
          expect([game.damage('m', command), 160 - game.remaining]).toEqual([power, cost]);
      }
    },
  );

  test('a unit has only its own abilities, and aims them at the right kind of target', () => {
    const game = battle(['DSm.']);
    expect(['use bash 1,0', 'use cut 1,0'].map(game.verdict)).toEqual([
      'notItsAbility',
      'needsFoe',
    ]);
    expect(battle(['S..m']).verdict('use sweep 0,0')).toBe('nobodyCaught');
  });

  test('Sweep hits every adjacent foe', () => {
    const game = battle(['.mc', 'aS.', '.D.']);
    game.play('use sweep 1,1');
    expect([...'macD'].map(game.hp)).toEqual([24, 20, 36, 44]);
  });

  test('Quake hits and Hobbles every foe within 2, through walls', () => {
    const game = battle(['B#ma', 'D...']);
    game.play('use quake 0,0');
    expect([[...'maD'].map(game.hp), game.left('m', 'hobbled'), game.remaining]).toEqual([
      [14, 34, 44],
      10,
      20,
    ]);
  });

  test('Blaze burns a square and its four neighbours, allies too', () => {
    const game = battle(['F.Dm', '..ac']);
    game.play('use blaze 3,0');
    expect([...'Dmca'].map(game.hp)).toEqual([23, 16, 14, 34]);
  });

  test('Hook pulls one square along a row or column', () => {
    const game = battle(['P..m', '.a..']);
    expect(game.verdict('use hook 1,1')).toBe('notInLine');
    game.play('use hook 3,0');
    expect(game.at('m')).toBe('2,0');
  });

  test('Mend heals self or an ally, up to full HP', () => {
    const game = battle(['M..Ds'], { fields: { 'M.unit.hp': 30, 'D.unit.hp': 10 } });
    game.play('use mend 0,0', 'use mend 3,0');
    expect([game.hp('M'), game.hp('D'), game.remaining]).toEqual([38, 22, 20]);
  });

  test('Renew heals allies within 2 and sheds only harmful statuses', () => {
    const hurt = {
      'D.unit.hp': 10,
      'S.unit.hp': 10,
      'a.unit.hp': 10,
      'D.statuses.left.hobbled': 5,
      'D.statuses.left.hasted': 5,
    };
    const game = battle(['MaDS', '....'], { fields: hurt });
    game.play('use renew 0,0');
    expect([[...'DSa'].map(game.hp), game.left('D', 'hobbled'), game.left('D', 'hasted')]).toEqual([
      [24, 10, 10],
      0,
      5,
    ]);
  });

  test('Wind Up gives another ally 3 Speed', () => {
    const game = battle(['CS..s']);
    expect(game.verdict('use wind-up 0,0')).toBe('tooClose');
    game.play('use wind-up 1,0', 'wait');
    expect([game.field('field.tick'), game.field('S.ct.meter')]).toEqual([7, 5 + 6 * 8]);
  });
});

describe('cantrips and statuses', () => {
  test('Goaded deals 4 less to all but the goader', () => {
    const game = battle(['S.dM']);
    game.play('use goad 2,0');
    game.edit({ 'd.ct.meter': 160 });
    game.waitFor('d');
    expect([game.damage('M', 'use cut 3,0'), game.damage('S', 'use lunge 0,0')]).toEqual([4, 11]);
  });

  test('Feint adds 4 to one hit, and Ward takes 4 from one', () => {
    const feinted = battle(['Dm']);
    expect([
      feinted.damage('m', 'use feint 1,0', 'use cut 1,0'),
      feinted.damage('m', 'use cut 1,0'),
    ]).toEqual([12, 8]);
    const warded = battle(['Md'], { fields: { 'd.ct.meter': 140 } });
    warded.play('use ward 0,0', 'wait');
    expect([warded.damage('M', 'use cut 0,0'), warded.damage('M', 'use cut 0,0')]).toEqual([4, 8]);
  });

  test('Spikes cost the next unit to enter 4 HP, and a Pikeman has one patch', () => {
    const game = battle(['.P...s']);
    game.play('use spikes 0,0');
    game.waitFor('P');
    game.play('use spikes 2,0');
    expect([
      game.damage('P', 'move 0,0'),
      game.damage('P', 'move 3,0'),
      game.damage('P', 'move 1,0'),
    ]).toEqual([0, 4, 0]);
  });

  test('a unit that is pulled onto spikes is hurt, and one that they fell walks no further', () => {
    expect(battle(['P.m']).damage('m', 'use spikes 1,0', 'use hook 2,0')).toBe(8);
    const game = battle(['P...S.s'], { fields: { 'P.unit.hp': 4 } });
    const events = game.play('use spikes 1,0', 'move 3,0');
    expect(events.filter(({ type }) => type === 'moved')).toMatchObject([{ path: [1], cost: 20 }]);
    expect(game.at('P')).toBe(null);
  });

  test.each([
    ['into the open', ['Bm.', '...'], '2,0', 0],
    ['into a wall', ['Bm#', '...'], '1,0', 4],
    ['into a unit', ['Bms', '...'], '1,0', 4],
    ['off the map', ['Bm', '..'], '1,0', 4],
    ['into a chasm', ['Bm:', '...'], '1,0', 0],
  ])('Shove %s', (_, rows, square, damage) => {
    const game = battle(rows);
    expect([game.damage('m', 'use shove 1,0'), game.at('m')]).toEqual([damage, square]);
  });

  test('Hop is one free step on the same level, even from beside a foe, but not while Hobbled', () => {
    const game = battle(['.As', '.^.']);
    expect(game.verdict('use hop 1,1')).toBe('otherLevel');
    game.play('use hop 0,0');
    expect([game.at('A'), game.remaining]).toEqual(['0,0', 160]);
    expect(
      battle(['.As'], { fields: { 'A.statuses.left.hobbled': 3 } }).verdict('use hop 0,0'),
    ).toBe('barred');
  });

  test('Pin makes steps cost 20 more', () => {
    const game = battle(['A..d.'], { fields: { 'd.ct.meter': 160 } });
    game.play('wait');
    game.waitFor('A');
    game.play('use pin 3,0');
    game.waitFor('d');
    expect(game.play('move 4,0')[0].cost).toBe(40);
  });

  test('Smoke blocks sight for 10 ticks', () => {
    const game = battle(['F..s'], { sets: ['classes.firecaller.speed=40'] });
    game.play('use smoke 1,0');
    while (game.verdict('use spark 3,0') === 'noSight') game.waitFor('F');
    expect(game.field('field.tick')).toBe(11);
  });

  test('Burning takes 1 HP for 6 ticks through all protection, and does not stack', () => {
    const game = battle(['F.s'], { fields: { 's.statuses.left.braced': BRACED } });
    game.play('use spark 2,0', 'use spark 2,0');
    expect([game.left('s', 'burning'), game.damage('s', 'wait', 'wait')]).toEqual([6, 6]);
  });
});
