import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MatchObserver } from '../../../src/engine/observer.ts';
import { skirmish } from '../../../src/games/skirmish/game.ts';
import { duskAfter } from '../../../src/games/skirmish/rules/deadlines.ts';
import { begin, legal } from '../../support/play.ts';
import { soak } from '../../support/suite.ts';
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

describe('maps', () => {
  function expectFair({ match }) {
    const { terrain, board, position, units } = match.state;
    expect([...terrain].reverse()).toEqual([...terrain]);
    for (let rank = 0; rank < units.length; rank += 2) {
      expect(position.tile[units[rank + 1]]).toBe(board.opposite(position.tile[units[rank]]));
    }
    expect(match.findViolation()).toBeUndefined();
  }

  test('there are at least six designed maps, each the same from both sides for 16 units', () => {
    const ids = Object.keys(skirmish.content.data.maps);
    expect(ids.length).toBeGreaterThanOrEqual(6);
    for (const map of ids) expectFair(begin(skirmish, { options: { map, units: '16' } }));
  });

  test('generated maps of any size are fair, and pass the checks on designed ones', () => {
    const side = fc.integer({ min: 8, max: 64 }).map(String);
    fc.assert(
      fc.property(
        fc.string(),
        side,
        side,
        fc.constantFrom('beacons', 'ford'),
        (seed, width, height, objective) => {
          const squad = Array(16).fill('mender').join();
          const history = begin(skirmish, {
            seed,
            options: { map: 'generated', width, height, objective, blue: squad, red: squad },
          });
          expectFair(history);
          const { terrain, content } = history.match.state;
          const rows = Array.from(terrain, (index) => content.terrain[index].glyph)
            .join('')
            .match(new RegExp(`.{${width}}`, 'g'));
          begin(skirmish, { content: { maps: { copy: { name: 'Copy', rows } } } });
        },
      ),
      { seed: 1, numRuns: 40 },
    );
  });

  test('a map too small for the squads, or a size for a designed map, is refused', () => {
    const content = { maps: { tiny: { name: 'Tiny', rows: ['....'] } } };
    expect(() => begin(skirmish, { content, options: { map: 'tiny' } })).toThrow(
      'tiny has no room',
    );
    expect(() => begin(skirmish, { options: { map: 'ford', width: '20' } })).toThrow(
      'only to map=generated',
    );
  });
});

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
