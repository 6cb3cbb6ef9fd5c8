import { expect, test } from 'vitest';
import { HERO, TestDungeon, tileAt } from './test-dungeon.ts';

const quaff = (dungeon, name, ...rolls) =>
  dungeon.play(`quaff ${dungeon.give(`potion-of-${name}`)}`, ...rolls);

test.each([
  ['minor', [5], 5, 'You feel better. (+5 HP)'],
  ['medium', [8, 8], 18, 'You feel much better! (+18 HP)'],
  ['major', [1, 1, 1], 7, 'You feel much better! (+7 HP)'],
  ['superior', [8, 8, 8, 8], 38, 'You feel much better! (+38 HP)'],
])(
  '%s healing heals by its dice, and at full HP adds 1 to the maximum',
  (size, rolls, healed, message) => {
    const dungeon = new TestDungeon();
    dungeon.setHp(HERO, 10, 50);
    expect(quaff(dungeon, `${size}-healing`, ...rolls)).toContain(message);
    expect(dungeon.hero).toMatchObject({ hp: 10 + healed, maxHp: 50 });
    dungeon.setHp(HERO, 49, 50);
    quaff(dungeon, `${size}-healing`, ...rolls);
    expect(dungeon.hero).toMatchObject({ hp: 50, maxHp: 50 });
    quaff(dungeon, `${size}-healing`);
    expect(dungeon.hero).toMatchObject({ hp: 51, maxHp: 51 });
  },
);

test('strength is gained for good, up to 31, and restored to its maximum', () => {
  const dungeon = new TestDungeon();
  expect(quaff(dungeon, 'gain-strength')).toContain('You feel stronger! (Strength: 17)');
  dungeon.state.hero.strength = 9;
  expect(quaff(dungeon, 'restore-strength')).toContain('Your strength is restored. (Strength: 17)');
  Object.assign(dungeon.state.hero, { strength: 31, maxStrength: 31 });
  quaff(dungeon, 'gain-strength');
  expect(dungeon.hero).toMatchObject({ strength: 31, maxStrength: 31 });
});

test('poison hurts, and can kill', () => {
  const dungeon = new TestDungeon(['@'], { hp: 8 });
  expect(quaff(dungeon, 'poison', 6)).toContain('You feel sick! (-6 HP)');
  expect(quaff(dungeon, 'poison', 2)).toContain('Killed by a Potion of Poison');
  expect([dungeon.match.over, dungeon.match.winners]).toEqual([true, []]);
});

test('detection shows monsters and magic until the stairs', () => {
  const dungeon = new TestDungeon(['@>#.......F']);
  dungeon.lay('ring-of-searching', 8, 0);
  dungeon.lay('mace', 7, 0);
  expect(quaff(dungeon, 'detect-monsters')).toMatch(/You sense 1 monster$/);
  expect(quaff(dungeon, 'detect-magic')).toContain('You sense magic');
  expect(dungeon.view).toMatchObject({
    monsters: [{ name: 'Venus Flytrap', isSeen: false }],
    auras: [tileAt(8, 0)],
    items: [],
  });
  dungeon.play('move e');
  dungeon.play('down');
  expect([dungeon.hero.statuses, dungeon.view.auras]).toEqual([[], []]);
});

test.each(['monsters', 'magic'])('detecting no %s gives a strange feeling', (what) => {
  expect(quaff(new TestDungeon(), `detect-${what}`)).toContain('strange feeling');
});

test('haste gives two actions a turn, both before monsters act', () => {
  const dungeon = new TestDungeon(['@F']);
  expect(quaff(dungeon, 'haste-self', 1)).toContain('You feel yourself moving much faster');
  const attacked = Array.from({ length: 10 }, () =>
    Number(dungeon.play('wait').includes('Venus Flytrap')),
  );
  expect(attacked).toEqual([0, 1, 0, 1, 0, 1, 0, 1, 1, 1]);
  expect(dungeon.view.turns).toBe(7);
});

test('levitation floats over traps', () => {
  const dungeon = new TestDungeon();
  dungeon.trap('pit', 1, 0);
  expect(quaff(dungeon, 'levitation', 4)).toContain('You begin to float above the ground!');
  expect(dungeon.left('levitating')).toBe(32);
  dungeon.play('move e');
  expect([dungeon.hero.hp, dungeon.view.traps]).toEqual([100, []]);
});

test('see invisible shows a Phantom', () => {
  const dungeon = new TestDungeon(['@P']);
  expect(dungeon.view.monsters).toEqual([]);
  expect(quaff(dungeon, 'see-invisible')).toContain(
    'Your eyes tingle. You can now see invisible creatures!',
  );
  expect(dungeon.view.monsters).toMatchObject([{ name: 'Phantom' }]);
});

test('confusion sends steps astray, and a second dose keeps the longer timer', () => {
  const dungeon = new TestDungeon(['.....', '.....', '..@..', '.....', '.....']);
  expect(quaff(dungeon, 'confusion', 3)).toContain("Wait, what's going on here. Huh? What? Who?");
  quaff(dungeon, 'confusion', 1);
  expect(dungeon.left('confused')).toBe(20);
  const steps = Array.from({ length: 12 }, () => {
    const from = dungeon.hero.tile;
    dungeon.play('move e');
    return dungeon.hero.tile - from;
  });
  expect(new Set(steps).size).toBeGreaterThan(3);
});

test('blindness leaves only the remembered map', () => {
  const dungeon = new TestDungeon(['@.F']);
  const { known } = dungeon.view;
  expect(quaff(dungeon, 'blindness', 1)).toContain('Oh, bummer! Everything is dark! Help!');
  expect(dungeon.view).toMatchObject({ known, monsters: [] });
  dungeon.wait(39);
  expect(dungeon.view.inView.filter(Boolean)).toHaveLength(1);
  expect(dungeon.wait(1)).toContain('You can see again.');
});

test('raise level gives exactly one level', () => {
  const dungeon = new TestDungeon();
  expect(quaff(dungeon, 'raise-level', 6)).toContain('Welcome to level 2!');
  expect(dungeon.hero).toMatchObject({ level: 2, xp: 10, maxHp: 106 });
});

test('a potion goes by its look until one of its kind is drunk', () => {
  const dungeon = new TestDungeon();
  const kept = dungeon.give('potion-of-poison');
  const look = dungeon.item(kept).name;
  expect(JSON.stringify(dungeon.view)).not.toMatch(/poison/i);
  quaff(dungeon, 'poison');
  expect(dungeon.item(kept).name).toBe('Potion of Poison');
  expect(dungeon.view.discoveries).toMatchObject([{ name: 'Potion of Poison', look }]);
});
