import { describe, expect, test } from 'vitest';
import { Ground } from '../../../src/games/delve/rules/dungeon/ground.ts';
import { resetBehaviour } from '../../../src/systems/behaviour.ts';
import { stopCharging } from '../../../src/systems/ct.ts';
import { TestDungeon, tileAt } from './test-dungeon.ts';

const columnOf = ({ state, foe }) => state.board.x[state.position.tile[foe]] - 5;

function dormant(rows) {
  const dungeon = new TestDungeon(rows);
  resetBehaviour(dungeon.state, dungeon.foe);
  stopCharging(dungeon.state, dungeon.foe);
  return dungeon;
}

describe('specials', () => {
  test('an Aquator rusts armour half the time, down to -3', () => {
    const dungeon = new TestDungeon(['@A']);
    dungeon.play('wait', 20, 51);
    expect(dungeon.hero.ac.value).toBe(8);
    for (let hit = 0; hit < 4; hit++) dungeon.play('wait', 20, 50);
    expect([dungeon.item('b').name, dungeon.hero.hp]).toEqual(['Leather Armor −3', 100]);
  });

  test('a Dragon breathes along a clear line, even at a ward', () => {
    const dungeon = new TestDungeon(['@....D']);
    const ward = dungeon.give('scroll-of-scare-monster');
    expect(dungeon.play(`drop ${ward}`, 25, 6, 6, 6, 6, 6, 6)).toContain(
      'Something breathes fire on you for 36!',
    );
    expect(new TestDungeon(['@.#..D']).wait(20)).toBe('');
  });

  test('a Venus Flytrap never moves, and grips', () => {
    const dungeon = new TestDungeon(['.@F']);
    dungeon.play('wait', 20, 1, 60, 1);
    expect(dungeon.play('move w', 1)).toContain('cannot walk');
    dungeon.play('move w');
    dungeon.wait(5);
    expect([dungeon.hero.tile, columnOf(dungeon)]).toEqual([tileAt(0, 0), 2]);
  });

  test('an Ice Monster costs a turn, but cannot freeze again before the hero acts', () => {
    const dungeon = new TestDungeon(['@I']);
    dungeon.play('wait', 20, 40, 20, 1);
    expect(dungeon.view.turns).toBe(2);
  });

  test('a Leprechaun steals gold, vanishes, flees for good and drops it when killed', () => {
    const dungeon = new TestDungeon(['@L#..']);
    dungeon.state.hero.gold = 500;
    expect(dungeon.play('wait', 20, 1, 9)).toContain('(-50 gold)');
    expect([columnOf(dungeon) > 2, dungeon.state.monster.hasStolen[dungeon.foe]]).toEqual([
      true,
      1,
    ]);
    dungeon.state.ground[tileAt(2, 0)] = Ground.floor;
    dungeon.setHp(dungeon.foe, 1);
    dungeon.play(`zap ${dungeon.give('wand-of-fire')} 6,5`, 1, 1, 1, 1, 1, 1, 1);
    for (let step = 0; step < 4; step++) dungeon.play('move e');
    expect(dungeon.hero.gold).toBe(502);
  });

  test('a Nymph steals one loose magic item', () => {
    const dungeon = new TestDungeon(['@N#..']);
    const { name } = dungeon.item(dungeon.give('wand-of-fire'));
    expect(dungeon.play('wait', 20)).toContain(`Your ${name} is stolen!`);
    expect([dungeon.view.pack.length, columnOf(dungeon) > 2]).toEqual([5, true]);
  });

  test('a Medusa confuses', () => {
    const dungeon = new TestDungeon(['@M']);
    dungeon.play('wait', 20, 1, 1, 1, 1, 30, 3);
    expect(dungeon.left('confused')).toBe(5);
  });

  test('a Phantom strikes unseen', () => {
    const dungeon = new TestDungeon(['@P']);
    expect(dungeon.play('wait', 1)).toBe('Something misses you.');
    expect(JSON.stringify([dungeon.view, dungeon.events])).not.toContain('Phantom');
  });

  test('a Rattlesnake drains strength, but not under 3', () => {
    const dungeon = new TestDungeon(['@R']);
    dungeon.state.hero.strength = 4;
    for (let bite = 0; bite < 2; bite++) dungeon.play('wait', 20, 1, 50);
    expect(dungeon.hero).toMatchObject({ strength: 3, maxStrength: 16 });
  });

  test('a Vampire drains max HP, and flees under 30% until it is back at 40%', () => {
    const dungeon = new TestDungeon(['@V.']);
    dungeon.play('wait', 20, 1, 30);
    expect(dungeon.hero.maxHp).toBe(99);
    dungeon.setHp(dungeon.foe, 29, 100);
    expect(dungeon.wait(11)).toBe('');
    expect(dungeon.wait(2)).toContain('The Vampire');
  });

  test('a Wraith drains XP, and with it a level and 4 max HP', () => {
    const dungeon = new TestDungeon(['@W']);
    Object.assign(dungeon.state.hero, { level: 3, xp: 45 });
    dungeon.play('wait', 20, 1, 40, 1);
    expect(dungeon.hero).toMatchObject({ level: 2, xp: 35, maxHp: 96 });
  });

  test.each([
    ['G', 5],
    ['T', 5],
    ['V', 5],
    ['Y', 0],
  ])('%s regains %i HP in 5 turns', (glyph, regained) => {
    const dungeon = new TestDungeon([`@#${glyph}`]);
    dungeon.setHp(dungeon.foe, 100, 200);
    dungeon.wait(5);
    expect(dungeon.state.body.hp[dungeon.foe]).toBe(100 + regained);
  });

  test('an Orc goes for nearer gold first', () => {
    const dungeon = new TestDungeon(['@....O.']);
    dungeon.lay('gold', 6, 0, { charge: 30 });
    dungeon.wait(1);
    expect([columnOf(dungeon), dungeon.state.monster.gold[dungeon.foe]]).toEqual([6, 30]);
  });
});

describe('behaviour', () => {
  test('a sleeper wakes within its distance, or half as far again when the hero runs', () => {
    const wakes = (command) => {
      const dungeon = dormant(['@......X']);
      dungeon.play(command);
      return dungeon.state.ct.charging[dungeon.foe];
    };
    expect([wakes('move e'), wakes('run e')]).toEqual([0, 1]);
  });

  test('stepping off a doorway and back wakes the room', () => {
    const dungeon = dormant(["@'..........X"]);
    for (const way of 'eew') {
      expect(dungeon.state.ct.charging[dungeon.foe]).toBe(0);
      dungeon.play(`move ${way}`);
    }
    expect(dungeon.state.ct.charging[dungeon.foe]).toBe(1);
  });

  test('a smart monster goes round a wall that stops a simple one', () => {
    const comes = (glyph) => new TestDungeon(['...', `@#${glyph}`, '...']).wait(3) !== '';
    expect([comes('C'), comes('Y')]).toEqual([true, false]);
  });

  test('a mean monster lets a chasing step go by a third of the time', () => {
    const dungeon = new TestDungeon(['@...Q']);
    dungeon.play('wait', 68);
    dungeon.play('wait', 67);
    expect(columnOf(dungeon)).toBe(3);
  });

  test('a Zombie acts every other turn', () => {
    expect(new TestDungeon(['@Z']).wait(10).match(/Zombie/g)).toHaveLength(5);
  });

  test('no step or blow goes diagonally through a doorway', () => {
    const dungeon = new TestDungeon(["@'", '.F']);
    dungeon.play('move e');
    expect(dungeon.refusal('move sw')).toBe('doorwayCorner');
    const corner = new TestDungeon(["@'.", '##F']);
    expect(corner.play('move e') + corner.wait(3)).toBe('');
  });
});

describe('traps', () => {
  const spring = (id, rows, ...rolls) => {
    const dungeon = dormant(rows);
    dungeon.trap(id, 1, 0);
    dungeon.play('move e', ...rolls);
    return dungeon;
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
    const dungeon = new TestDungeon();
    dungeon.trap('alarm', 1, 0);
    expect([dungeon.play('search', 56), dungeon.play('search', 55)]).toEqual([
      'You search, and find nothing.',
      'You find a trap: Alarm trap.',
    ]);
    expect(dungeon.play('move e', 11) + dungeon.play('move w')).toBe('');
    expect(dungeon.play('move e', 10)).toContain('A bell');
  });
});
