import { byId, call, capitalize, NOBODY, type OptionRules, type Options, RANDOM } from 'turnwright';
import { startCharging } from 'turnwright/systems';
import { type Content, integersIn } from '../content/compile.ts';
import { dealRange } from '../content/deal.ts';
import { DEEPEST, MAGIC, MAX_ITEMS_PER_LEVEL } from '../content/schema.ts';
import { arrive } from './dungeon/levels.ts';
import { HUNDREDTHS } from './hero/stats.ts';
import { learnKind } from './items/identity.ts';
import { equipped, makeItem } from './items/items.ts';
import { equip, slotFor, stow } from './items/pack.ts';
import { HERO, type State } from './state.ts';

/** Room on a level for monsters that scrolls create, and in the dungeon for what monsters drop. */
const SPARE_MONSTERS = 4;
const SPARE_ITEMS = 100;

export const options: OptionRules<Content> = {
  list: ({ rules }) => ({
    light: {
      kind: 'choice',
      label: 'Starting light',
      default: RANDOM,
      choices: [RANDOM, ...Object.keys(rules.lightKits)].map((id) => ({
        id,
        label: capitalize(id),
      })),
    },
    amuletDepth: {
      kind: 'number',
      label: 'Depth of the Amulet',
      default: String(rules.amuletDepth),
      min: 1,
      max: DEEPEST,
      sets: 'rules.amuletDepth',
    },
    wanderers: {
      kind: 'number',
      label: 'Wanderers a level',
      default: String(rules.wanderers.perLevel),
      min: 0,
      max: 20,
      sets: 'rules.wanderers.perLevel',
    },
  }),
  resolve: (given, { rules }, dice) => ({
    light: given.light === RANDOM ? dice.pick(Object.keys(rules.lightKits)) : given.light,
  }),
  shape(_, { rules, deal }) {
    const { monsters, wanderers, treasureRoom, gold } = rules;
    const perLevel =
      deal.itemsPerLevel + gold.piles[1] + (treasureRoom.percent * treasureRoom.piles) / 100;
    const carried = deal.carried.flatMap(({ depths }) => integersIn(depths)).length;
    const dropped = (2 * (monsters.most + wanderers.perLevel) * monsters.gearDropPercent) / 100;
    return {
      monsters: monsters.most + treasureRoom.sleepers + wanderers.perLevel + SPARE_MONSTERS,
      items: Math.ceil(DEEPEST * (perLevel + dropped)) + carried + SPARE_ITEMS,
    };
  },
};

function shuffleLooks({ content, lookOf, dice }: State): void {
  for (const category of MAGIC) {
    const looks = dice.deal.shuffle(content.looks.filter((look) => look.category === category));
    const kinds = content.items.filter((kind) => kind.category === category);
    for (const [index, kind] of kinds.entries()) lookOf[kind.index] = looks[index].index;
  }
}

function dealItems({ content, dealt, dice }: State): void {
  for (const range of content.ranges) {
    for (const [offset, kinds] of dealRange(content, range, dice.deal).entries()) {
      let at = (range.depths[0] + offset - 1) * MAX_ITEMS_PER_LEVEL;
      for (const { index } of kinds) dealt[at++] = index;
    }
  }
}

function giveKit(state: State, kit: readonly string[]): void {
  const { content } = state;
  for (const id of kit) {
    const kind = byId(content.items, id);
    const item = stow(state, makeItem(state, kind));
    if (kind.category === 'wand') state.item.charge[item] = content.rules.charges[1];
    learnKind(state, item);
    const slot = slotFor(state, item);
    if (slot !== 'pack' && equipped(state, slot) === NOBODY) equip(state, item);
  }
}

export function setUp(state: State, { light }: Options): void {
  const { hero, body } = state;
  const { rules } = state.content;
  if (state.heroes[0] !== HERO) throw new Error('The pool `heroes` must be declared first');
  shuffleLooks(state);
  dealItems(state);
  hero.level = 1;
  hero.strength = rules.hero.strength;
  hero.maxStrength = rules.hero.strength;
  hero.stomach = rules.hunger.start * HUNDREDTHS;
  body.hp[HERO] = rules.hero.hp;
  body.maxHp[HERO] = rules.hero.hp;
  startCharging(state, HERO, 0);
  giveKit(state, [
    ...rules.hero.kit,
    ...(rules.lightKits[light] ?? Object.values(rules.lightKits)[0]),
  ]);
  arrive(state, 1, 'start');
  call(state.turn);
}
