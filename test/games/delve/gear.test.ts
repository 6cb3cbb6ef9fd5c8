import { describe, expect, test } from 'vitest';
import { GROUNDS } from '../../../src/games/delve/view.ts';
import { Arena, HERO, tileAt } from './arena.ts';

function wearing(rows, ...rings) {
  const arena = new Arena(rows);
  for (const [name, bonus = 0] of rings)
    arena.play(`put-on ${arena.give(`ring-of-${name}`, { bonus })}`);
  return arena;
}

describe('rings', () => {
  test.each([
    [[], 100],
    [['slow-digestion'], 50],
    [['slow-digestion', 'slow-digestion'], 50],
    [['regeneration'], 130],
    [['searching', 'searching'], 150],
  ])('%j eat %i hundredths a turn', (names, eaten) => {
    const arena = wearing(['@'], ...names.map((name) => [name]));
    const before = arena.state.hero.stomach;
    arena.wait(1);
    expect(before - arena.state.hero.stomach).toBe(eaten);
  });

  test('protection, dexterity and add strength add their bonus; a third ring is refused', () => {
    const arena = wearing(['@'], ['protection', 2], ['dexterity', 1]);
    expect(arena.hero).toMatchObject({ ac: { value: 5 }, toHit: { value: 3 } });
    expect(arena.refusal(`put-on ${arena.give('ring-of-searching')}`)).toBe('handsFull');
    expect(wearing(['@'], ['add-strength', 3]).hero).toMatchObject({
      strength: 19,
      damage: '2d4+3',
      mostLoad: 190,
    });
  });

  test('sustain strength blocks a drain', () => {
    const arena = wearing(['@R'], ['sustain-strength']);
    arena.state.hero.strength = 16;
    expect(arena.play('wait', 20, 1, 1)).toContain('keeps your strength');
    expect(arena.hero.strength).toBe(16);
  });

  test('regeneration heals every 5 turns, not 10', () => {
    const healed = [wearing(['@']), wearing(['@'], ['regeneration'])].map((arena) => {
      arena.setHp(HERO, 1, 50);
      arena.wait(20);
      return arena.hero.hp - 1;
    });
    expect(healed).toEqual([2, 4]);
  });

  test('searching finds a secret door, and see invisible a Phantom', () => {
    const arena = wearing(['P@?'], ['searching'], ['see-invisible']);
    arena.wait(6);
    expect(GROUNDS[arena.view.known[tileAt(2, 0)]]).toBe('shut');
    expect(arena.view.monsters).toHaveLength(1);
  });

  test('teleportation moves the wearer on a 1', () => {
    const arena = wearing(['@#.'], ['teleportation']);
    expect(arena.play('wait', 2)).toBe('');
    expect(arena.play('wait', 1)).toContain('whisks you away');
  });
});

describe('wands', () => {
  const zap = (arena, name, ...rolls) =>
    arena.play(`zap ${arena.give(`wand-of-${name}`)} 6,5`, ...rolls);
  const attacksIn = (arena, turns) => arena.wait(turns).match(/The Venus Flytrap/g)?.length;

  test.each([
    ['magic-missile', 2, 7],
    ['lightning', 6, 8],
    ['fire', 6, 8],
    ['cold', 6, 8],
  ])('%s deals %id6 up to %i tiles off', (name, dice, reach) => {
    const [near, far] = [reach, reach + 1].map(
      (distance) => new Arena([`@${'.'.repeat(distance - 1)}F`]),
    );
    zap(near, name, ...Array(dice).fill(6));
    expect(near.state.body.hp[near.foe]).toBe(200 - 6 * dice);
    expect(zap(far, name)).toContain('hits nothing');
  });

  test('a shut door stops a zap, and an empty wand costs a turn', () => {
    const arena = new Arena(['@+F']);
    const wand = arena.give('wand-of-fire', { charge: 1 });
    expect(arena.play(`zap ${wand} 6,5`)).toContain('hits nothing');
    expect(arena.refusal(`zap ${wand} 7,5`)).toBe('nothingToAimAt');
    expect(arena.play(`zap ${wand} 6,5`)).toContain('Nothing happens');
    expect([arena.item(wand).name, arena.view.turns]).toEqual(['Wand of Fire (0)', 2]);
  });

  test('sleep lasts its turns, blows or no', () => {
    const arena = new Arena(['@F']);
    zap(arena, 'sleep', 1);
    expect(arena.play('move e', 20) + arena.wait(1)).not.toContain('The Venus Flytrap');
    expect(attacksIn(arena, 1)).toBe(1);
  });

  test('slow and haste halve and double its speed, undo each other and do not stack', () => {
    const arena = new Arena(['@F'], { hp: 999 });
    const rates = ['slow', 'slow', 'haste', 'haste', 'haste'].map((pace) => {
      zap(arena, `${pace}-monster`);
      return attacksIn(arena, 4);
    });
    expect(rates).toEqual([2, 2, 4, 8, 8]);
  });

  test('teleport away moves it off', () => {
    const arena = new Arena(['@F###.']);
    zap(arena, 'teleport-away');
    expect(arena.state.position.tile[arena.foe]).toBe(tileAt(5, 0));
  });

  test('polymorph makes another species of this depth, at full HP', () => {
    const arena = new Arena(['@D']);
    zap(arena, 'polymorph');
    const [{ name, hp, maxHp, tile }] = arena.view.monsters;
    expect(['Bat', 'Emu', 'Snake']).toContain(name);
    expect([hp, tile]).toEqual([maxHp, tileAt(1, 0)]);
  });

  test('cancellation strips invisibility, haste, regeneration and specials', () => {
    const phantom = new Arena(['@P']);
    zap(phantom, 'haste-monster');
    zap(phantom, 'cancellation');
    expect(phantom.view.monsters).toMatchObject([{ statuses: [{ name: 'Cancelled' }] }]);
    const vampire = new Arena(['@V'], { hp: 999 });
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
    const arena = new Arena(['@F']);
    arena.play(`wield ${arena.give(id, { bonus: 2 })}`);
    expect(arena.play('move e', 20, ...rolls)).toContain(`for ${rolls[0] * rolls.length + 3}.`);
    expect(arena.hero.damage).toBe(`${rolls.length}d${rolls[0]}+3`);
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
    const arena = new Arena();
    arena.play(`wear ${arena.give(id, { bonus })}`);
    expect(arena.hero.ac.value).toBe(ac);
  });

  test('a blow lands when d20, level, bonuses and AC reach 21; bare hands and skin are 1d4 and 10', () => {
    const arena = new Arena(['@F']);
    arena.play('put-away a');
    arena.play('take-off b');
    expect(arena.hero).toMatchObject({ damage: '1d4+1', ac: { value: 10 } });
    expect(arena.view.monsters[0].lore[0]).toContain('You hit it 25%');
    expect(arena.play('move e', 15, 4)).toContain(
      'You miss the Venus Flytrap. The Venus Flytrap misses you.',
    );
    expect(arena.play('move e', 16, 1, 5)).toMatch(
      /You hit the Venus Flytrap for 2. The Venus Flytrap hits/,
    );
  });
});

describe('supplies', () => {
  test('a ration feeds 1,100 to 1,499, up to 2,000, and tastes awful 30% of the time', () => {
    const arena = new Arena();
    arena.state.hero.stomach = 10_000;
    expect(arena.play('eat c', 400, 30)).toContain('tastes awful');
    expect(arena.hero.stomach).toBe(100 + 1499 - 1);
    expect(arena.play(`eat ${arena.give('food-ration')}`, 1, 31)).not.toContain('awful');
    expect(arena.hero.stomach).toBe(1999);
  });

  test('hunger warns, weakens and then starves', () => {
    const arena = new Arena(['@'], { hp: 3 });
    arena.state.hero.stomach = 30_100;
    expect(arena.wait(1)).toContain('hungry');
    expect(arena.wait(151)).toContain('weak');
    expect(arena.hero).toMatchObject({ damage: '2d4', toHit: { value: 1 } });
    expect(arena.wait(149 + 3)).toMatch(/starving.*Starved on depth 1/);
  });

  test('a torch warns, burns out after 650 turns and is gone; the next comes off the stack', () => {
    const arena = new Arena();
    expect(arena.wait(650)).toMatch(/getting dim.*about to go out.*goes out/);
    expect([arena.hero.light.radius, arena.item('d'), arena.item('e').name]).toEqual([
      0,
      undefined,
      'Torch ×2',
    ]);
    arena.play('wield e');
    expect([arena.hero.light.fuel, arena.item('e').name]).toEqual([649, 'Torch']);
  });

  test('a flask adds 600 to a lantern, which holds 1,500', () => {
    const arena = new Arena();
    expect(arena.give('oil-flask')).toBe(arena.give('oil-flask'));
    expect(arena.refusal('refill')).toBe('noLantern');
    arena.play(`wield ${arena.give('lantern')}`);
    arena.play('refill');
    expect(arena.hero.light.fuel).toBe(750 + 600 - 2);
    arena.play('refill');
    expect([arena.hero.light.fuel, arena.refusal('refill')]).toEqual([1499, 'noOil']);
  });

  test.each([
    ['phial-of-galadriel', 3],
    ['star-of-elendil', 3],
    ['arkenstone-of-thrain', 2],
  ])('the %s lights %i tiles for ever', (id, radius) => {
    const arena = new Arena();
    arena.play(`wield ${arena.give(id)}`);
    arena.wait(5);
    expect([0, 1].map((past) => arena.view.inView[tileAt(radius + past, 0)])).toEqual([1, 0]);
  });

  test('a full pack takes only gold, stacks and the Amulet, which is the way out', () => {
    const arena = new Arena(['@<']);
    while (arena.view.pack.length < 26) arena.give('scroll-of-light');
    for (const id of ['mace', 'torch', 'amulet-of-yendor']) arena.lay(id, 1, 0);
    arena.lay('gold', 1, 0, { charge: 40 });
    expect(arena.play('move e')).toContain('You pocket 40 gold.');
    expect([arena.refusal('take 1'), arena.refusal('up')]).toEqual(['packFull', 'needsAmulet']);
    arena.play('take 2');
    arena.play('take 2');
    expect(arena.play('up')).toContain('Escaped with the Amulet of Yendor');
    expect([arena.match.winners, arena.view.tally.score]).toEqual([[0], 10 * 40 + 100]);
  });

  test('above ten times its strength, the hero takes two turns a step', () => {
    const arena = new Arena();
    for (let suit = 0; suit < 3; suit++) arena.give('plate-mail');
    arena.play('move e');
    expect([arena.hero.load, arena.view.turns]).toEqual([171, 2]);
  });
});
