import { expect, test } from 'vitest';
import { blankMatch } from '../../../src/engine/setup.ts';
import { content } from '../../../src/games/delve/content/index.ts';
import delve from '../../../src/games/delve/game.ts';
import { Ground, WALKING } from '../../../src/games/delve/rules/dungeon/ground.ts';
import { arrive } from '../../../src/games/delve/rules/dungeon/levels.ts';
import { trapAt } from '../../../src/games/delve/rules/dungeon/places.ts';
import { trueKind } from '../../../src/games/delve/rules/items/identity.ts';
import { itemsOfLevel } from '../../../src/games/delve/rules/items/items.ts';
import { presentMonsters } from '../../../src/games/delve/rules/monsters/monsters.ts';
import { setupOf, TestDungeon } from './test-dungeon.ts';

const DUNGEONS = Number(process.env.DUNGEONS ?? 100);

// The item rules' own figures, stated apart from the data that is meant to meet them.
const OPENS_AT = { basic: 1, intermediate: 9, advanced: 17 };
const QUOTAS = [
  [1, 5, { healing: 10, identify: 3, weapon: 2, armour: 2, food: 6, light: 8 }],
  [6, 10, { healing: 8, enchant: 2, ring: 2, lantern: 1, light: 6, food: 5 }],
  [11, 15, { healing: 6, detect: 6, mapping: 3, ring: 3, wand: 2, light: 5, food: 5 }],
  [
    16,
    20,
    { healing: 8, 'advanced potion': 8, 'advanced scroll': 4, ring: 4, wand: 3, light: 5, food: 5 },
  ],
  [21, 26, { healing: 8, advanced: 10, 'galadriel|elendil': 2, food: 10, light: 4 }],
];
const fits = ({ id, tier, category }, what) =>
  [category, tier, `${tier} ${category}`].includes(what) ||
  (!['ring', 'light'].includes(what) && new RegExp(what).test(id));

/** Builds the next level down, and returns what was dealt to it and what is wrong with it. */
function checkLevel(state, depth) {
  if (depth > 1) arrive(state, depth, 'down');
  const { ground, flood } = state;
  const lying = itemsOfLevel(state).filter((item) => state.item.tile[item] >= 0);
  const tiles = lying.map((item) => state.item.tile[item]);
  const kinds = lying
    .map((item) => trueKind(state, item))
    .filter(({ category }) => category !== 'gold');
  const dealt = kinds.filter(({ category }) => category !== 'amulet');
  flood.from(ground.indexOf(Ground.up)).find(ground, WALKING);
  const faults = {
    'not 7 items': dealt.length !== 7,
    'a tier is broken': dealt.some(({ tier }) => OPENS_AT[tier] > depth),
    'an item is out of reach': !tiles.every((tile) => flood.hasReached(tile)),
    'items share a tile': new Set(tiles).size < tiles.length,
    'an item is on a fixture': tiles.some(
      (tile) => trapAt(state, tile) || ![Ground.floor, Ground.corridor].includes(ground[tile]),
    ),
    'no way on':
      depth < 26
        ? !flood.hasReached(ground.indexOf(Ground.down))
        : kinds.length !== 8 || ground.includes(Ground.down),
  };
  return { dealt, faults: Object.keys(faults).filter((fault) => faults[fault]) };
}

test(`${DUNGEONS} dungeons have 7 reachable items a level, within their tiers, and meet every quota`, {
  timeout: 900_000,
}, () => {
  const match = blankMatch(delve, setupOf('first'));
  const faults = [];
  const seen = new Set();
  for (let index = 0; index < DUNGEONS; index++) {
    const { state } = match.start(setupOf(`dungeon-${index}`));
    const levels = Array.from({ length: 26 }, (_, above) => checkLevel(state, above + 1));
    faults.push(
      ...levels.flatMap((level, above) =>
        level.faults.map((fault) => `${index}, depth ${above + 1}: ${fault}`),
      ),
    );
    for (const [from, to, quotas] of QUOTAS) {
      const kinds = levels.slice(from - 1, to).flatMap(({ dealt }) => dealt);
      for (const kind of kinds) seen.add(kind);
      const missed = Object.keys(quotas).filter(
        (what) => kinds.filter((kind) => fits(kind, what)).length < quotas[what],
      );
      faults.push(...missed.map((what) => `${index}, depths ${from}-${to}: too few ${what}`));
    }
  }
  expect(faults).toEqual([]);
  expect(match.state.content.items.filter((kind) => !seen.has(kind)).map(({ id }) => id)).toEqual([
    'gold',
    'amulet-of-yendor',
  ]);
});

test('a level is the same whatever the hero did before, and is kept as it was left', () => {
  const [hasty, idle] = [0, 30].map((turns) => {
    const dungeon = new TestDungeon(['@>']);
    dungeon.wait(turns);
    dungeon.play('drop c');
    dungeon.play('move e');
    dungeon.play('down');
    return dungeon;
  });
  const layoutOf = ({ state }) => [
    state.ground.join(),
    itemsOfLevel(state).map((item) => `${trueKind(state, item).id} ${state.item.tile[item]}`),
  ];
  expect(layoutOf(idle)).toEqual(layoutOf(hasty));
  idle.play('up');
  expect(idle.view).toMatchObject({ depth: 1, items: [{ name: 'Food Ration' }], monsters: [] });
});

test('the first climb into a level with the Amulet finds new monsters there', () => {
  const { state } = blankMatch(delve, setupOf('home')).start(setupOf('home'));
  const monsters = () => presentMonsters(state).map((each) => state.position.tile[each]);
  const climb = () => {
    arrive(state, 2, 'down');
    arrive(state, 1, 'up');
    return monsters();
  };
  const natives = climb();
  state.hero.hasAmulet = true;
  const restocked = climb();
  expect(restocked).not.toEqual(natives);
  expect(climb()).toEqual(restocked);
});

test('an edited weight or quota changes the shares that are achieved', () => {
  const ringShare = (...sets) =>
    content
      .analyse(setupOf('shares', sets).content.compiled)
      .figures[0].shares.find(({ category }) => category === 'ring');
  const builtIn = ringShare();
  expect(builtIn.requested).toBe(5);
  expect(ringShare('ranges.early.weights.ring=200').achieved).toBeGreaterThan(2 * builtIn.achieved);
  expect(ringShare('ranges.early.quotas.rings={count: 3, of: [ring]}').achieved).toBeCloseTo(
    300 / 35,
    0,
  );
});

test.each([
  ['ranges.early.quotas.healing.count=30', /cannot be met on depths 1-5: no deal of 7 items/],
  ['deal.tiers.intermediate.opensAt=11', /cannot be met on depths 6-10: the tiers/],
  ['ranges.early.quotas.food.of=[fod]', /did you mean "food"/],
  ['ranges.mid.depths=[12, 15]', /depth 11 must be in exactly one range/],
  ['items.potion-of-poison.weight=9', /every potion must weigh the same/],
  ['items.food-ration.effects=[{kind: polymorph}]', /cannot work from here/],
])('%s is refused', (set, message) => {
  expect(() => setupOf('bad', [set])).toThrow(message);
});
