import { describe, expect, test } from 'vitest';
import { Ground } from '../../../src/games/delve/rules/dungeon/ground.ts';
import { resetBehaviour } from '../../../src/systems/behaviour.ts';
import { stopCharging } from '../../../src/systems/ct.ts';
import { Arena, tileAt } from './arena.ts';

const columnOf = ({ state, foe }) => state.board.x[state.position.tile[foe]] - 5;

function dormant(rows) {
  const arena = new Arena(rows);
  resetBehaviour(arena.state, arena.foe);
  stopCharging(arena.state, arena.foe);
  return arena;
}

describe('specials', () => {
  test('an Aquator rusts armour half the time, down to -3', () => {
    const arena = new Arena(['@A']);
    arena.play('wait', 20, 51);
    expect(arena.hero.ac.value).toBe(8);
    for (let hit = 0; hit < 4; hit++) arena.play('wait', 20, 50);
    expect([arena.item('b').name, arena.hero.hp]).toEqual(['Leather Armor −3', 100]);
  });

  test('a Dragon breathes along a clear line, even at a ward', () => {
    const arena = new Arena(['@....D']);
    const ward = arena.give('scroll-of-scare-monster');
    expect(arena.play(`drop ${ward}`, 25, 6, 6, 6, 6, 6, 6)).toContain(
      'Something breathes fire on you for 36!',
    );
    expect(new Arena(['@.#..D']).wait(20)).toBe('');
  });

  test('a Venus Flytrap never moves, and grips', () => {
    const arena = new Arena(['.@F']);
    arena.play('wait', 20, 1, 60, 1);
    expect(arena.play('move w', 1)).toContain('cannot walk');
    arena.play('move w');
    arena.wait(5);
    expect([arena.hero.tile, columnOf(arena)]).toEqual([tileAt(0, 0), 2]);
  });

  test('an Ice Monster costs a turn, but cannot freeze again before the hero acts', () => {
    const arena = new Arena(['@I']);
    arena.play('wait', 20, 40, 20, 1);
    expect(arena.view.turns).toBe(2);
  });

  test('a Leprechaun steals gold, vanishes, flees for good and drops it when killed', () => {
    const arena = new Arena(['@L#..']);
    arena.state.hero.gold = 500;
    expect(arena.play('wait', 20, 1, 9)).toContain('(-50 gold)');
    expect([columnOf(arena) > 2, arena.state.monster.hasStolen[arena.foe]]).toEqual([true, 1]);
    arena.state.ground[tileAt(2, 0)] = Ground.floor;
    arena.setHp(arena.foe, 1);
    arena.play(`zap ${arena.give('wand-of-fire')} 6,5`, 1, 1, 1, 1, 1, 1, 1);
    for (let step = 0; step < 4; step++) arena.play('move e');
    expect(arena.hero.gold).toBe(502);
  });

  test('a Nymph steals one loose magic item', () => {
    const arena = new Arena(['@N#..']);
    const { name } = arena.item(arena.give('wand-of-fire'));
    expect(arena.play('wait', 20)).toContain(`Your ${name} is stolen!`);
    expect([arena.view.pack.length, columnOf(arena) > 2]).toEqual([5, true]);
  });

  test('a Medusa confuses', () => {
    const arena = new Arena(['@M']);
    arena.play('wait', 20, 1, 1, 1, 1, 30, 3);
    expect(arena.left('confused')).toBe(5);
  });

  test('a Phantom strikes unseen', () => {
    const arena = new Arena(['@P']);
    expect(arena.play('wait', 1)).toBe('Something misses you.');
    expect(JSON.stringify([arena.view, arena.events])).not.toContain('Phantom');
  });

  test('a Rattlesnake drains strength, but not under 3', () => {
    const arena = new Arena(['@R']);
    arena.state.hero.strength = 4;
    for (let bite = 0; bite < 2; bite++) arena.play('wait', 20, 1, 50);
    expect(arena.hero).toMatchObject({ strength: 3, maxStrength: 16 });
  });

  test('a Vampire drains max HP, and flees under 30% until it is back at 40%', () => {
    const arena = new Arena(['@V.']);
    arena.play('wait', 20, 1, 30);
    expect(arena.hero.maxHp).toBe(99);
    arena.setHp(arena.foe, 29, 100);
    expect(arena.wait(11)).toBe('');
    expect(arena.wait(2)).toContain('The Vampire');
  });

  test('a Wraith drains XP, and with it a level and 4 max HP', () => {
    const arena = new Arena(['@W']);
    Object.assign(arena.state.hero, { level: 3, xp: 45 });
    arena.play('wait', 20, 1, 40, 1);
    expect(arena.hero).toMatchObject({ level: 2, xp: 35, maxHp: 96 });
  });

  test.each([
    ['G', 5],
    ['T', 5],
    ['V', 5],
    ['Y', 0],
  ])('%s regains %i HP in 5 turns', (glyph, regained) => {
    const arena = new Arena([`@#${glyph}`]);
    arena.setHp(arena.foe, 100, 200);
    arena.wait(5);
    expect(arena.state.body.hp[arena.foe]).toBe(100 + regained);
  });

  test('an Orc goes for nearer gold first', () => {
    const arena = new Arena(['@....O.']);
    arena.lay('gold', 6, 0, { charge: 30 });
    arena.wait(1);
    expect([columnOf(arena), arena.state.monster.gold[arena.foe]]).toEqual([6, 30]);
  });
});

describe('behaviour', () => {
  test('a sleeper wakes within its distance, or half as far again when the hero runs', () => {
    const wakes = (command) => {
      const arena = dormant(['@......X']);
      arena.play(command);
      return arena.state.ct.charging[arena.foe];
    };
    expect([wakes('move e'), wakes('run e')]).toEqual([0, 1]);
  });

  test('stepping off a doorway and back wakes the room', () => {
    const arena = dormant(["@'..........X"]);
    for (const way of 'eew') {
      expect(arena.state.ct.charging[arena.foe]).toBe(0);
      arena.play(`move ${way}`);
    }
    expect(arena.state.ct.charging[arena.foe]).toBe(1);
  });

  test('a smart monster goes round a wall that stops a simple one', () => {
    const comes = (glyph) => new Arena(['...', `@#${glyph}`, '...']).wait(3) !== '';
    expect([comes('C'), comes('Y')]).toEqual([true, false]);
  });

  test('a mean monster lets a chasing step go by a third of the time', () => {
    const arena = new Arena(['@...Q']);
    arena.play('wait', 68);
    arena.play('wait', 67);
    expect(columnOf(arena)).toBe(3);
  });

  test('a Zombie acts every other turn', () => {
    expect(new Arena(['@Z']).wait(10).match(/Zombie/g)).toHaveLength(5);
  });

  test('no step or blow goes diagonally through a doorway', () => {
    const arena = new Arena(["@'", '.F']);
    arena.play('move e');
    expect(arena.refusal('move sw')).toBe('doorwayCorner');
    const corner = new Arena(["@'.", '##F']);
    expect(corner.play('move e') + corner.wait(3)).toBe('');
  });
});

describe('traps', () => {
  const spring = (id, rows, ...rolls) => {
    const arena = dormant(rows);
    arena.trap(id, 1, 0);
    arena.play('move e', ...rolls);
    return arena;
  };
  const HALL = ['@.#######X'];

  test('each does what it says, once', () => {
    expect(spring('bear-trap', HALL, 4).hero).toMatchObject({
      hp: 96,
      statuses: [{ name: 'Stuck', left: 3 }],
    });
    expect(spring('dart-trap', HALL, 6, 30).hero).toMatchObject({ hp: 94, strength: 15 });
    expect(spring('pit', HALL, 6, 6, 20).view).toMatchObject({ depth: 2, hero: { hp: 88 } });
    expect(spring('teleport-trap', HALL).hero.tile).toBe(tileAt(0, 0));
    expect(spring('sleeping-gas', HALL).view.turns).toBe(6);
    const alarm = spring('alarm', HALL);
    expect(alarm.state.ct.charging[alarm.foe]).toBe(1);
    expect(alarm.play('move w') + alarm.play('move e')).toBe('');
  });

  test('one found by searching fires a tenth of the time', () => {
    const arena = new Arena();
    arena.trap('alarm', 1, 0);
    expect([arena.play('search', 56), arena.play('search', 55)]).toEqual([
      '',
      'You find a trap: Alarm trap.',
    ]);
    expect(arena.play('move e', 11) + arena.play('move w')).toBe('');
    expect(arena.play('move e', 10)).toContain('A bell');
  });
});
