import {
  glyphSchema,
  groupReference,
  iconSchema,
  intBetween,
  MAX_EFFECTS,
  nameSchema,
  offByDefault,
  reference,
  tableOf,
} from 'turnwright';
import { MAX_PATIENCE } from 'turnwright/systems';
import { z } from 'zod';
import { DICE_NOTATION } from './dice.ts';

export const DEEPEST = 26;
export const MAX_ITEMS_PER_LEVEL = 20;
export const MAX_ROOMS = 9;
export const MAX_TRAPS = 8;
export const MAX_BONUS = 3;
export const MIN_STRENGTH = 3;
export const MAX_STRENGTH = 31;
export const MAX_REACH = 12;

/** The categories that the deal fills levels with. */
export const DEALT = [
  'potion',
  'scroll',
  'ring',
  'wand',
  'weapon',
  'armour',
  'food',
  'light',
] as const;
/** The categories whose kinds hide behind a look until they are named. */
export const MAGIC = ['potion', 'scroll', 'ring', 'wand'] as const;
export const TIERS = ['basic', 'intermediate', 'advanced'] as const;
const RARITIES = ['common', 'uncommon', 'rare'] as const;

const statusId = reference('statuses', { noun: 'status' });
const itemId = reference('items', { noun: 'item', omitsIndex: true });

const span = (min: number, max: number): z.ZodType<[number, number]> =>
  z
    .tuple([intBetween(min, max), intBetween(min, max)])
    .refine(([low, high]) => low <= high, 'expected the lower number first');

const tint = z.string().regex(/^#[0-9a-f]{6}$/i, 'expected a colour such as "#ffaa00"');
const sentence = z.string().max(200);
const percent = intBetween(0, 100);
const small = intBetween(0, 100);
const large = intBetween(0, 30_000);
const depths = span(1, DEEPEST);
const dice = z.string().regex(DICE_NOTATION, 'expected dice such as "2d8" or "2d8+2"');

const messages = {
  message: sentence.optional().describe('{n} is the amount; {name} and {Name} are its subject'),
  fizzle: sentence.optional().describe('Shown instead when the effect finds nothing to do'),
};

const effect = z.discriminatedUnion('kind', [
  z
    .strictObject({ kind: z.literal('chance'), percent, ...messages })
    .describe('The rest of the list happens this often'),
  z.strictObject({ kind: z.literal(['heal', 'damage']), dice, ...messages }),
  z.strictObject({ kind: z.literal(['feed', 'drainXp']), amount: span(1, 30_000), ...messages }),
  z.strictObject({
    kind: z.literal('status'),
    status: statusId,
    turns: span(1, 999).optional(),
    ...messages,
  }),
  z.strictObject({ kind: z.literal('detect'), what: z.enum(['monsters', 'magic']), ...messages }),
  z.strictObject({ kind: z.literal('enchant'), what: z.enum(['weapon', 'armour']), ...messages }),
  z.strictObject({
    kind: z.literal([
      'nothing',
      'gainStrength',
      'restoreStrength',
      'raiseLevel',
      'identify',
      'map',
      'light',
      'teleport',
      'removeCurse',
      'summon',
      'polymorph',
      'fall',
      'alarm',
      'rust',
      'drainStrength',
      'drainMaxHp',
      'stealGold',
      'stealItem',
    ]),
    ...messages,
  }),
]);
const effects = z.array(effect).max(MAX_EFFECTS);

const anyItem = {
  name: nameSchema,
  icon: iconSchema.optional(),
  tier: z.enum(TIERS),
  rarity: z.enum(RARITIES),
  weight: small,
  depths: depths.optional().describe('It lies only on these, and only once its tier has opened'),
  tags: z.array(z.string()).default([]).describe('Names by which quotas can ask for it'),
  unique: offByDefault.describe('Dealt once at most, and only to a quota that names it or its tag'),
};

const power = z.enum([
  'armour',
  'toHit',
  'strength',
  'sustain',
  'search',
  'regenerate',
  'seeInvisible',
  'teleport',
]);

const item = z.discriminatedUnion('category', [
  z.strictObject({ category: z.literal(['potion', 'food']), ...anyItem, effects }),
  z.strictObject({
    category: z.literal('scroll'),
    ...anyItem,
    effects,
    aimsAtNeighbour: offByDefault,
    scaresFor: large
      .optional()
      .describe('Reading keeps it; dropped, it scares for this many turns'),
  }),
  z.strictObject({
    category: z.literal('wand'),
    ...anyItem,
    effects,
    reach: intBetween(1, MAX_REACH),
  }),
  z.strictObject({
    category: z.literal('ring'),
    ...anyItem,
    powers: z.array(power),
    hunger: intBetween(-90, 500).describe('Percent added to the rate of hunger'),
    alwaysCursed: offByDefault,
  }),
  z.strictObject({ category: z.literal('weapon'), ...anyItem, damage: dice }),
  z.strictObject({ category: z.literal('armour'), ...anyItem, ac: intBetween(-10, 10) }),
  z.strictObject({
    category: z.literal('light'),
    ...anyItem,
    radius: intBetween(1, MAX_REACH).optional().describe('Without one, it is oil for a lantern'),
    fuel: large.min(1).optional().describe('Without any, it never runs out'),
    holds: large.min(1).optional().describe('It can be refilled, up to this'),
  }),
  z.strictObject({ category: z.literal(['gold', 'amulet']), ...anyItem }),
]);

const monster = z.strictObject({
  name: nameSchema,
  glyph: glyphSchema,
  icon: iconSchema,
  tint,
  level: small,
  hp: dice,
  ac: intBetween(-20, 20),
  blows: z.array(dice).max(6).describe('With none it has one touch, which does no damage'),
  xp: large,
  speed: intBetween(2, 30),
  ai: z.enum(['simple', 'smart', 'erratic', 'greedy', 'thief', 'stationary']),
  wake: intBetween(0, 30),
  frequency: small.min(1),
  depths,
  mean: offByDefault,
  coward: offByDefault,
  invisible: offByDefault,
  carriesGear: offByDefault,
  regenerates: small.default(0),
  breath: z.strictObject({ percent, damage: dice, reach: span(2, MAX_REACH) }).optional(),
  onHit: effects.default([]),
});

const itemGroup = groupReference('items', {
  noun: 'category, tag or item',
  omitsIndex: true,
  namesOf: ({ category, tags }: ItemData, id) =>
    DEALT.some((each) => each === category) ? [id, category, ...tags] : [],
});

const quota = z.strictObject({
  count: intBetween(0, DEEPEST * MAX_ITEMS_PER_LEVEL),
  of: z.array(itemGroup).min(1).describe('Categories, tags or items'),
  tier: z.enum(TIERS).optional(),
  depths: depths.optional(),
  even: offByDefault.describe('Spread over the levels as evenly as can be'),
  percentOfGames: percent.default(100),
});

const range = z.strictObject({
  depths,
  weights: z.record(z.enum(DEALT), z.number().min(0).max(1000)),
  quotas: z
    .record(z.string(), quota)
    .describe('Dealt in this order; an item counts toward all that it fits'),
});

const deal = z.strictObject({
  itemsPerLevel: intBetween(1, MAX_ITEMS_PER_LEVEL),
  tiers: z.record(
    z.enum(TIERS),
    z.strictObject({
      opensAt: intBetween(1, DEEPEST),
      bonusOdds: z
        .array(small)
        .length(MAX_BONUS + 1)
        .refine((odds) => odds.some(Boolean), 'expected some odds above 0')
        .describe('Of +0, +1, +2 and +3 on uncursed gear'),
      mostRingBonus: intBetween(1, MAX_BONUS),
    }),
  ),
  rarities: z.record(
    z.enum(RARITIES),
    z.strictObject({ frequency: small.min(1), cursePercent: percent }),
  ),
  newestGearFactor: small.min(1),
  carried: z
    .array(z.strictObject({ item: itemId, depths }))
    .max(10)
    .describe('One monster on each of these depths carries one'),
});

const kit = z.array(itemId).max(12);

const rules = z.strictObject({
  amuletDepth: intBetween(1, DEEPEST),
  hero: z.strictObject({
    hp: large.min(1),
    strength: intBetween(MIN_STRENGTH, MAX_STRENGTH),
    hpPerLevel: dice,
    xpStep: small.min(1),
    toHit: intBetween(-20, 20),
    fists: dice,
    unarmouredAc: intBetween(-20, 20),
    carriesPerStrength: small.min(1),
    mendsEvery: small.min(1),
    mendsEveryWithRing: small.min(1),
    kit,
  }),
  lightKits: tableOf(kit),
  strength: z
    .array(
      z.strictObject({ atLeast: small, toHit: intBetween(-20, 20), damage: intBetween(-20, 20) }),
    )
    .min(1),
  combat: z.strictObject({
    target: small,
    helplessBonus: small,
    unseenPenalty: small,
    weakPenalty: small,
    hpLostWithLevel: small,
  }),
  hunger: z.strictObject({
    start: large,
    most: large.min(1),
    hungryAt: large,
    weakUnder: large,
    mendsAbove: large,
    starvingDamage: small.min(1),
  }),
  fuelWarnings: z.array(large),
  charges: span(1, 99),
  ringTeleportOneIn: large.min(1),
  search: z.strictObject({ percent, percentPerLevel: percent }),
  monsters: z.strictObject({
    base: intBetween(0, 30),
    perTwoDepths: intBetween(0, 30),
    most: intBetween(0, 30),
    patience: intBetween(0, MAX_PATIENCE),
    runningWakePercent: intBetween(100, 500),
    meanStepPercent: percent,
    fleesUnderPercent: percent,
    returnsAtPercent: percent,
    gearDropPercent: percent,
    alertAt: small.describe('The level plus strength at which a gold thief takes less'),
    thiefFactor: small.min(1),
  }),
  wanderers: z.strictObject({
    perLevel: intBetween(0, 20),
    basePer10000: large,
    risePer10000: large,
    mostPer10000: large,
  }),
  dungeon: z.strictObject({
    rooms: span(6, MAX_ROOMS),
    roomSide: span(3, 10).refine(
      ([min]) => min <= 5,
      'rooms must be allowed a side of 5 or less, or they may not fit',
    ),
    extraLinkPercent: percent,
    doors: z.strictObject({
      open: small.min(1),
      shut: small,
      secret: small,
      broken: small,
      archway: small,
    }),
    itemsInRoomsPercent: percent,
    traps: span(0, MAX_TRAPS),
    knownTrapPercent: percent,
  }),
  gold: z.strictObject({
    piles: span(0, 12),
    least: intBetween(1, 1000),
    most: intBetween(1, 1000),
    mostPerDepth: small,
  }),
  treasureRoom: z.strictObject({
    percent,
    items: intBetween(0, 4),
    piles: intBetween(0, 3),
    sleepers: intBetween(0, 4),
  }),
  score: z.strictObject({
    perGold: small,
    perLevel: large,
    perXp: small,
    turnsPerPoint: large.min(1),
  }),
});

export const schema = z.strictObject({
  rules,
  deal,
  ranges: tableOf(range),
  items: tableOf(item),
  looks: tableOf(
    z.strictObject({ category: z.enum(MAGIC), name: nameSchema, icon: iconSchema, tint }),
  ),
  monsters: tableOf(monster),
  traps: tableOf(z.strictObject({ name: nameSchema, icon: iconSchema, effects })),
  statuses: tableOf(
    z.strictObject({
      name: nameSchema,
      icon: iconSchema,
      harmful: z.boolean(),
      text: sentence,
      ends: sentence.optional(),
      undoes: statusId
        .optional()
        .describe('Given to one who has that status, it removes it instead'),
    }),
  ),
});

export type Data = z.infer<typeof schema>;
export type EffectData = z.infer<typeof effect>;
export type ItemData = z.infer<typeof item>;
export type QuotaData = z.infer<typeof quota>;
export type Category = ItemData['category'];
export type Power = z.infer<typeof power>;
