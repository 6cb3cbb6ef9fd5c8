import { expect, test } from 'vitest';
import { Arena, HERO, tileAt } from './arena.ts';

const quaff = (arena, name, ...rolls) =>
  arena.play(`quaff ${arena.give(`potion-of-${name}`)}`, ...rolls);

test.each([
  ['minor', [5], 5, 'You feel better. (+5 HP)'],
  ['medium', [8, 8], 18, 'You feel much better! (+18 HP)'],
  ['major', [1, 1, 1], 7, 'You feel much better! (+7 HP)'],
  ['superior', [8, 8, 8, 8], 38, 'You feel much better! (+38 HP)'],
])(
  '%s healing heals by its dice, and at full HP adds 1 to the maximum',
  (size, rolls, healed, message) => {
    const arena = new Arena();
    arena.setHp(HERO, 10, 50);
    expect(quaff(arena, `${size}-healing`, ...rolls)).toContain(message);
    expect(arena.hero).toMatchObject({ hp: 10 + healed, maxHp: 50 });
    arena.setHp(HERO, 49, 50);
    quaff(arena, `${size}-healing`, ...rolls);
    expect(arena.hero).toMatchObject({ hp: 50, maxHp: 50 });
    quaff(arena, `${size}-healing`);
    expect(arena.hero).toMatchObject({ hp: 51, maxHp: 51 });
  },
);

test('strength is gained for good, up to 31, and restored to its maximum', () => {
  const arena = new Arena();
  expect(quaff(arena, 'gain-strength')).toContain('You feel stronger! (Strength: 17)');
  arena.state.hero.strength = 9;
  expect(quaff(arena, 'restore-strength')).toContain('Your strength is restored. (Strength: 17)');
  Object.assign(arena.state.hero, { strength: 31, maxStrength: 31 });
  quaff(arena, 'gain-strength');
  expect(arena.hero).toMatchObject({ strength: 31, maxStrength: 31 });
});

test('poison hurts, and can kill', () => {
  const arena = new Arena(['@'], { hp: 8 });
  expect(quaff(arena, 'poison', 6)).toContain('You feel sick! (-6 HP)');
  expect(quaff(arena, 'poison', 2)).toContain('Killed by a Potion of Poison');
  expect([arena.match.over, arena.match.winners]).toEqual([true, []]);
});

test('detection shows monsters and magic until the stairs', () => {
  const arena = new Arena(['@>#.......F']);
  arena.lay('ring-of-searching', 8, 0);
  arena.lay('mace', 7, 0);
  expect(quaff(arena, 'detect-monsters')).toContain('You sense 1 monsters');
  expect(quaff(arena, 'detect-magic')).toContain('You sense magic');
  expect(arena.view).toMatchObject({
    monsters: [{ name: 'Venus Flytrap', isSeen: false }],
    auras: [tileAt(8, 0)],
    items: [],
  });
  arena.play('move e');
  arena.play('down');
  expect([arena.hero.statuses, arena.view.auras]).toEqual([[], []]);
});

test.each(['monsters', 'magic'])('detecting no %s gives a strange feeling', (what) => {
  expect(quaff(new Arena(), `detect-${what}`)).toContain('strange feeling');
});

test('haste gives two actions a turn, both before monsters act', () => {
  const arena = new Arena(['@F']);
  expect(quaff(arena, 'haste-self', 1)).toContain('You feel yourself moving much faster');
  const attacked = Array.from({ length: 10 }, () =>
    Number(arena.play('wait').includes('Venus Flytrap')),
  );
  expect(attacked).toEqual([0, 1, 0, 1, 0, 1, 0, 1, 1, 1]);
  expect(arena.view.turns).toBe(7);
});

test('levitation floats over traps', () => {
  const arena = new Arena();
  arena.trap('pit', 1, 0);
  expect(quaff(arena, 'levitation', 4)).toContain('You begin to float above the ground!');
  expect(arena.left('levitating')).toBe(32);
  arena.play('move e');
  expect([arena.hero.hp, arena.view.traps]).toEqual([100, []]);
});

test('see invisible shows a Phantom', () => {
  const arena = new Arena(['@P']);
  expect(arena.view.monsters).toEqual([]);
  expect(quaff(arena, 'see-invisible')).toContain(
    'Your eyes tingle. You can now see invisible creatures!',
  );
  expect(arena.view.monsters).toMatchObject([{ name: 'Phantom' }]);
});

test('confusion sends steps astray, and a second dose keeps the longer timer', () => {
  const arena = new Arena(['.....', '.....', '..@..', '.....', '.....']);
  expect(quaff(arena, 'confusion', 3)).toContain("Wait, what's going on here. Huh? What? Who?");
  quaff(arena, 'confusion', 1);
  expect(arena.left('confused')).toBe(20);
  const steps = Array.from({ length: 12 }, () => {
    const from = arena.hero.tile;
    arena.play('move e');
    return arena.hero.tile - from;
  });
  expect(new Set(steps).size).toBeGreaterThan(3);
});

test('blindness leaves only the remembered map', () => {
  const arena = new Arena(['@.F']);
  const { known } = arena.view;
  expect(quaff(arena, 'blindness', 1)).toContain('Oh, bummer! Everything is dark! Help!');
  expect(arena.view).toMatchObject({ known, monsters: [] });
  arena.wait(39);
  expect(arena.view.inView.filter(Boolean)).toHaveLength(1);
  expect(arena.wait(1)).toContain('You can see again.');
});

test('raise level gives exactly one level', () => {
  const arena = new Arena();
  expect(quaff(arena, 'raise-level', 6)).toContain('Welcome to level 2!');
  expect(arena.hero).toMatchObject({ level: 2, xp: 10, maxHp: 106 });
});

test('a potion goes by its look until one of its kind is drunk', () => {
  const arena = new Arena();
  const kept = arena.give('potion-of-poison');
  const look = arena.item(kept).name;
  expect(JSON.stringify(arena.view)).not.toMatch(/poison/i);
  quaff(arena, 'poison');
  expect(arena.item(kept).name).toBe('Potion of Poison');
  expect(arena.view.discoveries).toMatchObject([{ name: 'Potion of Poison', look }]);
});
