import { describe, expect, test } from 'vitest';
import { GROUNDS } from '../../../src/games/delve/view.ts';
import { HERO, TestDungeon, tileAt } from './test-dungeon.ts';

function wearing(rows, ...rings) {
  const dungeon = new TestDungeon(rows);
  for (const [name, bonus = 0] of rings)
    dungeon.play(`put-on ${dungeon.give(`ring-of-${name}`, { bonus })}`);
  return dungeon;
}

describe('rings', () => {
  test.each([
    [[], 100],
    [['slow-digestion'], 50],
    [['slow-digestion', 'slow-digestion'], 50],
    [['regeneration'], 130],
    [['searching', 'searching'], 150],
  ])('%j eat %i hundredths a turn', (names, eaten) => {
    const dungeon = wearing(['@'], ...names.map((name) => [name]));
    const before = dungeon.state.hero.stomach;
    dungeon.wait(1);
    expect(before - dungeon.state.hero.stomach).toBe(eaten);
  });

  test('protection, dexterity and add strength add their bonus; a third ring is refused', () => {
    const dungeon = wearing(['@'], ['protection', 2], ['dexterity', 1]);
    expect(dungeon.hero).toMatchObject({ ac: { value: 5 }, toHit: { value: 3 } });
    expect(dungeon.refusal(`put-on ${dungeon.give('ring-of-searching')}`)).toBe('handsFull');
    expect(wearing(['@'], ['add-strength', 3]).hero).toMatchObject({
      strength: 19,
      damage: '2d4+3',
      maxLoad: 190,
    });
  });

  test('sustain strength blocks a drain', () => {
    const dungeon = wearing(['@R'], ['sustain-strength']);
    dungeon.state.hero.strength = 16;
    expect(dungeon.play('wait', 20, 1, 1)).toContain('keeps your strength');
    expect(dungeon.hero.strength).toBe(16);
  });

  test('regeneration heals every 5 turns, not 10', () => {
    const healed = [wearing(['@']), wearing(['@'], ['regeneration'])].map((dungeon) => {
      dungeon.setHp(HERO, 1, 50);
      dungeon.wait(20);
      return dungeon.hero.hp - 1;
    });
    expect(healed).toEqual([2, 4]);
  });

  test('searching finds a secret door, and see invisible a Phantom', () => {
    const dungeon = wearing(['P@?'], ['searching'], ['see-invisible']);
    dungeon.wait(6);
    expect(GROUNDS[dungeon.view.known[tileAt(2, 0)]]).toBe('shut');
    expect(dungeon.view.monsters).toHaveLength(1);
  });

  test('teleportation moves the wearer on a 1', () => {
    const dungeon = wearing(['@#.'], ['teleportation']);
    expect(dungeon.play('wait', 2)).toBe('');
    expect(dungeon.play('wait', 1)).toContain('whisks you away');
  });
});

describe('wands', () => {
  const zap = (dungeon, name, ...rolls) =>
    dungeon.play(`zap ${dungeon.give(`wand-of-${name}`)} 6,5`, ...rolls);
  const attacksIn = (dungeon, turns) => dungeon.wait(turns).match(/The Venus Flytrap/g)?.length;

  test.each([
    ['magic-missile', 2, 7],
    ['lightning', 6, 8],
    ['fire', 6, 8],
    ['cold', 6, 8],
  ])('%s deals %id6 up to %i tiles off', (name, dice, reach) => {
    const [near, far] = [reach, reach + 1].map(
      (distance) => new TestDungeon([`@${'.'.repeat(distance - 1)}F`]),
    );
    zap(near, name, ...Array(dice).fill(6));
    expect(near.state.body.hp[near.foe]).toBe(200 - 6 * dice);
    expect(zap(far, name)).toContain('hits nothing');
  });

  test('a shut door stops a zap, and an empty wand costs a turn', () => {
    const dungeon = new TestDungeon(['@+F']);
    const wand = dungeon.give('wand-of-fire', { charge: 1 });
    expect(dungeon.play(`zap ${wand} 6,5`)).toContain('hits nothing');
    expect(dungeon.refusal(`zap ${wand} 7,5`)).toBe('nothingToAimAt');
    expect(dungeon.play(`zap ${wand} 6,5`)).toContain('Nothing happens');
    expect([dungeon.item(wand).name, dungeon.view.turns]).toEqual(['Wand of Fire (0)', 2]);
  });

  test('sleep lasts its turns, blows or no', () => {
    const dungeon = new TestDungeon(['@F']);
    zap(dungeon, 'sleep', 1);
    expect(dungeon.play('move e', 20) + dungeon.wait(1)).not.toMatch(/(hits|misses) you/);
    expect(attacksIn(dungeon, 1)).toBe(1);
  });

  test('slow and haste halve and double its speed, undo each other and do not stack', () => {
    const dungeon = new TestDungeon(['@F'], { hp: 999 });
    const rates = ['slow', 'slow', 'haste', 'haste', 'haste'].map((pace) => {
      zap(dungeon, `${pace}-monster`);
      return attacksIn(dungeon, 4);
    });
    expect(rates).toEqual([2, 2, 4, 8, 8]);
  });

  test('teleport away moves it off', () => {
    const dungeon = new TestDungeon(['@F###.']);
    zap(dungeon, 'teleport-away');
    expect(dungeon.state.position.tile[dungeon.foe]).toBe(tileAt(5, 0));
  });

  test('polymorph makes another species of this depth, at full HP', () => {
    const dungeon = new TestDungeon(['@D']);
    zap(dungeon, 'polymorph');
    const [{ name, hp, maxHp, tile }] = dungeon.view.monsters;
    expect(['Bat', 'Emu', 'Snake']).toContain(name);
    expect([hp, tile]).toEqual([maxHp, tileAt(1, 0)]);
  });

  test('cancellation strips invisibility, haste, regeneration and specials', () => {
    const phantom = new TestDungeon(['@P']);
    zap(phantom, 'haste-monster');
    zap(phantom, 'cancellation');
    expect(phantom.view.monsters).toMatchObject([{ statuses: [{ name: 'Cancelled' }] }]);
    const vampire = new TestDungeon(['@V'], { hp: 999 });
    zap(vampire, 'cancellation');
    vampire.setHp(vampire.foe, 150, 200);
    vampire.wait(30);
    expect([vampire.state.body.hp[vampire.foe], vampire.hero.maxHp]).toEqual([150, 999]);
  });
});

describe('weapons and armour', () => {
  test.each([
    ['short-sword', [8]],
    ['mace', [4, 4]],
    ['long-sword', [12]],
    ['battle-axe', [8, 8]],
    ['two-handed-sword', [6, 6, 6]],
    ['claymore', [10, 10]],
  ])('the best blow of a %s +2 is %j, its bonus and 1 for strength', (id, rolls) => {
    const dungeon = new TestDungeon(['@F']);
    dungeon.play(`wield ${dungeon.give(id, { bonus: 2 })}`);
    expect(dungeon.play('move e', 20, ...rolls)).toContain(`for ${rolls[0] * rolls.length + 3}.`);
    expect(dungeon.hero.damage).toBe(`${rolls.length}d${rolls[0]}+3`);
  });

  test.each([
    ['leather-armor', 0, 8],
    ['studded-leather', 0, 7],
    ['ring-mail', 0, 7],
    ['chain-mail', 0, 5],
    ['banded-mail', 0, 4],
    ['splint-mail', 0, 4],
    ['plate-mail', 0, 3],
    ['plate-mail', 1, 2],
    ['plate-mail', -1, 4],
  ])('%s with bonus %i gives AC %i', (id, bonus, ac) => {
    const dungeon = new TestDungeon();
    dungeon.play(`wear ${dungeon.give(id, { bonus })}`);
    expect(dungeon.hero.ac.value).toBe(ac);
  });

  test('a blow lands when d20, level, bonuses and AC reach 21; bare hands and skin are 1d4 and 10', () => {
    const dungeon = new TestDungeon(['@F']);
    dungeon.play('put-away a');
    dungeon.play('take-off b');
    expect(dungeon.hero).toMatchObject({ damage: '1d4+1', ac: { value: 10 } });
    expect(dungeon.view.monsters[0].odds.heroHitPercent).toBe(25);
    expect(dungeon.play('move e', 15, 4)).toContain(
      'You miss the Venus Flytrap. The Venus Flytrap misses you.',
    );
    expect(dungeon.play('move e', 16, 1, 5)).toMatch(
      /You hit the Venus Flytrap for 2. The Venus Flytrap hits/,
    );
  });
});

describe('supplies', () => {
  test('a ration feeds 1,100 to 1,499, up to 2,000, and tastes awful 30% of the time', () => {
    const dungeon = new TestDungeon();
    dungeon.state.hero.stomach = 10_000;
    expect(dungeon.play('eat c', 400, 30)).toContain('tastes awful');
    expect(dungeon.hero.stomach).toBe(100 + 1499 - 1);
    expect(dungeon.play(`eat ${dungeon.give('food-ration')}`, 1, 31)).not.toContain('awful');
    expect(dungeon.hero.stomach).toBe(1999);
  });

  test('hunger warns, weakens and then starves', () => {
    const dungeon = new TestDungeon(['@'], { hp: 3 });
    dungeon.state.hero.stomach = 30_100;
    expect(dungeon.wait(1)).toContain('hungry');
    expect(dungeon.wait(151)).toContain('weak');
    expect(dungeon.hero).toMatchObject({ damage: '2d4', toHit: { value: 1 } });
    expect(dungeon.wait(149 + 3)).toMatch(/starving.*Starved on depth 1/);
  });

  test('a torch warns, burns out after 650 turns and is gone; the next comes off the stack', () => {
    const dungeon = new TestDungeon();
    expect(dungeon.wait(650)).toMatch(/getting dim.*about to go out.*goes out/);
    expect([dungeon.hero.light.radius, dungeon.item('d'), dungeon.item('e').name]).toEqual([
      0,
      undefined,
      'Torch ×2',
    ]);
    dungeon.play('wield e');
    expect([dungeon.hero.light.fuel, dungeon.item('e').name]).toEqual([649, 'Torch']);
  });

  test('one flask of a stack can be dropped, and joins it again', () => {
    const dungeon = new TestDungeon();
    const letter = dungeon.give('oil-flask', { count: 2 });
    expect(dungeon.play(`drop-one ${letter}`)).toBe('You drop the Oil Flask.');
    expect(dungeon.item(letter)).toMatchObject({ count: 1, verbs: ['refill', 'drop'] });
    dungeon.play('take 1');
    expect(dungeon.item(letter)).toMatchObject({ count: 2, verbs: ['refill', 'drop-one', 'drop'] });
  });

  test('a flask adds 600 to a lantern, which holds 1,500', () => {
    const dungeon = new TestDungeon();
    expect(dungeon.give('oil-flask')).toBe(dungeon.give('oil-flask'));
    expect(dungeon.refusal('refill')).toBe('noLantern');
    dungeon.play(`wield ${dungeon.give('lantern')}`);
    dungeon.play('refill');
    expect(dungeon.hero.light.fuel).toBe(750 + 600 - 2);
    dungeon.play('refill');
    expect([dungeon.hero.light.fuel, dungeon.refusal('refill')]).toEqual([1499, 'noOil']);
  });

  test.each([
    ['phial-of-galadriel', 3],
    ['star-of-elendil', 3],
    ['arkenstone-of-thrain', 2],
  ])('the %s lights %i tiles for ever', (id, radius) => {
    const dungeon = new TestDungeon();
    dungeon.play(`wield ${dungeon.give(id)}`);
    dungeon.wait(5);
    expect([0, 1].map((past) => dungeon.view.inView[tileAt(radius + past, 0)])).toEqual([1, 0]);
  });

  test('a full pack takes only gold, stacks and the Amulet, which is the way out', () => {
    const dungeon = new TestDungeon(['@<']);
    while (dungeon.view.pack.length < 26) dungeon.give('scroll-of-light');
    for (const id of ['mace', 'torch', 'amulet-of-yendor']) dungeon.lay(id, 1, 0);
    dungeon.lay('gold', 1, 0, { charge: 40 });
    expect(dungeon.play('move e')).toContain('You pocket 40 gold.');
    expect([dungeon.refusal('take 1'), dungeon.refusal('up')]).toEqual(['packFull', 'needsAmulet']);
    dungeon.play('take 2');
    dungeon.play('take 2');
    expect(dungeon.play('up')).toContain('Escaped with the Amulet of Yendor');
    expect([dungeon.match.winners, dungeon.view.tally.score]).toEqual([[0], 10 * 40 + 100]);
  });

  test('above ten times its strength, the hero takes two turns a step', () => {
    const dungeon = new TestDungeon();
    for (let suit = 0; suit < 3; suit++) dungeon.give('plate-mail');
    dungeon.play('move e');
    expect([dungeon.hero.load, dungeon.view.turns]).toEqual([171, 2]);
  });
});
