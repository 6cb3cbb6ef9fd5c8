import { describe, expect, test } from 'vitest';
import { dataSchema } from '../../../src/engine/content/json-schema.ts';
import { MAX_INT, NONE } from '../../../src/engine/state/fields.ts';
import { HERO_EFFECTS } from '../../../src/games/delve/content/compile.ts';
import delve from '../../../src/games/delve/game.ts';
import { layGold } from '../../../src/games/delve/rules/items/items.ts';
import { HERO, TestDungeon, tileAt } from './test-dungeon.ts';

const WAND = 'wand-of-sleep';
const SCROLL = 'scroll-of-enchant-weapon';
const POTION = 'potion-of-poison';

const giving = (id, effects) => `items.${id}.effects=${JSON.stringify(effects)}`;
const status = (id) => ({ kind: 'status', status: id, turns: [500, 500] });

/** A dungeon, and a wand with these effects to zap eastwards. */
function zapped(rows, effects, sets = []) {
  const dungeon = new TestDungeon(rows, { sets: [giving(WAND, effects), ...sets], hp: 1000 });
  const letter = dungeon.give(WAND);
  return { dungeon, letter, zap: () => dungeon.play(`zap ${letter} 6,5`) };
}

describe('aimed at a monster', () => {
  test("a drain of max HP takes the monster's", () => {
    const { dungeon, zap } = zapped(['@A'], [{ kind: 'drainMaxHp' }]);
    zap();
    const { maxHp } = dungeon.state.body;
    expect([maxHp[dungeon.foe], maxHp[HERO]]).toEqual([199, 1000]);
  });

  const variants = dataSchema(delve).properties.traps.additionalProperties.properties.effects.items;
  const kinds = variants.oneOf.flatMap(({ properties: { kind } }) => kind.enum ?? kind.const);
  const FIELDS = {
    chance: { percent: 100 },
    heal: { dice: '1d4' },
    damage: { dice: '1d4' },
    feed: { amount: [100, 100] },
    drainXp: { amount: [1, 1] },
    status: status('blind'),
    detect: { what: 'magic' },
    enchant: { what: 'weapon' },
  };
  const REFUSED = ['identify', 'enchant', 'stealGold', 'stealItem', 'fall'];

  test.each(kinds)('%s leaves the hero as they were, or is refused', (kind) => {
    const heroAfter = (effect) => {
      // The monster, and any that is summoned, is far too slow to strike in this turn.
      const slow = Object.keys(delve.content.data.monsters).map((id) => `monsters.${id}.speed=2`);
      const { dungeon, zap } = zapped(['@E', '..'], [effect], slow);
      const { hero, item, body, position, slots, container } = dungeon.state;
      const armour = container.first[slots[2]];
      Object.assign(hero, { strength: 10, xp: 5 });
      item.isCursed[armour] = 1;
      zap();
      const { strength, xp, level, stomach } = hero;
      const numbers = [body.hp, body.maxHp, position.tile].map((of) => of[HERO]);
      return { strength, xp, level, stomach, numbers, pack: dungeon.view.pack.slice(0, 2) };
    };
    const effect = { kind, ...FIELDS[kind] };
    if (REFUSED.includes(kind)) expect(() => heroAfter(effect)).toThrow('cannot work from here');
    else expect(heroAfter(effect)).toEqual(heroAfter({ kind: 'nothing' }));
  });

  test.each(HERO_EFFECTS)('%s says that it does nothing, in play and in validate', (kind) => {
    const { dungeon, letter, zap } = zapped(['@A'], [{ kind, ...FIELDS[kind] }]);
    zap();
    expect(dungeon.events).toContainEqual({ type: 'noticed', what: 'nothingHappens' });
    expect(dungeon.item(letter).text).toBe('Does nothing to a monster. Range 6. 2 charges left.');
    if (kind !== 'rust') return;
    expect(delve.content.analyse(dungeon.state.content).lines).toContain(
      `items.${WAND}: rust does nothing to a monster.`,
    );
  });
});

describe('a status does what its text says to', () => {
  const blowsIn = (dungeon, turns) =>
    Array.from({ length: turns }, () => {
      dungeon.play('wait');
      return dungeon.events.filter(({ type }) => type === 'blow');
    }).flat().length;

  test('a stuck monster, which fights but does not walk', () => {
    const far = zapped(['@..Y'], [status('stuck')]);
    far.zap();
    far.dungeon.wait(5);
    expect(far.dungeon.state.position.tile[far.dungeon.foe]).toBe(tileAt(3, 0));
    const near = zapped(['@E'], [status('stuck')]);
    near.zap();
    expect(blowsIn(near.dungeon, 5)).toBe(5);
  });

  test('a confused monster, whose blows mostly go astray', () => {
    const { dungeon, zap } = zapped(['@E'], [status('confused')]);
    zap();
    const blows = blowsIn(dungeon, 80);
    expect(blows).toBeGreaterThan(0);
    expect(blows).toBeLessThan(25);
  });

  test.each([
    ['blind', false],
    ['levitating', true],
  ])('a %s dragon: whether it breathes is %s', (id, breathes) => {
    const sets = ['monsters.dragon.breath.percent=100'];
    const { dungeon, zap } = zapped(['@...D'], [status(id)], sets);
    zap();
    expect(dungeon.events.some(({ type }) => type === 'breathed')).toBe(breathes);
  });

  test('a slowed hero, whose actions take two turns', () => {
    const dungeon = new TestDungeon(undefined, { sets: [giving(POTION, [status('slowed')])] });
    dungeon.play(`quaff ${dungeon.give(POTION)}`);
    dungeon.wait(4);
    expect(dungeon.view.turns).toBe(10);
  });
});

describe('a scroll with several effects on items', () => {
  const enchant = (what) => ({ kind: 'enchant', what });

  test('enchants the chosen weapon and the armour that is worn', () => {
    const sets = [giving(SCROLL, [enchant('weapon'), enchant('armour')])];
    const dungeon = new TestDungeon(undefined, { sets });
    dungeon.play(`read ${dungeon.give(SCROLL)}`);
    dungeon.play('choose a');
    expect([...'ab'].map((letter) => dungeon.item(letter).name)).toEqual([
      'Mace +1',
      'Leather Armor +1',
    ]);
  });

  test('enchants the armour though there is no weapon to choose', () => {
    const sets = [giving(SCROLL, [enchant('weapon'), enchant('armour')])];
    const dungeon = new TestDungeon(undefined, { sets });
    dungeon.play('drop a');
    dungeon.play(`read ${dungeon.give(SCROLL)}`);
    expect(dungeon.item('b').name).toBe('Leather Armor +1');
  });

  test('identifies something that is still a mystery', () => {
    const sets = [giving(SCROLL, [enchant('weapon'), { kind: 'identify' }])];
    const dungeon = new TestDungeon(undefined, { sets });
    const potion = dungeon.give(POTION);
    dungeon.play(`read ${dungeon.give(SCROLL)}`);
    dungeon.play('choose a');
    expect(dungeon.item(potion).name).toBe('Potion of Poison');
  });
});

test.each([
  [{ kind: 'chance', percent: 100, message: 'Told.' }],
  [{ kind: 'chance', percent: 0, fizzle: 'Told.' }],
  [{ kind: 'rust', fizzle: 'Told.' }],
])('the words of %j are shown', (effect) => {
  const dungeon = new TestDungeon(undefined, { sets: [giving(POTION, [effect])] });
  dungeon.play('drop b');
  expect(dungeon.play(`quaff ${dungeon.give(POTION)}`)).toContain('Told.');
});

test('a scroll that scares describes its other effects too', () => {
  const id = 'scroll-of-scare-monster';
  const dungeon = new TestDungeon(undefined, { sets: [giving(id, [{ kind: 'map' }])] });
  const letter = dungeon.give(id);
  dungeon.play(`read ${letter}`);
  expect(dungeon.item(letter).text).toMatch(/^Maps this level\. Dropped, /);
});

describe('limits', () => {
  test('XP and HP stop at the largest count', () => {
    const effects = [...Array(31).fill({ kind: 'raiseLevel' }), { kind: 'heal', dice: '1d4' }];
    const sets = [giving(POTION, effects), 'rules.hero.xpStep=100'];
    const dungeon = new TestDungeon(undefined, { sets, hp: MAX_INT - 1 });
    for (let potion = 0; potion < 14; potion++) dungeon.play(`quaff ${dungeon.give(POTION)}`);
    const { hero, body } = dungeon.state;
    expect([hero.xp, hero.level, body.maxHp[HERO]]).toEqual([MAX_INT, 400, MAX_INT]);
  });

  test("so does gold, the hero's and a thief's", () => {
    const dungeon = new TestDungeon(['.@L']);
    const { hero, monster } = dungeon.state;
    hero.gold = MAX_INT - 1;
    dungeon.lay('gold', 0, 0, { charge: 50 });
    monster.gold[dungeon.foe] = MAX_INT - 1;
    dungeon.play('move w');
    expect(hero.gold).toBe(MAX_INT);
    dungeon.play('wait', 20);
    expect(monster.gold[dungeon.foe]).toBe(MAX_INT);
  });

  test('a hero who is kept asleep, fed and whole breaks free in the end', () => {
    const onHit = [status('asleep'), { kind: 'feed', amount: [99, 99] }];
    const dungeon = new TestDungeon(['@A'], {
      sets: [`monsters.aquator.onHit=${JSON.stringify(onHit)}`],
    });
    dungeon.play('wait', 20);
    expect(dungeon.view.turns).toBe(1002);
  });

  test('an empty stomach starves a hero who is never weak', () => {
    const sets = ['rules.hunger.weakUnder=0', 'rules.hunger.start=0'];
    const dungeon = new TestDungeon(undefined, { sets });
    dungeon.wait(5);
    expect(dungeon.state.body.hp[HERO]).toBe(95);
  });

  test('a dungeon that is full of items loses one for each that is made', () => {
    const dungeon = new TestDungeon(['@.>']);
    const { item, items } = dungeon.state;
    while (item.kind.includes(NONE, items[0])) layGold(dungeon.state, 1, tileAt(0, 0));
    for (const command of ['move e', 'move e', 'down']) dungeon.play(command);
    const { quest, hoards, container } = dungeon.state;
    expect(quest.depth).toBe(2);
    expect(container.count[hoards[1]]).toBeGreaterThan(5);
  });
});
